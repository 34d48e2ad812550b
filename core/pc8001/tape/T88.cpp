#include "core/pc8001/tape/T88.h"

#include "core/base/Bytes.h"
#include "core/base/Error.h"

namespace meikyu::pc8001 {
namespace {

constexpr QByteArrayView signature("PC-8801 Tape Image(T88)\0", 24);
constexpr int tagHeaderLength = 4;
constexpr int dataHeaderLength = 12;
constexpr int version = 0x0100;
constexpr int baud600 = 0x00CC;

enum TagId {
    End = 0,
    Version = 1,
    SilenceTag = 0x100,
    DataTag = 0x101,
    LowToneTag = 0x102,
    HighToneTag = 0x103
};

QByteArray tag(TagId id, const QByteArray& body)
{
    return littleEndian(id) + littleEndian(body.size()) + body;
}

} // namespace

QByteArray t88Of(const Timeline& timeline)
{
    // In the order of Stretch::Type. Nothing that fits in 32K passes a data tag's 32,768 bytes.
    constexpr std::array ids{SilenceTag, LowToneTag, HighToneTag, DataTag};
    QByteArray file = signature.toByteArray() + tag(Version, littleEndian(version));
    int time = 0;
    for (const Stretch& stretch : timeline) {
        QByteArray body = littleEndian(time, 4) + littleEndian(stretch.ticks, 4);
        if (stretch.type == Stretch::Type::Data)
            body += littleEndian(stretch.bytes.size()) + littleEndian(baud600) + stretch.bytes;
        file += tag(ids[int(stretch.type)], body);
        time += stretch.ticks;
    }
    return file + tag(End, {});
}

bool isT88(QByteArrayView bytes)
{
    return bytes.startsWith(signature);
}

QByteArray tapeInT88(QByteArrayView bytes)
{
    QByteArray tape;
    for (qsizetype offset = signature.size(); offset < bytes.size();) {
        const QByteArrayView rest = bytes.sliced(offset);
        if (rest.size() >= 2 && wordAt(rest, 0) == End)
            break;
        if (rest.size() < tagHeaderLength || rest.size() < tagHeaderLength + wordAt(rest, 2))
            throw Error(Tr::tr("The T88 tag at offset %1 is cut off.").arg(offset));
        const QByteArrayView body = rest.sliced(tagHeaderLength, wordAt(rest, 2));
        if (wordAt(rest, 0) == DataTag && body.size() > dataHeaderLength)
            tape += body.sliced(dataHeaderLength);
        offset += tagHeaderLength + body.size();
    }
    return tape;
}

} // namespace meikyu::pc8001
