#pragma once

#include "core/pc8001/basic/Tokeniser.h"

#include <QString>

#include <functional>

namespace meikyu::pc8001 {

/// Numbers the lines of a listing as they are added, and keeps each under 80 columns.
class ListingBuilder {
public:
    /// The longest text that fits after a five-digit line number.
    static constexpr int maxTextLength = 73;

    ListingBuilder(int firstLine, int step);

    /// The number that the line added `linesAhead` after the next one will get.
    qint64 nextNumber(int linesAhead = 0) const;

    void addRemark(const QByteArray& text);
    /// Adds statements, which may be written with spaces: the spare ones are dropped.
    void addCode(const QString& statements);
    /// Adds one DATA line.
    void addData(const QByteArray& items);
    /// Adds the bytes in decimal, on as few DATA lines of even length as will hold them.
    void addNumbers(QByteArrayView bytes);
    /// The same, with the number that each byte stands for.
    void addNumbers(QByteArrayView bytes, const std::function<int(std::uint8_t)>& numberOf);
    /// Adds the text in quotes, on as few DATA lines of even length as will hold it.
    void addQuoted(QByteArrayView text);

    const Program& program() const { return program_; }

private:
    /// Throws an Error if the line's number would be too high.
    void add(const QByteArray& text);

    int firstLine_;
    int step_;
    Program program_;
};

} // namespace meikyu::pc8001
