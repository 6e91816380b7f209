add_library(tamsaek_core STATIC core/pages.cpp core/team.cpp core/vectors.cpp)
target_include_directories(tamsaek_core PRIVATE .
                           PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/core/include>)
target_link_libraries(tamsaek_core PUBLIC Threads::Threads)
target_compile_features(tamsaek_core PUBLIC cxx_std_20)
set_target_properties(tamsaek_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)

if(NOT TAMSAEK_PROGRAM)
  return()
endif()

# add_part(FOLDER LIBRARY...): the library tamsaek_FOLDER, which may use only what it links.
function(add_part folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(tamsaek_${folder} STATIC ${sources})
  target_include_directories(tamsaek_${folder} PUBLIC .)
  target_link_libraries(tamsaek_${folder} PUBLIC ${ARGN})
  tamsaek_build_quickly(tamsaek_${folder})
endfunction()

add_part(base)
target_link_libraries(tamsaek_base PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json)
set_source_files_properties(base/reader.cpp base/reader_bulk.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
add_part(problem tamsaek_base tamsaek_core nlohmann_json::nlohmann_json fmt::fmt-header-only)
find_package(PkgConfig REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
add_part(process tamsaek_base PkgConfig::seccomp)
add_part(judge tamsaek_problem tamsaek_process)
file(GLOB_RECURSE shims CONFIGURE_DEPENDS judge/build/shims/*)
tamsaek_embed(tamsaek_judge tamsaek::judge ${shims})
add_part(page tamsaek_problem)
tamsaek_embed(tamsaek_page tamsaek::page page/page.css page/player.html page/player.js)
add_part(explain tamsaek_page)
add_part(compare tamsaek_page)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip zlib)
add_part(kattis tamsaek_page PkgConfig::minizip)
tamsaek_embed(tamsaek_kattis tamsaek::kattis ../LICENSE base/error.hpp base/messages.hpp
              base/reader.cpp base/reader.hpp base/reader_bulk.cpp base/text.cpp base/text.hpp
              core/include/tamsaek/execution.hpp core/require.hpp kattis/validators.hpp)
add_part(cli tamsaek_judge tamsaek_explain tamsaek_compare tamsaek_kattis)
set_source_files_properties(cli/program.cpp PROPERTIES
                            COMPILE_DEFINITIONS TAMSAEK_VERSION="${PROJECT_VERSION}")
