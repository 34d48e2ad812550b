#pragma once

#include "ui/document/Document.h"
#include "ui/tools/Toolbox.h"

class QWidget;

namespace meikyu {

/// Finds a script within an event, or one of its commands.
using ScriptFinder = std::function<Script&(StoryEvent&)>;
using CommandFinder = std::function<Command&(StoryEvent&)>;

/// Makes the changes that the rows of the script panel ask for, to the event of the chosen spot.
class ScriptEditor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(StoryEvent&, Story&)>;

    ScriptEditor(Document& document, Toolbox& toolbox, QWidget* owner)
        : document_(document), toolbox_(toolbox), owner_(owner)
    {}

    const Document& document() const { return document_; }
    const Story& story() const { return *document_.dungeon().story(); }
    /// True while a change is being made that the rows show already.
    bool isTyping() const { return isTyping_; }

    /// One undo step, after which the rows are made afresh.
    void change(const Change& change);
    /// A change from a field. Those that follow it are the same undo step, until `endTyping`.
    void type(const Change& change);
    void endTyping() { document_.commitDraft(); }

    void insert(const ScriptFinder& script, int index, Verb verb);
    /// Has the user click where a `go` leads.
    void pickPlace(const CommandFinder& command);

private:
    void changeAt(Spot spot, const Change& change);

    Document& document_;
    Toolbox& toolbox_;
    QWidget* owner_;
    bool isTyping_ = false;
};

} // namespace meikyu
