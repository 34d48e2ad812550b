# What `cmake --install` and `cpack` deliver. Examples and translations are built into the programs.
set(resources ${PROJECT_SOURCE_DIR}/resources)

function(install_manual folder)
    install(FILES README.md README.ja.md CHANGELOG.md DESTINATION ${folder})
    install(DIRECTORY docs DESTINATION ${folder})
    install(DIRECTORY ${resources}/z80 DESTINATION ${folder}/resources FILES_MATCHING PATTERN *.asm)
endfunction()

if(WIN32)
    include(cmake/InstallWindows.cmake)
elseif(APPLE AND MEIKYU_EDITOR)
    include(cmake/InstallMac.cmake)
else()
    include(cmake/InstallUnix.cmake)
endif()

set(CPACK_PACKAGE_NAME meikyu)
set(CPACK_PACKAGE_CONTACT "Meikyu maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Paint Wizardry-style dungeons beside a live wireframe, check them,
and export binaries, N-BASIC listings and tapes for the NEC PC-8001.")
set(CPACK_STRIP_FILES ON)
if(MEIKYU_EDITOR)
    include(CPack)
endif()
