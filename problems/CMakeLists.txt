add_subdirectory(dslr)
add_subdirectory(ladder)
add_subdirectory(eggmold)
