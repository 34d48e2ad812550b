#pragma once

#include "core/import/Input.h"

namespace meikyu {

/// What a file's first bytes show it to be, where that is nothing that holds a map as bytes or
/// text.
enum class Container : std::uint8_t { None, Picture, Sound, Archive, Spreadsheet, Document };
Container containerOf(const QByteArray& bytes);

/// The id of the format that the contents look like, for input whose name does not show one: pasted
/// text, standard input, a listing saved as .txt, or a program in any language.
QString guessFormat(const Input& input);

} // namespace meikyu
