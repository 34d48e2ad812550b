# One folder that runs where it is unpacked. Qt's own deployment tool cannot be run from a
# cross-build, so Qt's parts are named here, and CMake finds what else they all need.
install(TARGETS meikyu-cli DESTINATION .)
install_manual(.)
set(programs $<TARGET_FILE:meikyu-cli>)
set(qt_libraries Qt6::Core Qt6::Core5Compat)

# Installs those of the named plug-ins that this Qt has.
function(install_plugins folder)
    foreach(name IN LISTS ARGN)
        if(TARGET Qt6::${name}Plugin)
            install(IMPORTED_RUNTIME_ARTIFACTS Qt6::${name}Plugin DESTINATION plugins/${folder})
            list(APPEND plugins $<TARGET_FILE:Qt6::${name}Plugin>)
        endif()
    endforeach()
    set(plugins ${plugins} PARENT_SCOPE)
endfunction()

if(MEIKYU_EDITOR)
    install(TARGETS meikyu DESTINATION .)
    list(APPEND programs $<TARGET_FILE:meikyu>)
    list(APPEND qt_libraries Qt6::Gui Qt6::Svg Qt6::Widgets)
    install_plugins(platforms QWindowsIntegration)
    # Qt 6.7 renamed the style.
    install_plugins(styles QWindowsVistaStyle QModernWindowsStyle)
    install_plugins(imageformats QGif QJpeg)
    install(FILES ${resources}/windows/qt.conf DESTINATION .)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_ja.qm
        DESTINATION translations)
endif()

install(IMPORTED_RUNTIME_ARTIFACTS ${qt_libraries} RUNTIME DESTINATION .)
list(TRANSFORM qt_libraries REPLACE ".+" "$<TARGET_FILE:\\0>")

set(folders $<TARGET_FILE_DIR:Qt6::Core>)
if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
else()
    # MinGW's runtime is beside the compiler or, in a cross-build, among its libraries.
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
    list(APPEND folders ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
    install(CODE "
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")")
endif()

# Windows' own libraries stay behind: they are under its folder or, in a cross-build, not found.
install(CODE "
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} LIBRARIES ${qt_libraries}
        MODULES ${plugins} DIRECTORIES ${folders} PRE_EXCLUDE_REGEXES \"^[Qq]t6\"
        POST_EXCLUDE_REGEXES \"[Ss]ystem32\"
        RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR of_windows)
    file(INSTALL \${libraries} DESTINATION \"\${CMAKE_INSTALL_PREFIX}\")")

set(CPACK_GENERATOR ZIP)
