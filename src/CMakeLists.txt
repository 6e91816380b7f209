add_library(tamsaek_core STATIC core/pages.cpp core/team.cpp core/vectors.cpp)
target_include_directories(tamsaek_core PRIVATE .
                           PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/core/include>)
target_link_libraries(tamsaek_core PUBLIC Threads::Threads)
target_compile_features(tamsaek_core PUBLIC cxx_std_20)
set_target_properties(tamsaek_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)

if(NOT TAMSAEK_PROGRAM)
  return()
endif()

add_library(tamsaek_base STATIC base/files.cpp base/flags.cpp base/layout.cpp base/reader.cpp
                                base/reader_bulk.cpp base/text.cpp)
target_include_directories(tamsaek_base PUBLIC .)
target_link_libraries(tamsaek_base PUBLIC fmt::fmt-header-only)

add_library(tamsaek_problem STATIC problem/inputs.cpp)
target_link_libraries(tamsaek_problem PUBLIC tamsaek_base tamsaek_core nlohmann_json::nlohmann_json)

add_library(tamsaek_cli STATIC cli/arguments.cpp cli/browse.cpp cli/command.cpp cli/console.cpp
                               cli/help.cpp cli/program.cpp cli/solve.cpp)
target_compile_definitions(tamsaek_cli PRIVATE TAMSAEK_VERSION="${PROJECT_VERSION}")
target_link_libraries(tamsaek_cli PUBLIC tamsaek_problem)
