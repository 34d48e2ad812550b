# Each folder is a layer: a library that can include only its own headers and those of the layers
# that it uses. The source tree is not on a layer's include path. Instead each has a folder of
# one-line headers that lead to its own, so an include that breaks the order fails to compile.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGN layer "" "" "USES;SOURCES")
    list(TRANSFORM layer_SOURCES PREPEND ${name}/)
    list(TRANSFORM layer_USES PREPEND meikyu-)
    add_library(meikyu-${name} STATIC ${layer_SOURCES})
    target_link_libraries(meikyu-${name} PUBLIC ${layer_USES})

    set(includes ${CMAKE_CURRENT_BINARY_DIR}/include/${name})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${name}/*.h)
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT ${includes}/${header}
            CONTENT "#include \"${PROJECT_SOURCE_DIR}/${header}\"\n" @ONLY)
    endforeach()
    target_include_directories(meikyu-${name} PUBLIC ${includes}
        PRIVATE ${PROJECT_SOURCE_DIR}/resources)
    if(layer_USES)
        target_precompile_headers(meikyu-${name} REUSE_FROM meikyu-base)
    endif()
endfunction()

add_layer(base SOURCES
    Error.cpp
    Progress.cpp
)
target_compile_definitions(meikyu-base PUBLIC MEIKYU_VERSION="${PROJECT_VERSION}")
target_link_libraries(meikyu-base PUBLIC Qt6::Core)
target_precompile_headers(meikyu-base PRIVATE <QCoreApplication> <QDir> <QHash> <QJsonObject> <QMap>
    <QRect> <QRegularExpression> <algorithm> <functional> <ranges>)

add_layer(model USES base SOURCES
    Dungeon.cpp
    EventTable.cpp
    Floor.cpp
    Image.cpp
    Layout.cpp
    Limits.cpp
    Position.cpp
    story/Outline.cpp
    story/Script.cpp
    story/Story.cpp
    story/StoryEvent.cpp
    story/Uses.cpp
)

add_layer(edit USES model SOURCES
    Area.cpp
    Clip.cpp
    ClipStory.cpp
    EdgePath.cpp
    Edges.cpp
    Floating.cpp
    Floors.cpp
    Losses.cpp
    OneWay.cpp
    Paint.cpp
    SharedWalls.cpp
)

add_layer(view USES model SOURCES
    Field.cpp
    Figure.cpp
    Scene.cpp
)

add_layer(play USES view SOURCES
    Check.cpp
    Graph.cpp
    Playthrough.cpp
    Route.cpp
    Step.cpp
    Survey.cpp
    checks/Ladders.cpp
    checks/Reach.cpp
    checks/Stories.cpp
    checks/Traps.cpp
    checks/Walls.cpp
    proof/Districts.cpp
    proof/Explain.cpp
    proof/Natures.cpp
    proof/Passages.cpp
    proof/Proof.cpp
    proof/Relevance.cpp
    proof/StateSearch.cpp
    proof/Undoing.cpp
    story/Ending.cpp
    story/Plot.cpp
    story/StoryState.cpp
    story/StoryStep.cpp
)

add_layer(generate USES edit play SOURCES
    Digger.cpp
    Furnish.cpp
    Generate.cpp
)

add_layer(z80 USES model SOURCES
    Extended.cpp
    Processor.cpp
    Routine.cpp
    pack/PackClues.cpp
    pack/PackFloor.cpp
    pack/PackLearner.cpp
    pack/PackModel.cpp
    pack/PackRangeCoder.cpp
    pack/PackTree.cpp
    pack/Packer.cpp
)

add_layer(pc8001 USES view z80 SOURCES
    Block.cpp
    Commands.cpp
    Memory.cpp
    Placement.cpp
    basic/Charset.cpp
    basic/Clear.cpp
    basic/Detokeniser.cpp
    basic/Keywords.cpp
    basic/Lexer.cpp
    basic/ListingBuilder.cpp
    basic/Statement.cpp
    basic/Tokeniser.cpp
    machine/Display.cpp
    machine/Machine.cpp
    machine/OwnFont.cpp
    screen/ContentSprites.cpp
    screen/Dots.cpp
    screen/DrawRoutine.cpp
    screen/DrawnView.cpp
    screen/ScreenPlan.cpp
    screen/WallSprites.cpp
    tape/T88.cpp
    tape/TapeListener.cpp
    tape/TapeRecords.cpp
    tape/TapeSound.cpp
    tape/TapeTimeline.cpp
    tape/Wav.cpp
)

qt_add_resources(meikyu-pc8001 font PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/engine/font.txt)

add_layer(game USES play pc8001 SOURCES
    Bestiary.cpp
    Bytecode.cpp
    DataPool.cpp
    Engine.cpp
    FloorTables.cpp
    GameBlock.cpp
    GameText.cpp
    GenerateStory.cpp
    Keypad.cpp
    PairCode.cpp
    Pilot.cpp
    Player.cpp
    Playtest.cpp
    ReadyMade.cpp
    Session.cpp
    StoryTables.cpp
    Words.cpp
)
# Its headers include the engine's.
target_include_directories(meikyu-game PUBLIC ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(meikyu-game monsters PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/engine/monsters.txt)

add_layer(import USES pc8001 SOURCES
    Blocks.cpp
    Encoding.cpp
    FindGrids.cpp
    Grid.cpp
    GridSections.cpp
    GuessLegend.cpp
    Legend.cpp
    Lines.cpp
    Numbers.cpp
    OwnValues.cpp
    ReadGrid.cpp
    Recognise.cpp
    Remark.cpp
    RowSorts.cpp
    Rows.cpp
    Section.cpp
    Sheet.cpp
    Symbols.cpp
    Tally.cpp
    Values.cpp
    WallDrawing.cpp
    notations/Basic.cpp
    notations/Delimited.cpp
    notations/Items.cpp
    notations/Picture.cpp
    notations/Source.cpp
    notations/SourceTokens.cpp
    notations/Statements.cpp
    notations/Table.cpp
    notations/Text.cpp
    notations/Tiled.cpp
    notations/TiledMap.cpp
)
target_link_libraries(meikyu-import PRIVATE Qt6::Core5Compat)

add_layer(formats USES edit game import SOURCES
    Bin.cpp
    Build.cpp
    EngineWriter.cpp
    Files.cpp
    Format.cpp
    InLegend.cpp
    IntelHex.cpp
    Overwrite.cpp
    Paths.cpp
    Project.cpp
    ProjectCheck.cpp
    Read.cpp
    Receipts.cpp
    RemarkOf.cpp
    Source.cpp
    TapeReader.cpp
    TapeWriter.cpp
    Target.cpp
    Tmx.cpp
    ViewSvg.cpp
    WebPage.cpp
    Write.cpp
    basic/BasicWriter.cpp
    basic/ProgramCheck.cpp
    basic/ProgramText.cpp
    basic/SetUpLines.cpp
    basic/Starter.cpp
    basic/StarterSeal.cpp
    project/JsonNode.cpp
    project/ProjectReader.cpp
    project/ProjectWriter.cpp
    project/ScriptJson.cpp
    project/StoryJson.cpp
    project/TargetJson.cpp
    project/UnknownNotes.cpp
    rows/CsvWriter.cpp
    rows/TextWriter.cpp
)
qt_add_resources(meikyu-formats formats PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/basic/starter.bas
    ${PROJECT_SOURCE_DIR}/resources/basic/starter-kana.bas
    ${PROJECT_SOURCE_DIR}/resources/tiled/meikyu.tsx
          ${PROJECT_SOURCE_DIR}/resources/web/machine.wasm
          ${PROJECT_SOURCE_DIR}/resources/web/page.css
          ${PROJECT_SOURCE_DIR}/resources/web/page.html
          ${PROJECT_SOURCE_DIR}/resources/web/page.js)

# All of it, for the programs and the tests.
add_library(meikyu-core INTERFACE)
target_include_directories(meikyu-core INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(meikyu-core INTERFACE meikyu-formats meikyu-generate)
