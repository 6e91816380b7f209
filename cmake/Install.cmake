include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tamsaek)
get_property(engines GLOBAL PROPERTY TAMSAEK_ENGINES)
foreach(engine core ${engines})
  install(TARGETS tamsaek_${engine} EXPORT tamsaek INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
list(TRANSFORM engines REPLACE "(.+)" "problems/\\1/engine/include/" OUTPUT_VARIABLE headers)
install(DIRECTORY src/core/include/ ${headers} TYPE INCLUDE)
install(EXPORT tamsaek NAMESPACE tamsaek:: FILE tamsaekTargets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(tamsaekConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/tamsaekConfig.cmake ${PROJECT_BINARY_DIR}/tamsaekConfigVersion.cmake
        DESTINATION ${package_dir})

if(NOT TAMSAEK_PROGRAM)
  return()
endif()

install(TARGETS tamsaek)
install(FILES README.md README.ko.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN ".*" EXCLUDE)

# install_manual(FORMAT LANGUAGE PATH): what `tamsaek manual` prints, made whenever it is linked.
function(install_manual format language path)
  cmake_path(GET path PARENT_PATH destination)
  set(output ${PROJECT_BINARY_DIR}/manual/${path})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual/${destination})
  add_custom_command(TARGET tamsaek POST_BUILD
                     COMMAND tamsaek manual --format ${format} --lang ${language} > ${output})
  install(FILES ${output} DESTINATION ${CMAKE_INSTALL_DATADIR}/${destination})
endfunction()

install_manual(man en man/man1/tamsaek.1)
install_manual(man ko man/ko/man1/tamsaek.1)
install_manual(bash en bash-completion/completions/tamsaek)
install_manual(zsh en zsh/vendor-completions/_tamsaek)
install_manual(fish en fish/vendor_completions.d/tamsaek.fish)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The tamsaek authors")
set(CPACK_PACKAGE_VENDOR "The tamsaek authors")
set(CPACK_PACKAGE_DESCRIPTION "DSLR, the ladder and the egg mold, offline, in English and Korean.")
set(CPACK_PACKAGE_FILE_NAME tamsaek-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "bubblewrap, g++, python3, pypy3, default-jdk-headless, nodejs, rustc")
include(CPack)
