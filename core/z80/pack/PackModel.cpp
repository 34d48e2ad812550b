#include "core/z80/pack/PackModel.h"

namespace meikyu::z80::pack {
namespace {

constexpr char endOfModel = 0;
/// QUESTION in unpack.asm: a byte of a tree from here up begins a question.
constexpr int leastClueByte = 192;

/// The unpacker reaches a clue by its distance back from the end of them all.
char byteOf(int index)
{
    static_assert(clue::Count <= 256 - leastClueByte);
    return char(index - clue::Count);
}

QByteArray counted(const QByteArray& bytes)
{
    Q_ASSERT(bytes.size() <= Tree::mostBytes);
    return char(bytes.size()) + bytes;
}

/// A leaf's byte is below leastClueByte, and a clue's is not.
QByteArray bytesOf(const Tree& tree)
{
    if (tree.isLeaf())
        return {1, char(2 * tree.odds.share + (tree.odds.hitIsRare ? 1 : 0))};
    return QByteArray(1, byteOf(tree.question.first)) + byteOf(tree.question.second)
         + counted(bytesOf(tree.branches[0])) + bytesOf(tree.branches[1]);
}

} // namespace

QByteArray bytesOf(const Model& model)
{
    QByteArray bytes;
    for (const Guess& guess : model)
        bytes += byteOf(guess.clue) + counted(bytesOf(guess.tree));
    return bytes + endOfModel;
}

} // namespace meikyu::z80::pack
