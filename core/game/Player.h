#pragma once

#include "core/base/Random.h"
#include "core/game/Pilot.h"

namespace meikyu {

/// What one game came to on one floor.
struct FloorBalance {
    double level = 0;      ///< On first going deeper.
    double healthLost = 0; ///< In all, as a percentage of the party's full health at the time.
    double fights = 0;
    double deaths = 0;
    double minutes = 0;
};

/// A simple player of the real engine. It does what a winning path does, in that order. On the way
/// it opens the chests and reads the messages of each floor, buys what is better than it has, and
/// heals. When it is too poor for a toll, or has fallen, it looks for fights first.
class Player {
public:
    /// The proof must have a winning path, and the block must be of the same dungeon.
    Player(const Proof& proof, const GameBlock& block, std::uint64_t seed, Progress progress);

    /// False if it gave up.
    bool play();
    const QList<FloorBalance>& floors() const { return floors_; }

private:
    /// How far it has come, which a fall takes back to where it was at the last password.
    struct Plan {
        int deed = 0; ///< The index of the next.
        // These go by the cell's index.
        QSet<int> visited;
        QSet<int> drySprings;
        QHash<int, int> calls; ///< How often it has been to each shop.
    };

    /// Does the most pressing thing: a spring, a fight, an errand, or else the next deed.
    void advance();
    // Each of these is false if there is none to go to.
    bool runErrand();
    bool seekSpring();
    bool seekFight();
    /// Walks to the nearest cell for which `isGoal` holds. False if there is no way.
    bool goTo(const std::function<bool(int)>& isGoal,
              proof::Reliance leastReliable = proof::Reliance::Sure);
    /// The same, if the way costs no gold and it can come back as well.
    bool visit(const std::function<bool(int)>& isGoal);
    /// False if it did not end as the passage does.
    bool take(const proof::Passage& passage);
    /// The engine makes a password on each change of floor, so the plan is saved with it.
    void saveIfLeft(int floor);
    /// Adds the key's time, and any harm that comes of it, to the floor's figures.
    void press(char key);
    /// Uses a healing item if a hero has less than that share of their health. True if it tried.
    bool healIfWeak(char keyForBag, double share);

    int choose(const Command& command) const;
    int worthOf(const Script& script) const;
    bool hasCommand(int cell, Verb verb) const;
    int here() const { return plot_.dungeon().indexOf(session_.party()); }
    /// Of the hero who is worst off.
    double healthShare() const;

    const Proof& proof_;
    const Plot& plot_;
    Session session_;
    Random random_;
    Progress progress_;
    /// The steps of the winning path that it must take. It finds its own way between them.
    std::vector<const proof::Passage*> deeds_;
    Plan plan_;
    Plan saved_;
    int levelWanted_ = 1;
    int deaths_ = 0;
    int deepest_ = 0;
    int keysLeft_;
    QList<FloorBalance> floors_;
};

} // namespace meikyu
