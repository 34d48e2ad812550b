#pragma once

#include "ui/story/ScriptEditor.h"

class QComboBox;
class QWidget;

namespace meikyu {

// The pickers and fields in the rows of a script.

/// Those for what a command acts on.
QList<QWidget*> fieldsFor(const Command& command, const CommandFinder& find, ScriptEditor& editor);

using TextFinder = std::function<QString&(StoryEvent&)>;
QWidget* makeLabelField(const QString& label, const TextFinder& find, ScriptEditor& editor);
/// Offers the story's flags, and takes a new name too.
QWidget* makeFlagField(const QString& flag, const TextFinder& find, ScriptEditor& editor);

/// A picker that can be narrower than its texts, and that the wheel does not change in passing.
QComboBox* makePicker(const char* id, const QStringList& choices, int current);

} // namespace meikyu
