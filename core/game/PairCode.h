#pragma once

#include <QByteArrayList>

namespace meikyu {

/// Shortens texts by giving each code that none of them uses to the commonest pair of codes.
class PairCode {
public:
    /// For texts that are not known yet, which it leaves as they are.
    PairCode() = default;
    explicit PairCode(QByteArrayList texts);

    /// The text must be one of those that it was made for.
    QByteArray encoded(QByteArray text) const;
    /// Two bytes for each code from the lowest that stands for a pair: the pair, or zeros.
    QByteArray table() const;
    int firstCode() const;

private:
    /// Each code and its pair, in the order in which they are applied.
    QList<std::pair<char, QByteArray>> pairs_;
};

} // namespace meikyu
