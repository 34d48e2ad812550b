#include "core/game/PairCode.h"

#include "core/base/Bytes.h"
#include "core/game/Engine.h"

#include <QHash>

#include <bitset>

namespace meikyu {
namespace {

constexpr int codeCount = 256;
/// A pair that comes less often saves no more than its entry in the table costs.
constexpr int leastUses = 3;

/// Empty if there is none worth a code. The engine looks for the ends of lines without decoding, so
/// no pair holds one.
QByteArray commonestPair(const QByteArrayList& texts)
{
    QHash<int, int> counts;
    std::pair best(leastUses - 1, 0);
    for (const QByteArray& text : texts) {
        for (qsizetype index = 0; index + 1 < text.size(); ++index) {
            if (const int pair = wordAt(text, index);
                text[index] != '\n' && text[index + 1] != '\n')
                best = std::max(best, {++counts[pair], pair});
        }
    }
    return best.first < leastUses ? QByteArray() : littleEndian(best.second);
}

} // namespace

PairCode::PairCode(QByteArrayList texts)
{
    std::bitset<codeCount> used;
    for (const char code : texts.join() + '\n')
        used[quint8(code)] = true;
    for (int code = codeCount - 1; code > engine::TextNumber; --code) {
        if (used[code])
            continue;
        const QByteArray pair = commonestPair(texts);
        if (pair.isEmpty())
            return;
        pairs_.emplace_back(char(code), pair);
        for (QByteArray& text : texts)
            text.replace(pair, QByteArray(1, char(code)));
    }
}

QByteArray PairCode::encoded(QByteArray text) const
{
    for (const auto& [code, pair] : pairs_)
        text.replace(pair, QByteArray(1, code));
    return text;
}

int PairCode::firstCode() const
{
    return pairs_.isEmpty() ? codeCount - 1 : quint8(pairs_.last().first);
}

QByteArray PairCode::table() const
{
    QByteArray table(2 * (codeCount - firstCode()), 0);
    for (const auto& [code, pair] : pairs_)
        table.replace(2 * (quint8(code) - firstCode()), 2, pair);
    return table;
}

} // namespace meikyu
