#include "ui/window/menus/ViewMenu.h"

#include "ui/panels/PreviewPanel.h"
#include "ui/panels/ProblemsPanel.h"
#include "ui/views/MapView.h"
#include "ui/window/MainWindow.h"

#include <QAction>
#include <QActionGroup>
#include <QDockWidget>
#include <QToolBar>

namespace meikyu {

ViewMenu::ViewMenu(Workspace& workspace, MainWindow& window, const Panels& panels)
    : CommandMenu(Tr::tr("&View"), workspace, window)
{
    MapView& map = *panels.map;
    addCommand("zoom-in", Tr::tr("Zoom &In"), standardKeys(QKeySequence::ZoomIn, "Ctrl+="),
               [&map] { map.zoom(1); });
    addCommand("zoom-out", Tr::tr("Zoom &Out"), standardKeys(QKeySequence::ZoomOut, "Ctrl+-"),
               [&map] { map.zoom(-1); });
    onToolbar(addCommand("fit", Tr::tr("&Fit to Window"), keys("Ctrl+0"), [&map] { map.fit(); }));
    addSeparator();
    onToolbar(addSwitch("machine-mode", Tr::tr("Preview as PC-&8001"), keys("F6"),
                        [preview = panels.preview](bool on) {
                            preferences::machineMode.set(on);
                            preview->setMachineMode(on);
                        }))
        ->setChecked(preferences::machineMode.get());
    addSeparator();
    addLayerCommands(map);
    addNeighbourCommands(map);
    addSeparator();
    addAnalysisCommands(*panels.problems);
    addSeparator();

    QMenu* shown = addMenu(Tr::tr("&Panels"));
    for (const QDockWidget* dock : panels.docks)
        shown->addAction(dock->toggleViewAction());
    shown->addAction(panels.toolbar->toggleViewAction());
    addCommand("reset-layout", Tr::tr("&Reset Layout"), {}, [&window] { window.resetLayout(); });
    addPreference(Tr::tr("&Theme"), preferences::theme,
                  {{"", Tr::tr("&System")}, {"light", Tr::tr("&Light")}, {"dark", Tr::tr("&Dark")}},
                  window);
    addPreference(Tr::tr("&Language"), preferences::language,
                  {{"", Tr::tr("&System")}, {"en", "English"}, {"ja", "日本語"}}, window);
}

void ViewMenu::addLayerCommands(MapView& map)
{
    MapLayers& layers = workspace().layers;
    const auto add = [&](const char* id, const QString& text, const char* key, bool& shown) {
        QAction* action = addSwitch(id, text, keys(key), [&map, &shown](bool on) {
            shown = on;
            map.update();
        });
        action->setChecked(shown);
        return action;
    };
    layers.notes = preferences::showsNotes.get();
    add("show-zones", Tr::tr("Show Monster Zones"), "Alt+1", layers.style.zones);
    add("show-colours", Tr::tr("Show Colours"), "Alt+2", layers.style.colours);
    add("show-problems", Tr::tr("Show Problems"), "Alt+3", layers.problems);
    add("show-events", Tr::tr("Show Events"), "Alt+4", layers.events);
    connect(add("show-notes", Tr::tr("Show Notes as Labels"), "Alt+5", layers.notes),
            &QAction::toggled, this, [](bool on) { preferences::showsNotes.set(on); });
    addSwitch("count-from-bottom", Tr::tr("Count Rows from the Botto&m"), {}, [this](bool on) {
        preferences::countsFromBottom.set(on);
        document().setCountsFromBottom(on);
    })->setChecked(preferences::countsFromBottom.get());
}

void ViewMenu::addNeighbourCommands(MapView& map)
{
    int& shown = workspace().layers.neighbour;
    const auto add = [&](const char* id, const QString& text, const char* key, int offset) {
        QAction* action = addSwitch(id, text, keys(key), [&map, &shown, offset](bool on) {
            if (on || shown == offset)
                shown = on ? offset : 0;
            map.update();
        });
        action->setChecked(shown == offset);
        return action;
    };
    QAction* above = add("show-above", Tr::tr("Show Floor &Above"), "Ctrl+PgUp", -1);
    QAction* below = add("show-below", Tr::tr("Show Floor &Below"), "Ctrl+PgDown", 1);
    makeAlternatives({above, below})
        ->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
}

void ViewMenu::addAnalysisCommands(ProblemsPanel& problems)
{
    using Overlay = Analysis::Overlay;
    Analysis& analysis = workspace().analysis;
    const auto add = [&](const char* id, const QString& text, const char* key, Overlay overlay) {
        QAction* action = addSwitch(id, text, keys(key), [&analysis, overlay](bool on) {
            if (on || analysis.overlay() == overlay)
                analysis.setOverlay(on ? overlay : Overlay::None);
        });
        action->setChecked(analysis.overlay() == overlay);
        return action;
    };
    QAction* stages = add("stages", Tr::tr("How Far into the Story"), "F12", Overlay::Stages);
    document().watch(stages, [this, stages] {
        stages->setVisible(document().dungeon().story().has_value());
        stages->setChecked(stages->isChecked() && document().dungeon().story());
    });
    makeAlternatives(
        {stages, add("distances", Tr::tr("&Distance from the Start"), "F9", Overlay::Distances),
         add("secrets", Tr::tr("Behind False &Walls"), "F10", Overlay::Secrets),
         add("route", Tr::tr("Route to the &Chosen Cell"), "F11", Overlay::ShortestRoute)})
        ->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    addCommand("next-problem", Tr::tr("&Next Problem"), keys("F8"),
               [&problems] { problems.goToNext(); });

    addCommand("fix-problem", Tr::tr("Fi&x the Problem"), keys("Shift+F8"),
               [&problems] { problems.mendCurrent(); });
}

void ViewMenu::addPreference(const QString& title, Preference<QString> preference,
                             const QList<std::pair<QString, QString>>& choices, MainWindow& window)
{
    QMenu* menu = addMenu(title);
    const QString current = preference.get();
    for (const auto& choice : choices) {
        QAction* action = addCommand(
            preference.key + ('-' + choice.first), choice.second, {},
            [preference, value = choice.first, &window] {
                preference.set(value);
                emit window.appearanceChosen();
            },
            menu);
        action->setCheckable(true);
        action->setChecked(choice.first == current);
    }
    makeAlternatives(menu->actions());
}

} // namespace meikyu
