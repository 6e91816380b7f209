tamsaek_add_engine(ladder engine/bounds.cpp engine/ladder.cpp engine/memo.cpp engine/search.cpp
                   engine/slots.cpp engine/sweep.cpp engine/weave.cpp)
tamsaek_add_tests(ladder SOURCES tests/engine_test.cpp LINK tamsaek::ladder LABELS threads)

if(TAMSAEK_PROGRAM)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS kit/*.cpp)
  set(examples ${PROJECT_SOURCE_DIR}/examples/ladder)
  tamsaek_add_kit(ladder
    SOURCES ${sources}
    LINK tamsaek::ladder
    EMBED kit/draw.js engine/include/tamsaek/ladder.hpp kit/format.cpp kit/format.hpp
          kit/messages.hpp
          ${examples}/accepted/backtrack.c ${examples}/accepted/backtrack.py
          ${examples}/wrong_answer/even_gaps.py)
endif()
