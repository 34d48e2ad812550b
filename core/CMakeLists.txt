add_library(meikyu-core STATIC
    edit/Area.cpp
    edit/Clip.cpp
    edit/Digger.cpp
    edit/Floors.cpp
    edit/Furnish.cpp
    edit/Generate.cpp
    edit/Paint.cpp
    formats/BasicWriter.cpp
    formats/Bin.cpp
    formats/Files.cpp
    formats/Format.cpp
    formats/Grid.cpp
    formats/Header.cpp
    formats/JsonNode.cpp
    formats/Lines.cpp
    formats/ProjectReader.cpp
    formats/ProjectWriter.cpp
    formats/SymbolMap.cpp
    formats/Symbols.cpp
    formats/TextReader.cpp
    formats/TextWriter.cpp
    formats/ViewSvg.cpp
    model/Dungeon.cpp
    model/Error.cpp
    model/Floor.cpp
    model/Image.cpp
    model/Layout.cpp
    model/Limits.cpp
    model/Position.cpp
    model/Settings.cpp
    pc8001/Commands.cpp
    pc8001/Keywords.cpp
    pc8001/Lexer.cpp
    pc8001/ListingBuilder.cpp
    pc8001/Memory.cpp
    pc8001/Tokeniser.cpp
    play/Check.cpp
    play/Game.cpp
    play/Route.cpp
    play/Step.cpp
    play/Survey.cpp
    play/checks/Ladders.cpp
    play/checks/Reach.cpp
    play/checks/Size.cpp
    play/checks/Traps.cpp
    play/checks/Walls.cpp
    view/Field.cpp
    view/Figure.cpp
    view/Scene.cpp
)
target_include_directories(meikyu-core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(meikyu-core PUBLIC MEIKYU_VERSION="${PROJECT_VERSION}")
target_link_libraries(meikyu-core PUBLIC Qt6::Core)
target_precompile_headers(meikyu-core PRIVATE
    <QCoreApplication> <QHash> <QMap> <QRect> <QRegularExpression> <algorithm> <functional>)
