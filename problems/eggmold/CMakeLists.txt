tamsaek_add_engine(eggmold engine/eggmold.cpp engine/grid.cpp)
tamsaek_add_tests(eggmold SOURCES tests/engine_test.cpp LINK tamsaek::eggmold LABELS threads)

if(TAMSAEK_PROGRAM)
  find_package(PNG REQUIRED)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS kit/*.cpp)
  tamsaek_add_kit(eggmold SOURCES ${sources} EMBED kit/draw.js LINK tamsaek::eggmold PNG::PNG)
endif()
