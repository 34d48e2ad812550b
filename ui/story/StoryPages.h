#pragma once

#include "core/model/Dungeon.h"

class QWidget;

namespace meikyu {

// The pages of the story's dialog. Each edits the dungeon that it is given, which must outlive it.

QWidget* makeGamePage(Dungeon& dungeon);
QWidget* makeHeroesPage(Dungeon& dungeon);
QWidget* makeItemsPage(Dungeon& dungeon);
QWidget* makeMonstersPage(Dungeon& dungeon);
QWidget* makeZonesPage(Dungeon& dungeon);
QWidget* makeFlagsPage(Dungeon& dungeon);
QWidget* makeWordsPage(Dungeon& dungeon);

} // namespace meikyu
