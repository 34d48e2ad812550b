#include "core/model/Settings.h"

#include "core/model/Error.h"

#include <QRegularExpression>

namespace meikyu {

int parseAddress(const QString& text)
{
    static const QRegularExpression form(R"(^(?:&H|0X|\$)?0*([0-9A-F]{1,4})H?$)");
    const auto match =
        form.match(text.normalized(QString::NormalizationForm_KC).trimmed().toUpper());
    if (!match.hasMatch())
        throw Error(
            Tr::tr("\"%1\" is not an address. Give it in hex, from 0000 to FFFF.").arg(text));
    return match.captured(1).toInt(nullptr, 16);
}

} // namespace meikyu
