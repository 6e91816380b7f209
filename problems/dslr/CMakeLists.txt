tamsaek_add_engine(dslr engine/dslr.cpp engine/shared.cpp engine/two_way.cpp)
tamsaek_add_tests(dslr SOURCES tests/engine_test.cpp LINK tamsaek::dslr LABELS threads)

if(TAMSAEK_PROGRAM)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS kit/*.cpp)
  tamsaek_add_kit(dslr SOURCES ${sources} EMBED kit/draw.js LINK tamsaek::dslr)
endif()
