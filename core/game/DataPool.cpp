#include "core/game/DataPool.h"

#include "core/game/GameText.h"

namespace meikyu {
namespace {

QString quoted(const QString& text)
{
    constexpr int longest = 24;
    return text.size() > longest ? text.left(longest).simplified() + "…" : text.simplified();
}

} // namespace

int DataPool::add(Use use, const QByteArray& bytes)
{
    return addAt(use, [&](int) { return bytes; });
}

int DataPool::addAt(Use use, const std::function<QByteArray(int)>& make)
{
    // Making them may add other things first, so their own address is not known until that is done.
    const QByteArray atZero = make(0);
    // Two things are the same only if they are so at any address, which a second one shows.
    const QByteArray key = atZero + make(1);
    if (!addresses_.contains(key)) {
        addresses_[key] = end();
        bytes_ += make(end());
        usage_[int(use)] += int(atZero.size());
    }
    return addresses_[key];
}

int DataPool::addText(const QString& text, int width, int mostLines)
{
    checkCharacters(text);
    const QByteArrayList lines = wrapped(text, width);
    if (lines.size() > mostLines)
        addFault(Tr::tr("\"%1\" takes %2 lines, but there is room for %3.")
                     .arg(quoted(text), QString::number(lines.size()), QString::number(mostLines)));
    return addSpelled(lines.join('\n'));
}

int DataPool::addLine(const QString& text, int width)
{
    checkCharacters(text);
    checkLength(text, oneLine(text).size(), width);
    return addSpelled(oneLine(text));
}

int DataPool::addSpelled(const QByteArray& bytes)
{
    if (!textAddresses_.contains(bytes))
        textAddresses_[bytes] = add(Use::Text, code_.encoded(bytes) + '\0');
    return textAddresses_[bytes];
}

void DataPool::addFault(const QString& cause)
{
    const Position place = spot_.value_or(Spot()).position();
    if (const QString key = placeLabel(place) + cause; !faultsNoted_.contains(key)) {
        faultsNoted_ << key;
        faults_ << Finding{.place = place, .detail = cause, .isOfWholeStory = !spot_};
    }
}

void DataPool::checkCharacters(const QString& text)
{
    if (const QString lacked = lackedCharacters(text); !lacked.isEmpty())
        addFault(
            Tr::tr("The PC-8001 lacks %2, in \"%1\". Use letters, kana or its graphic characters.")
                .arg(quoted(text), quoted(lacked)));
}

void DataPool::checkLength(const QString& text, qsizetype length, int room)
{
    if (length > room)
        addFault(Tr::tr("\"%1\" takes %2 characters on the PC-8001, but there is room for %3.")
                     .arg(quoted(text), QString::number(length), QString::number(room)));
}

} // namespace meikyu
