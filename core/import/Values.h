#pragma once

#include <QHash>
#include <QString>

namespace meikyu {

/// Stands for one spelling of a value in a file.
using ValueId = std::uint16_t;

/// The values in a file: numbers and symbols, as they are spelled. A map has millions of cells but
/// few values, so whatever can be asked of a value is worked out once for each.
class Values {
public:
    struct Value {
        QString text;
        bool isNumber; ///< "199", "&HC7", "-1".
        bool isShade;  ///< One hex digit, or the Japanese name of a colour.
        bool isBlank;  ///< A space.
        bool isWordy;  ///< It has a letter or a digit.
    };

    /// An empty field and every sort of space are one value. Throws an Error past the limit.
    ValueId idOf(QStringView text);
    const Value& operator[](ValueId id) const { return values_[id]; }
    qsizetype size() const { return values_.size(); }

private:
    ValueId add(QStringView text);

    QList<Value> values_;
    QHash<quint64, ValueId> short_; ///< By their characters, for those of up to four.
    QHash<QString, ValueId> long_;
};

} // namespace meikyu
