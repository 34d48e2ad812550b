#pragma once

#include "core/play/Graph.h"
#include "core/play/proof/Passages.h"
#include "core/play/proof/Relevance.h"

#include <memory>

namespace meikyu {

/// One step of a path through a story.
struct PathStep {
    const proof::Passage* passage;
    Position from; ///< Turned the way of the step.
    Position to;
    QList<int> choices; ///< From 1, for each question that it raises.
    /// The commands that it runs, with where they are.
    QList<std::pair<Spot, const Command*>> commands;

    bool isLucky() const { return passage->reliance == proof::Reliance::Lucky; }
};
using Path = QList<PathStep>;

/// The move that takes a passage, for a party that faces its way.
Move moveOf(const proof::Passage& passage, const Plot& plot, const StoryState& state);
/// Takes a passage from a state, and gives the step that it was. `choose` answers the questions
/// that the passage leaves open, if it is given.
PathStep follow(const Plot& plot, StoryState& state, const proof::Passage& passage,
                const std::function<int(const Command&)>& choose = {});

/// Whether a story can be won, and whether a player can get stuck. docs/proof.md gives the method.
/// What it hands out points into it, so it is shared and never copied.
class Proof {
public:
    enum class Verdict : std::uint8_t { Sound, NoEnding, SoftLock, Unproved };

    static std::shared_ptr<const Proof> of(const Dungeon& dungeon, const Progress& progress = {});
    Proof(const Dungeon& dungeon, const Progress& progress);
    ~Proof() = default;
    Q_DISABLE_COPY_MOVE(Proof)

    const Plot& plot() const { return plot_; }
    /// False for a variable that no play can tell anything by.
    bool matters(int variable) const { return relevance_.matters(variable); }
    Verdict verdict() const { return verdict_; }
    /// There can be one even if the verdict is Unproved.
    const std::optional<Path>& winningPath() const { return winningPath_; }
    /// For a soft-lock: its last step is the one that cannot be undone.
    const Path& pathToTrap() const { return pathToTrap_; }

    /// False if the budget ran out before the rest of these were known.
    bool knowsReach() const { return knowsReach_; }
    const proof::Passages& passages() const { return *passages_; }
    /// True if some play takes it.
    bool isTaken(const proof::Passage& passage) const
    {
        return isTaken_[passages_->indexOf(passage)];
    }
    /// How far into the story a cell opens, from 0; nothing if no play reaches it.
    std::optional<int> stageOf(Position cell) const;
    int stateCount() const { return stateCount_; }

private:
    class Prover;

    Plot plot_;
    proof::Relevance relevance_{plot_};
    std::optional<proof::Passages> passages_;
    Verdict verdict_ = Verdict::Unproved;
    std::optional<Path> winningPath_;
    Path pathToTrap_;
    bool knowsReach_ = false;
    std::vector<bool> isTaken_;
    std::vector<int> stages_;
    int stateCount_ = 0;
};

} // namespace meikyu
