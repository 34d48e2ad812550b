#pragma once

#include "core/pc8001/basic/Keywords.h"

#include <QByteArray>
#include <QList>

// N-BASIC keeps a program as linked lines: the address of the next line, the line number (both low
// byte first), the body and 00. A link of 0000 ends the program. In a body, keywords are tokens and
// numbers are binary:
//
//   11-1A      0-9              0C word  &H             1D + 4  single precision
//   0F byte    10-255           0B word  &O             1F + 8  double precision
//   1C word    256-32767        0E word  a line number  0D word a line's address, after RUN

namespace meikyu::pc8001 {

inline constexpr int maxLineNumber = 65529;

/// A line in the machine's character set.
struct BasicLine {
    int number;
    QByteArray text;
    int sourceLine = 0; ///< Its line in the file that it came from, if any.

    bool operator==(const BasicLine&) const = default;
};
using Program = QList<BasicLine>;

/// The program as it lies in memory from 8021h. Throws an Error for a number out of range.
QByteArray tokenise(const Program& program);

/// True for a word such as GOTO, after which numbers are those of lines.
bool takesLineNumbers(const Keyword& keyword);

/// The program as a text file, with CR LF after every line.
QByteArray listingOf(const Program& program);

} // namespace meikyu::pc8001
