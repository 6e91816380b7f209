tamsaek_add_engine(eggmold engine/eggmold.cpp engine/grid.cpp)
tamsaek_add_tests(eggmold SOURCES tests/engine_test.cpp LINK tamsaek::eggmold LABELS threads)

if(TAMSAEK_PROGRAM)
  find_package(PNG REQUIRED)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS kit/*.cpp)
  set(examples ${PROJECT_SOURCE_DIR}/examples/eggmold)
  tamsaek_add_kit(eggmold
    SOURCES ${sources}
    LINK tamsaek::eggmold PNG::PNG
    EMBED kit/draw.js engine/include/tamsaek/eggmold.hpp kit/format.cpp kit/format.hpp
          kit/messages.hpp engine/grid.cpp kit/mold.cpp kit/mold.hpp
          ${examples}/accepted/flood.c ${examples}/accepted/union_find.cpp
          ${examples}/accepted/changed_cells.py ${examples}/wrong_answer/rounds_the_mean.py)
endif()
