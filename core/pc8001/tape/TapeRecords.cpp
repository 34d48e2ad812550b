#include "core/pc8001/tape/TapeRecords.h"

#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/pc8001/basic/Detokeniser.h"

namespace meikyu::pc8001 {
namespace {

constexpr char recordMark = 0x3A;
constexpr QByteArrayView basicMark("\xD3\xD3\xD3\xD3\xD3\xD3\xD3\xD3\xD3\xD3");
constexpr int longestRecord = 255;
constexpr int addressRecordLength = 4;
/// The mark, the count and the checksum.
constexpr int emptyRecordLength = 3;
/// With the three that end the text itself, thirteen.
constexpr int zerosAfterBasic = 10;
constexpr int mostFiles = 1000;
/// More than ten hours of tape.
constexpr int longestTape = 4 << 20;

QByteArray record(const QByteArray& body)
{
    return recordMark + body + char(-byteSum(body));
}

class Scanner {
public:
    explicit Scanner(QByteArrayView tape) : tape_(tape) {}

    QList<TapeFile> run()
    {
        QList<TapeFile> files;
        while (offset_ < tape_.size()) {
            if (tape_.sliced(offset_).startsWith(basicMark))
                files << readBasic();
            else if (startsBlock(offset_))
                files << readBlock();
            else
                ++offset_;
            if (files.size() > mostFiles)
                throw Error(
                    Tr::tr("The tape holds more than the limit of %1 files.").arg(mostFiles));
        }
        return files;
    }

    bool startsWithFile() const
    {
        return tape_.startsWith(basicMark)
            || (sumsToZero(0, addressRecordLength) && hasMark(addressRecordLength));
    }

private:
    bool hasMark(qsizetype at) const { return at < tape_.size() && tape_[at] == recordMark; }
    bool sumsToZero(qsizetype at, int length) const
    {
        return hasMark(at) && at + length <= tape_.size()
            && byteSum(tape_.sliced(at + 1, length - 1)) == 0;
    }
    int dataRecordLength(qsizetype at) const
    {
        return at + 1 < tape_.size() ? emptyRecordLength + byteAt(tape_, at + 1)
                                     : emptyRecordLength;
    }

    bool isSoundDataRecord(qsizetype at) const
    {
        const int length = dataRecordLength(at);
        return length > emptyRecordLength && hasMark(at + length) && sumsToZero(at, length);
    }

    /// Either of a block's first two records may be damaged, and it is still a block, to be
    /// refused.
    bool startsBlock(qsizetype at) const
    {
        const qsizetype next = at + addressRecordLength;
        if (!hasMark(at) || !hasMark(next))
            return false;
        const bool nextStartsOne =
            sumsToZero(next, addressRecordLength) && isSoundDataRecord(next + addressRecordLength);
        return isSoundDataRecord(next) || (sumsToZero(at, addressRecordLength) && !nextStartsOne);
    }

    QByteArrayView takeRecord(int length)
    {
        if (!hasMark(offset_) || offset_ + length > tape_.size())
            throw Error(Tr::tr("The block is cut off or damaged at offset %1.").arg(offset_));
        if (!sumsToZero(offset_, length))
            throw Error(Tr::tr("The record at offset %1 has a bad checksum.").arg(offset_));
        offset_ += length;
        return tape_.sliced(offset_ - length + 1, length - 2);
    }

    TapeFile readBlock()
    {
        const QByteArrayView address = takeRecord(addressRecordLength);
        TapeFile file{.address = 256 * byteAt(address, 0) + byteAt(address, 1)};
        while (!tape_.sliced(offset_).startsWith(QByteArrayView("\x3A\x00", 2)))
            file.contents += takeRecord(dataRecordLength(offset_)).sliced(1);
        // Real tapes have any byte, or none, as the end record's checksum.
        offset_ += startsBlock(offset_ + 2) ? 2 : 3;
        return file;
    }

    TapeFile readBasic()
    {
        const qsizetype start = offset_ + basicHeaderLength;
        const std::optional<qsizetype> length =
            start <= tape_.size() ? tokenisedLength(tape_.sliced(start)) : std::nullopt;
        if (!length)
            throw Error(Tr::tr("The BASIC program at offset %1 is cut off.").arg(offset_));
        offset_ = start + *length;
        const QByteArray name = tape_.sliced(start - tapeNameLength, tapeNameLength).toByteArray();
        return {.type = TapeFile::Type::Basic,
                .name = name.left(qsizetype(qstrlen(name))),
                .contents = tape_.sliced(start, *length).toByteArray()};
    }

    QByteArrayView tape_;
    qsizetype offset_ = 0;
};

} // namespace

QByteArray recordsOf(const TapeFile& file)
{
    if (file.type == TapeFile::Type::Basic)
        return basicMark.toByteArray() + file.name.leftJustified(tapeNameLength, '\0', true)
             + file.contents + QByteArray(zerosAfterBasic, 0);

    QByteArray records = record(bigEndian(file.address));
    forEachPiece(file.contents, longestRecord, [&](QByteArrayView piece) {
        records += record(char(piece.size()) + piece.toByteArray());
    });
    return records + record(QByteArray(1, 0));
}

bool startsWithFile(QByteArrayView tape)
{
    return Scanner(tape).startsWithFile();
}

QList<TapeFile> filesOnTape(QByteArrayView tape)
{
    if (tape.size() > longestTape)
        throw Error(Tr::tr("The file is larger than the limit of %1 MiB.").arg(longestTape >> 20));
    return Scanner(tape).run();
}

} // namespace meikyu::pc8001
