#include "core/formats/IntelHex.h"

#include "core/base/Bytes.h"
#include "core/base/Entries.h"
#include "core/base/Error.h"
#include "core/base/Hex.h"
#include "core/formats/Bin.h"
#include "core/formats/Source.h"
#include "core/import/Encoding.h"
#include "core/import/Lines.h"

namespace meikyu {
namespace {

constexpr int bytesPerRecord = 16;
/// The count, the address and the type.
constexpr int headLength = 4;
/// More than this many separate runs are a program, and no map.
constexpr int mostBlocks = 1000;

enum RecordType : char { Data, End, Segment, StartSegment, UpperAddress };

QByteArray recordOf(int address, RecordType type, QByteArrayView data)
{
    const QByteArray body =
        char(data.size()) + bigEndian(address) + char(type) + data.toByteArray();
    return ':' + QByteArray(body + char(-byteSum(body))).toHex().toUpper() + "\r\n";
}

struct Record {
    qint64 address;
    char type;
    QByteArray data;
};

qint64 highFirst(const QByteArray& bytes)
{
    return bytes.left(2).toHex().toLongLong(nullptr, 16);
}

Record recordIn(const Line& line)
{
    const QStringView text = line.text.trimmed();
    const QByteArray bytes = QByteArray::fromHex(text.toLatin1());
    if (!text.startsWith(':') || text.size() != 1 + 2 * bytes.size() || bytes.size() <= headLength
        || bytes.size() != headLength + byteAt(bytes, 0) + 1)
        throw line.place.unknown(text.front(),
                                 Tr::tr("This line is not a whole record of Intel HEX."));
    if (byteSum(bytes) != 0)
        throw line.place.error(Tr::tr("The checksum of this record is wrong."));
    return {highFirst(bytes.mid(1)), bytes[headLength - 1], bytes.sliced(headLength).chopped(1)};
}

/// The data by address. Throws an Error if the record that ends the file is missing.
QMultiMap<qint64, QByteArray> dataIn(const QString& text, const Progress& progress)
{
    QMultiMap<qint64, QByteArray> data;
    qint64 base = 0;
    for (const Line& line : linesOf(text)) {
        progress.stopIfCancelled();
        if (line.isBlank() || line.text.trimmed().startsWith(';'))
            continue;
        const Record record = recordIn(line);
        // CP/M's assemblers end a file with an empty record of data.
        if (record.type == End || (record.type == Data && record.data.isEmpty()))
            return data;
        if (record.type == Data)
            data.insert(base + record.address, record.data);
        else if (record.type == Segment || record.type == UpperAddress)
            base = highFirst(record.data) << (record.type == Segment ? 4 : 16);
    }
    throw Error(Tr::tr("The file is cut off: it lacks the record that ends Intel HEX."));
}

} // namespace

Output writeIntelHex(const Export& job)
{
    const Output image = writeBin(job);
    int address = image.addresses.first().second;
    checkAddressable(address, int(image.bytes.size()));
    QByteArray text;
    forEachPiece(image.bytes, bytesPerRecord, [&](QByteArrayView data) {
        text += recordOf(address, Data, data);
        address += bytesPerRecord;
    });
    return {.bytes = text + recordOf(0, End, {}), .addresses = image.addresses};
}

Sections intelHexSections(const Input& input)
{
    QList<Record> blocks;
    const auto pieces = dataIn(decodeText(input.bytes, input.options.encoding), input.progress);
    for (const auto [address, data] : entriesOf(pieces)) {
        const qint64 end =
            blocks.isEmpty() ? -1 : blocks.last().address + blocks.last().data.size();
        if (address < end)
            throw Error(Tr::tr("Two records give the bytes at %1h.").arg(toHex(address, 4)));
        if (address == end)
            blocks.last().data += data;
        else
            blocks << Record{address, Data, data};
    }
    Sections sections;
    for (const Record& block : blocks.mid(0, mostBlocks))
        sections << blockSection(block.data, quint16(block.address), input.options.has);
    return sections;
}

} // namespace meikyu
