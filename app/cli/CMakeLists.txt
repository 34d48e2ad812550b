add_executable(meikyu-cli
    Arguments.cpp
    Commands.cpp
    Console.cpp
    Convert.cpp
    Info.cpp
    View.cpp
    main.cpp
)
target_link_libraries(meikyu-cli PRIVATE meikyu-core meikyu-translations)
target_precompile_headers(meikyu-cli REUSE_FROM meikyu-core)
