add_executable(meikyu-cli
    Arguments.cpp
    Build.cpp
    Check.cpp
    Commands.cpp
    Console.cpp
    Convert.cpp
    Generate.cpp
    Info.cpp
    PathJson.cpp
    Playtest.cpp
    Route.cpp
    Solve.cpp
    View.cpp
    main.cpp
)
target_link_libraries(meikyu-cli PRIVATE meikyu-core meikyu-icon meikyu-translations)
target_precompile_headers(meikyu-cli REUSE_FROM meikyu-base)
