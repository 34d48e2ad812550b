#pragma once

#include "core/game/Session.h"

#include <QRandomGenerator>

namespace meikyu {

/// A small dungeon with any options, and scripts that use every command. No hero can fall in it.
Dungeon randomStory(QRandomGenerator& random);

/// A project in tests/data/stories.
Dungeon sampleStory(const QString& name);

/// Gives a cell of the top floor this script, and no other.
void setEnter(Dungeon& dungeon, QPoint cell, const Script& script);
Command say(const QString& text);

/// A game that has begun, and waits for a move.
Session begun(const Dungeon& dungeon);
/// Reads any text and wins any fight, until the game waits for something else.
void pressOn(Session& session);
/// All the text on the screen, a line for each row.
QString textOn(const Session& session);

} // namespace meikyu
