add_executable(meikyu WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(meikyu PRIVATE meikyu-ui meikyu-icon)
