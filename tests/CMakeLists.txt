find_package(GTest REQUIRED)
include(GoogleTest)

add_library(meikyu-test-support STATIC
    support/Dungeons.cpp
    support/PcBasic.cpp
    support/PlainSearch.cpp
    support/Scratch.cpp
    support/StarterRun.cpp
    support/Stories.cpp
)
target_link_libraries(meikyu-test-support PUBLIC meikyu-core GTest::gmock)
target_compile_definitions(meikyu-test-support PUBLIC
    MEIKYU_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MEIKYU_CLI="$<TARGET_FILE:meikyu-cli>")
target_precompile_headers(meikyu-test-support PRIVATE <QCoreApplication> <gmock/gmock.h>)
add_dependencies(meikyu-test-support meikyu-cli)

add_executable(core-tests
    cli/BuildTest.cpp
    cli/CheckTest.cpp
    cli/ConvertTest.cpp
    cli/FaultsTest.cpp
    cli/GameTest.cpp
    cli/SamplesTest.cpp
    cli/StoryTest.cpp
    core/CheckTest.cpp
    core/EditTest.cpp
    core/EncodingTest.cpp
    core/EngineTest.cpp
    core/FloatingTest.cpp
    core/GenerateTest.cpp
    core/HooksTest.cpp
    core/ImportTest.cpp
    core/LegendTest.cpp
    core/ListingTest.cpp
    core/ModelTest.cpp
    core/NotationsTest.cpp
    core/OtherReadersTest.cpp
    core/PlayTest.cpp
    core/PlaytestTest.cpp
    core/ProgramCheckTest.cpp
    core/ProgressTest.cpp
    core/ProjectTest.cpp
    core/ProofTest.cpp
    core/RecordingTest.cpp
    core/SceneTest.cpp
    core/StoryEditTest.cpp
    core/StoryRulesTest.cpp
    core/TapeTest.cpp
    core/ThinWallsTest.cpp
    core/TiledTest.cpp
    core/WalkingTest.cpp
    core/main.cpp
)
target_link_libraries(core-tests PRIVATE meikyu-test-support)
target_precompile_headers(core-tests REUSE_FROM meikyu-test-support)
gtest_discover_tests(core-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# These run on a second Z80, libz80ex. It is GPL, and so linked into the tests only. Debian has a
# package of it; elsewhere they are left out if it is not found.
find_library(z80ex z80ex)
if(z80ex)
    target_sources(core-tests PRIVATE
        z80/DrawTest.cpp
        z80/GameTest.cpp
        z80/PackerTest.cpp
        z80/ProcessorTest.cpp
        z80/WinningPathTest.cpp
        z80/Z80Machine.cpp
    )
    target_link_libraries(core-tests PRIVATE ${z80ex})
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    message(FATAL_ERROR "The tests need libz80ex.")
endif()

if(NOT MEIKYU_EDITOR)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_executable(ui-tests
    ui/DrawingTest.cpp
    ui/ExportsTest.cpp
    ui/FilesTest.cpp
    ui/GameTest.cpp
    ui/HistoryTest.cpp
    ui/ImportTest.cpp
    ui/JapaneseTest.cpp
    ui/ManualTest.cpp
    ui/PaintingTest.cpp
    ui/PanelsTest.cpp
    ui/PlayTest.cpp
    ui/ProgramTest.cpp
    ui/RecoveryTest.cpp
    ui/StoryTest.cpp
    ui/TextEditor.cpp
    ui/ThinWallsTest.cpp
    ui/TilesetTest.cpp
    ui/ToolsTest.cpp
    ui/WaitTest.cpp
    ui/WebPageTest.cpp
    ui/WindowTest.cpp
    ui/main.cpp
)
target_link_libraries(ui-tests PRIVATE meikyu-test-support meikyu-ui Qt6::Test)
target_compile_definitions(ui-tests PRIVATE MEIKYU_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
set_target_properties(ui-tests PROPERTIES AUTOMOC ON)
target_precompile_headers(ui-tests PRIVATE <QApplication> <QMainWindow> <QTest> <gmock/gmock.h>)
gtest_discover_tests(ui-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)

# The benchmarks use Xvfb and /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

find_package(benchmark REQUIRED)
add_executable(meikyu-bench
    bench/AwkwardBench.cpp
    bench/CoreBench.cpp
    bench/Display.cpp
    bench/EditorBench.cpp
    bench/ImportBench.cpp
    bench/StoryBench.cpp
    bench/TiledBench.cpp
    bench/main.cpp
)
target_link_libraries(meikyu-bench PRIVATE meikyu-ui benchmark::benchmark ${z80ex})
target_compile_definitions(meikyu-bench PRIVATE MEIKYU_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    MEIKYU_CLI="$<TARGET_FILE:meikyu-cli>" MEIKYU_EDITOR="$<TARGET_FILE:meikyu>")
add_dependencies(meikyu-bench meikyu-cli meikyu)
