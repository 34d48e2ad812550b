#pragma once

#include <QByteArray>
#include <QList>

// The bytes on a tape. Files follow one another with no signature:
//
//   machine code (MON, then W or L)       BASIC (CSAVE, CLOAD)
//   3A hi lo ck     the load address      D3 ten times
//   3A nn data ck   1 to 255 bytes each   the name: six bytes, padded with 00
//   3A 00 00        the end               the tokenised text, ending in 13 zeros in all
//
// ck makes a record sum to 0 without its 3A.

namespace meikyu::pc8001 {

inline constexpr int tapeNameLength = 6;
/// The D3s and the name, after which BASIC needs a pause.
inline constexpr int basicHeaderLength = 16;

struct TapeFile {
    enum class Type : std::uint8_t { MachineCode, Basic };

    Type type = Type::MachineCode;
    int address = 0;     ///< Of machine code.
    QByteArray name;     ///< Of a BASIC program.
    QByteArray contents; ///< The block, or the tokenised text.

    bool operator==(const TapeFile&) const = default;
};

QByteArray recordsOf(const TapeFile& file);

/// True if the very first bytes are those of a BASIC program, or a sound address record.
bool startsWithFile(QByteArrayView tape);

/// The files on a tape, passing over whatever lies between them. Throws an Error with its offset
/// for a bad checksum or a file that is cut off.
QList<TapeFile> filesOnTape(QByteArrayView tape);

} // namespace meikyu::pc8001
