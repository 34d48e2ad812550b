#include "core/pc8001/basic/Clear.h"

#include "core/base/Error.h"
#include "core/pc8001/Memory.h"
#include "core/pc8001/basic/Lexer.h"

#include <QRegularExpression>

namespace meikyu::pc8001 {
namespace {

/// The arguments of each CLEAR on the line, without spaces: its string space, and any address.
QList<QStringList> clearsOn(const BasicLine& line)
{
    QList<QStringList> clears;
    bool inClear = false;
    for (const Lexeme& lexeme : lex(line.text)) {
        if (lexeme.is(token::clear)) {
            inClear = true;
            clears << QStringList(QString());
        } else if (lexeme.text == ":" || lexeme.is(token::elseBranch)
                   || lexeme.is(token::apostrophe)) {
            inClear = false;
        } else if (inClear && lexeme.text == ",") {
            clears.last() << QString();
        } else if (inClear && lexeme.type != Lexeme::Type::Space) {
            clears.last().last() += QString::fromLatin1(lexeme.text).toUpper();
        }
    }
    return clears;
}

std::optional<int> sumOf(const QString& expression)
{
    static const QRegularExpression term(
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

int stringSpaceOf(const Program& program)
{
    int most = stringSpace;
    for (const BasicLine& line : program) {
        for (const QStringList& arguments : clearsOn(line))
            most = std::max(most, sumOf(arguments.first()).value_or(0));
    }
    return most;
}

QStringList checkClears(const Program& program, int firstAddress)
{
    QStringList notes;
    for (const BasicLine& line : program) {
        for (const QStringList& arguments : clearsOn(line)) {
            const std::optional<int> address = sumOf(arguments.value(1, "0"));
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
