#include "core/pc8001/basic/Clear.h"

#include "core/model/Error.h"
#include "core/pc8001/Memory.h"
#include "core/pc8001/basic/Lexer.h"

#include <QRegularExpression>

namespace meikyu::pc8001 {
namespace {

/// The second argument of each CLEAR on the line that has one, without spaces.
QStringList clearAddresses(const BasicLine& line)
{
    QStringList addresses;
    enum class In : std::uint8_t { Other, Size, Address } in = In::Other;
    for (const Lexeme& lexeme : lex(line.text)) {
        if (lexeme.is(token::clear)) {
            in = In::Size;
        } else if (lexeme.text == ":" || lexeme.is(token::elseBranch)
                   || lexeme.is(token::apostrophe)) {
            in = In::Other;
        } else if (in == In::Size && lexeme.text == ",") {
            in = In::Address;
            addresses << QString();
        } else if (in == In::Address && lexeme.type != Lexeme::Type::Space) {
            addresses.last() += QString::fromLatin1(lexeme.text).toUpper();
        }
    }
    return addresses;
}

std::optional<int> sumOf(const QString& expression)
{
    const QRegularExpression term(
        R"(\G(^[-+]?|[-+])(?:&H([0-9A-F]{1,4})|&O?([0-7]{1,6})|(\d{1,5})[!#%]?))");
    int sum = 0;
    qsizetype end = 0;
    for (const auto& match : term.globalMatch(expression)) {
        const int value = match.captured(2).toInt(nullptr, 16) + match.captured(3).toInt(nullptr, 8)
                        + match.captured(4).toInt();
        sum = (sum + (match.captured(1) == "-" ? -value : value)) & 0xFFFF;
        end = match.capturedEnd();
    }
    return end == expression.size() ? std::optional(sum) : std::nullopt;
}

} // namespace

QStringList checkClears(const Program& program, int firstAddress)
{
    QStringList notes;
    for (const BasicLine& line : program) {
        for (const QString& expression : clearAddresses(line)) {
            const std::optional<int> address = sumOf(expression);
            if (!address)
                notes << Tr::tr("BASIC line %1: make sure that this CLEAR's address is below %2.")
                             .arg(line.number)
                             .arg(basicHex(firstAddress));
            else if (*address >= firstAddress)
                throw Error(
                    Tr::tr(
                        "BASIC line %1: CLEAR up to %2 would let BASIC overwrite the map. Use %3.")
                        .arg(line.number)
                        .arg(basicHex(*address), clearStatement(firstAddress)),
                    line.sourceLine);
        }
    }
    return notes;
}

} // namespace meikyu::pc8001
