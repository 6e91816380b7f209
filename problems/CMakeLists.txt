tamsaek_add_engine(dslr)
tamsaek_add_engine(ladder)
tamsaek_add_engine(eggmold)
if(NOT TAMSAEK_PROGRAM)
  return()
endif()

find_package(PNG REQUIRED)
tamsaek_add_problem(dslr SOLUTIONS accepted/bfs.c wrong_answer/rotates_the_string.py)
tamsaek_add_problem(ladder SOLUTIONS accepted/backtrack.c accepted/backtrack.py
                                     wrong_answer/even_gaps.py)
tamsaek_add_problem(eggmold LINK PNG::PNG
                    SOLUTIONS accepted/flood.c accepted/union_find.cpp accepted/changed_cells.py
                              wrong_answer/rounds_the_mean.py)

# The Samsung workbook.
foreach(id exam-proctors resignation operator-insertion start-and-link chicken-delivery tetromino
           laboratory surveillance robot-cleaner dice-rolling gears snake ramps fine-dust baby-shark)
  tamsaek_add_problem(${id} WITH workbook)
endforeach()
# Its inner loops are worth vectorizing.
set_source_files_properties(fine-dust/rules.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
