# One bundle that holds Qt and both programs, with the manual beside it.
set(programs meikyu.app/Contents/MacOS)
set_target_properties(meikyu meikyu-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS meikyu BUNDLE DESTINATION .)
install(TARGETS meikyu-cli DESTINATION ${programs})
install_manual(.)

install(CODE "
    include(\"${QT_DEPLOY_SUPPORT}\")
    qt_deploy_runtime_dependencies(EXECUTABLE meikyu.app ADDITIONAL_EXECUTABLES ${programs}/meikyu-cli)")

set(CPACK_GENERATOR ZIP)
