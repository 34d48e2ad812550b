add_library(meikyu-ui STATIC
    dialogs/Attempt.cpp
    dialogs/Choices.cpp
    dialogs/EventDialog.cpp
    dialogs/ExportDialog.cpp
    dialogs/FileChoosers.cpp
    dialogs/FormDialog.cpp
    dialogs/GenerateDialog.cpp
    dialogs/ImportDialog.cpp
    dialogs/LayoutDialog.cpp
    dialogs/NewDialog.cpp
    dialogs/OptionFields.cpp
    dialogs/OutputView.cpp
    dialogs/PathField.cpp
    dialogs/PlayDialog.cpp
    dialogs/ReplaceDialog.cpp
    dialogs/ResizeDialog.cpp
    dialogs/SettingsDialog.cpp
    dialogs/ShortcutsDialog.cpp
    dialogs/SizeFields.cpp
    dialogs/Wait.cpp
    document/Analysis.cpp
    document/Background.cpp
    document/Clipboard.cpp
    document/Document.cpp
    document/Recovery.cpp
    panels/BytesPanel.cpp
    panels/CellStatus.cpp
    panels/EventsPanel.cpp
    panels/FloorList.cpp
    panels/FloorsPanel.cpp
    panels/HexView.cpp
    panels/PalettePanel.cpp
    panels/PlainTable.cpp
    panels/PreviewPanel.cpp
    panels/ProblemsPanel.cpp
    tools/AreaTools.cpp
    tools/BrushTool.cpp
    tools/Palette.cpp
    tools/PartyTool.cpp
    tools/SelectTools.cpp
    tools/ToolTable.cpp
    tools/Toolbox.cpp
    views/AnalysisOverlays.cpp
    views/Automap.cpp
    views/EditOverlays.cpp
    views/EventOverlay.cpp
    views/FloorPreview.cpp
    views/Glyphs.cpp
    views/Icons.cpp
    views/LinesView.cpp
    views/MachineScreen.cpp
    views/MapMarks.cpp
    views/MapPicture.cpp
    views/MapRenderer.cpp
    views/MapView.cpp
    views/MapViewport.cpp
    views/ScenePainter.cpp
    views/WireframeView.cpp
    window/Appearance.cpp
    window/DocumentFiles.cpp
    window/Editor.cpp
    window/MainWindow.cpp
    window/menus/CommandMenu.cpp
    window/menus/DungeonMenu.cpp
    window/menus/EditMenu.cpp
    window/menus/FileMenu.cpp
    window/menus/HelpMenu.cpp
    window/menus/PaintMenu.cpp
    window/menus/PartyMenu.cpp
    window/menus/ViewMenu.cpp
)
set_target_properties(meikyu-ui PROPERTIES AUTOMOC ON)
target_link_libraries(meikyu-ui PUBLIC meikyu-core meikyu-translations Qt6::Widgets Qt6::Svg)
target_precompile_headers(meikyu-ui PRIVATE
    <QApplication> <QBoxLayout> <QDialog> <QMenu> <QPainter> <QUndoStack> <algorithm> <functional>)

file(GLOB assets CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/edges/*.svg
    ${PROJECT_SOURCE_DIR}/resources/examples/*.meikyu
    ${PROJECT_SOURCE_DIR}/resources/glyphs/*.svg
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(meikyu-ui assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})
