tamsaek_add_engine(ladder engine/bounds.cpp engine/ladder.cpp engine/memo.cpp engine/search.cpp
                   engine/slots.cpp engine/sweep.cpp engine/weave.cpp)
tamsaek_add_tests(ladder SOURCES tests/engine_test.cpp LINK tamsaek::ladder LABELS threads)

if(TAMSAEK_PROGRAM)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS kit/*.cpp)
  tamsaek_add_kit(ladder SOURCES ${sources} EMBED kit/draw.js LINK tamsaek::ladder)
endif()
