#pragma once

#include "core/pc8001/PackTree.h"

#include <QByteArrayList>

namespace meikyu::pc8001::pack {

/// Finds the models that suit one dungeon.
class Learner {
public:
    /// Studies every cell of a small dungeon, and a scattering of those of a large one.
    Learner(const QByteArrayList& floors, QSize size);

    /// A higher `toll` on each question asked gives models that unpack faster.
    Models models(Cost toll) const;

private:
    std::array<std::vector<Sample>, FieldCount> samples_;
};

} // namespace meikyu::pc8001::pack
