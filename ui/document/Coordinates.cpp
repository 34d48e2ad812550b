#include "ui/document/Coordinates.h"

#include <QRegularExpression>

namespace meikyu {

QString Coordinates::retold(const QString& message) const
{
    // Matches only the 7 of "B2 (3,7)", as placeLabel writes it.
    static const QRegularExpression rowInPlace(R"(B\d+ \(\d+,\K\d+(?=\)))");
    QString text;
    qsizetype done = 0;
    for (const auto& match : rowInPlace.globalMatch(message)) {
        text += message.mid(done, match.capturedStart() - done)
              + QString::number(rowOf(match.captured().toInt()));
        done = match.capturedEnd();
    }
    return text + message.mid(done);
}

} // namespace meikyu
