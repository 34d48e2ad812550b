#include "core/game/Playtest.h"

#include "core/base/Error.h"

#include <future>
#include <ranges>
#include <thread>

namespace meikyu {

double Balance::minutes() const
{
    return std::ranges::fold_left(floors | std::views::transform(&FloorBalance::minutes), 0.0,
                                  std::plus());
}

QString Balance::summary() const
{
    return Tr::tr("Won %1 of %2 games. Minutes a game: about %3.")
        .arg(wins)
        .arg(runs)
        .arg(qRound(minutes()));
}

Balance playtest(const Dungeon& dungeon, int runs, int seed, const Progress& progress)
{
    const GameBlock block = gameBlockOf(dungeon, progress);
    block.checkPlayable();
    const Proof proof(dungeon, progress);
    if (!proof.winningPath())
        throw Error(Tr::tr(
            "A playtest needs a way to win the game, and none is known. Mend the story's problems first."));

    std::vector<std::pair<bool, QList<FloorBalance>>> games(runs);
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int run = next++; run < runs; run = next++) {
            progress.report(run, runs);
            Player player(proof, block, std::uint64_t(seed) << 32 | unsigned(run), progress);
            const bool isWon = player.play();
            games[run] = {isWon, player.floors()};
        }
    };
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers)
        worker.get();

    Balance balance{runs, int(std::ranges::count(games, true, &decltype(games)::value_type::first)),
                    QList<FloorBalance>(dungeon.floorCount())};
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        // A floor's figures are of the games that came to it.
        const auto visits = std::ranges::count_if(
            games, [&](const auto& game) { return game.second.at(floor).minutes > 0; });
        for (const auto& game : games) {
            for (const Measure& measure : measures)
                balance.floors[floor].*measure.value += game.second.at(floor).*measure.value
                                                      / double(std::max<std::ptrdiff_t>(visits, 1));
        }
    }
    return balance;
}

} // namespace meikyu
