# What `cmake --install` and `cpack` deliver. Examples and translations are built into the programs.
include(GNUInstallDirs)
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/meikyu)

install(TARGETS meikyu-cli)
install(FILES README.md README.ja.md CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
install(DIRECTORY ${resources}/z80 DESTINATION ${manual}/resources FILES_MATCHING PATTERN *.asm)
if(NOT MEIKYU_EDITOR)
    return()
endif()
install(TARGETS meikyu BUNDLE DESTINATION .)

if(WIN32 OR APPLE)
    # Copies Qt's libraries and plug-ins beside the editor. Untried.
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET meikyu FILENAME_VARIABLE deploy)
    else()
        qt_generate_deploy_app_script(TARGET meikyu OUTPUT_SCRIPT deploy)
    endif()
    install(SCRIPT ${deploy})
    set(CPACK_GENERATOR ZIP)
else()
    install(FILES ${resources}/linux/meikyu.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${resources}/linux/meikyu.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${resources}/icons/meikyu.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES ${resources}/linux/meikyu.1 ${resources}/linux/meikyu-cli.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME meikyu)
set(CPACK_PACKAGE_CONTACT "Meikyu maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Paint Wizardry-style dungeons beside a live wireframe, check them,
and export binaries, N-BASIC listings and tapes for the NEC PC-8001.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk")
include(CPack)
