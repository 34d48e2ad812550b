# The usual folders under a prefix, and a Debian package of them. Qt is the system's.
include(GNUInstallDirs)
install(TARGETS meikyu-cli)
install_manual(${CMAKE_INSTALL_DATAROOTDIR}/doc/meikyu)

if(MEIKYU_EDITOR)
    install(TARGETS meikyu)
    install(FILES ${resources}/linux/meikyu.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${resources}/linux/meikyu.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${resources}/icons/meikyu.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES ${resources}/linux/meikyu.1 ${resources}/linux/meikyu-cli.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# The compiler's C++ library is newer than Debian's, so the programs take what they use of it.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT MEIKYU_SANITIZE)
    target_link_options(meikyu-cli PRIVATE -static-libstdc++ -static-libgcc)
    if(MEIKYU_EDITOR)
        target_link_options(meikyu PRIVATE -static-libstdc++ -static-libgcc)
    endif()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk")
