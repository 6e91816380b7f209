cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(TAMSAEK_URL)
  include(FetchContent)
  FetchContent_Declare(tamsaek GIT_REPOSITORY ${TAMSAEK_URL} GIT_TAG ${TAMSAEK_TAG})
  FetchContent_MakeAvailable(tamsaek)
else()
  find_package(tamsaek 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE tamsaek::dslr tamsaek::ladder tamsaek::eggmold)
