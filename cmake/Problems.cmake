# The functions that a problem's folder calls, and the one that makes a program of problems.

# tamsaek_add_engine(ID SOURCE...): the library tamsaek::ID, with its header in engine/include.
function(tamsaek_add_engine id)
  add_library(tamsaek_${id} STATIC ${ARGN})
  add_library(tamsaek::${id} ALIAS tamsaek_${id})
  # The kernels are plain loops that rely on the vectorizer, whatever the build type of the host.
  target_compile_options(tamsaek_${id} PRIVATE $<$<CONFIG:RelWithDebInfo,MinSizeRel>:-O3>)
  target_include_directories(tamsaek_${id} PUBLIC
                             $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/engine/include>)
  target_include_directories(tamsaek_${id} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(tamsaek_${id} PUBLIC tamsaek_core)
  set_target_properties(tamsaek_${id} PROPERTIES EXPORT_NAME ${id} POSITION_INDEPENDENT_CODE ON)
  set_property(GLOBAL APPEND PROPERTY TAMSAEK_ENGINES ${id})
endfunction()

# tamsaek_build_quickly(TARGET): for all but the engines, where compile time matters more than speed.
function(tamsaek_build_quickly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  if(NOT TARGET tamsaek_headers)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/headers.cpp CONTENT "")
    add_library(tamsaek_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
    target_compile_options(tamsaek_headers PRIVATE $<$<CONFIG:Release>:-O1>)
    target_precompile_headers(tamsaek_headers PRIVATE <algorithm> <array> <chrono> <filesystem>
                              <functional> <map> <mutex> <optional> <set> <span> <string> <vector>)
  endif()
  target_precompile_headers(${target} REUSE_FROM tamsaek_headers)
endfunction()

# tamsaek_embed(TARGET NAMESPACE FILE...): defines NAMESPACE::kFiles, with paths from the root.
function(tamsaek_embed target namespace)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${target}_files.cpp)
  set(files "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    list(APPEND files ${file})
  endforeach()
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${output}
            -DNAMESPACE=${namespace} "-DFILES=${files}" -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# tamsaek_add_kit(ID SOURCES ... [EMBED ...] [LINK ...]): the parts of tamsaek::ID::kProblem.
function(tamsaek_add_kit id)
  cmake_parse_arguments(KIT "" "" "SOURCES;EMBED;LINK" ${ARGN})
  configure_file(${PROJECT_SOURCE_DIR}/cmake/problem.cpp.in problem.cpp)
  add_library(${id}_kit STATIC ${KIT_SOURCES} ${CMAKE_CURRENT_BINARY_DIR}/problem.cpp)
  tamsaek_embed(${id}_kit tamsaek::${id} ${KIT_EMBED})
  target_include_directories(${id}_kit PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
  target_link_libraries(${id}_kit PUBLIC tamsaek_problem ${KIT_LINK})
  tamsaek_build_quickly(${id}_kit)
  set_property(GLOBAL APPEND PROPERTY TAMSAEK_PROBLEMS ${id})
endfunction()

# tamsaek_add_tests(NAME SOURCES ... LINK ... [LABELS ...]): one GoogleTest program.
function(tamsaek_add_tests name)
  if(NOT TAMSAEK_TESTS)
    return()
  endif()
  cmake_parse_arguments(TEST "" "" "SOURCES;LINK;LABELS" ${ARGN})
  add_executable(${name}_tests ${TEST_SOURCES})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name}_tests PRIVATE ${TEST_LINK} GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES LABELS "${TEST_LABELS}")
endfunction()

# tamsaek_add_catalog(TARGET ID...): a library that defines tamsaek::catalog() as these problems.
function(tamsaek_add_catalog target)
  set(declarations "")
  set(entries "")
  foreach(id IN LISTS ARGN)
    string(APPEND declarations "namespace ${id} { extern const Problem kProblem; }\n")
    string(APPEND entries "&${id}::kProblem, ")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/catalog.cpp.in ${target}.cpp)
  add_library(${target} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  list(TRANSFORM ARGN APPEND _kit OUTPUT_VARIABLE kits)
  target_link_libraries(${target} PUBLIC ${kits})
endfunction()

# tamsaek_add_program(TARGET ID...): the command line over these problems, and TARGET_catalog.
function(tamsaek_add_program target)
  tamsaek_add_catalog(${target}_catalog ${ARGN})
  add_executable(${target} ${PROJECT_SOURCE_DIR}/src/cli/main.cpp)
  target_link_libraries(${target} PRIVATE tamsaek_cli ${target}_catalog)
  target_link_options(${target} PRIVATE -Wl,--gc-sections $<$<BOOL:${TAMSAEK_STATIC}>:-static>)
endfunction()
