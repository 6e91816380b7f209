tamsaek_add_engine(dslr engine/dslr.cpp engine/shared.cpp engine/two_way.cpp)
tamsaek_add_tests(dslr SOURCES tests/engine_test.cpp LINK tamsaek::dslr LABELS threads)

if(TAMSAEK_PROGRAM)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS kit/*.cpp)
  set(examples ${PROJECT_SOURCE_DIR}/examples/dslr)
  tamsaek_add_kit(dslr
    SOURCES ${sources}
    LINK tamsaek::dslr
    EMBED kit/draw.js engine/include/tamsaek/dslr.hpp kit/format.cpp kit/format.hpp
          kit/messages.hpp engine/register.hpp kit/check.cpp kit/check.hpp
          ${examples}/accepted/bfs.c ${examples}/wrong_answer/rotates_the_string.py)
endif()
