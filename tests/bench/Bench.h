#pragma once

#include "core/model/Dungeon.h"

#include <benchmark/benchmark.h>

#include <functional>

namespace meikyu {

using Body = std::function<void(benchmark::State&, const Dungeon&)>;

/// Registers `body` as NAME/SIZE on generated dungeons of 9x9x1, 20x20x20, 20x20x200 and
/// 256x256x64, and on the last with thin walls.
void benchmarkEachSize(const std::string& name, const Body& body);

/// Registers `body` as NAME on one dungeon, which `make` gives when it is first needed.
void benchmarkOn(const std::string& name, const std::function<Dungeon()>& make, const Body& body);

/// Times `work` alone.
template <typename Work>
void repeat(benchmark::State& state, const Work& work)
{
    while (state.KeepRunning())
        work();
}

void registerCoreBenchmarks();
void registerEditorBenchmarks();
void registerAwkwardBenchmarks();
void registerImportBenchmarks();
void registerStoryBenchmarks();
void registerTiledBenchmarks();

} // namespace meikyu
