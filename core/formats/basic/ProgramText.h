#pragma once

#include "core/formats/Format.h"
#include "core/import/Lines.h"
#include "core/pc8001/basic/Tokeniser.h"

namespace meikyu {

/// Several times the text of a program that fills the machine.
inline constexpr qsizetype longestProgramText = 512 * 1024;

/// A user's listing, in order and in the machine's characters. Throws an Error, by line, for a
/// character that the machine lacks or a missing or repeated line number.
pc8001::Program readProgram(const Input& input);

/// The reverse: a listing in UTF-8.
QByteArray textFileOf(const pc8001::Program& program);

/// Throws an Error at `place` for a character that the machine lacks.
QByteArray machineText(QStringView text, TextPlace place);

} // namespace meikyu
