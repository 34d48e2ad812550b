#pragma once

#include "core/import/Lines.h"

namespace meikyu {

/// The records of a CSV text, whichever of the usual separators it uses.
class Table {
public:
    /// Keeps pointing into `text`.
    explicit Table(QStringView text);

    /// A record is one line, or more if a quoted field holds a line break.
    const QList<Line>& records() const { return records_; }

    /// A record's fields, without quotes or outer spaces.
    QList<QStringView> allFieldsOf(const Line& record) const;
    /// The same, without the empty ones at the end.
    QList<QStringView> fieldsOf(const Line& record) const;

private:
    QList<Line> records_;
    QChar separator_;
};

} // namespace meikyu
