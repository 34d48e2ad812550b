#include "core/base/Quotes.h"
#include "core/import/Encoding.h"
#include "core/import/GridSections.h"
#include "core/import/Numbers.h"
#include "core/import/notations/Items.h"
#include "core/import/notations/Notations.h"
#include "core/import/notations/SourceTokens.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

using Type = SourceToken::Type;

/// Fewer items than this in round brackets are the arguments of a call.
constexpr int leastItemsInTuple = 5;

/// Finds the rows in a language that has brackets. Between two rows on one line or on the next
/// there is no gap, whatever code joins them, unless two brackets close there:
///
///   {1,1,1},        map[0] = "###";        [[1,0],[0,1]], [[1,1], ...
class BracketFinder {
public:
    explicit BracketFinder(const Progress& progress) : sheet(Sheet::Style::Program, progress) {}

    void take(const SourceToken& token)
    {
        if (token.type == Type::Comment) {
            takeComment(token);
        } else if (token.type == Type::Word || token.type == Type::String) {
            // Two words with no comma between are code, but strings may be joined so.
            if (!expectsItem_ && token.type == Type::Word)
                endList(false);
            list_ << token;
            expectsItem_ = false;
        } else if (token.type == Type::Comma) {
            expectsItem_ = true;
        } else {
            takePunctuation(token);
        }
    }

    void finish() { endList(false); }

    Sheet sheet;

private:
    void takeComment(const SourceToken& token)
    {
        for (const Line& line : linesOf(token.text))
            sheet.readRemark(line.text, {token.line + line.place.line - 1});
    }

    void takePunctuation(const SourceToken& token)
    {
        // The name of a member, as in JSON.
        if (token.text == u":" && !list_.isEmpty())
            list_.removeLast();
        const bool closesList = token.type == Type::Close && isOpen_;
        endList(closesList && (token.text != u")" || list_.size() >= leastItemsInTuple));
        if (token.type == Type::Close && !closesList && closedRow_)
            sheet.addGap(Gap::Clear);
        closedRow_ = closesList && lastLine_ > 0;
        isOpen_ = token.type == Type::Open;
        expectsItem_ = true;
    }

    /// `isWhole` if nothing but items stood between its brackets.
    void endList(bool isWhole)
    {
        const QList<SourceToken> tokens = std::exchange(list_, {});
        isOpen_ = false;
        const bool isData = isWhole
                         && (tokens.size() > 1
                             || (!tokens.isEmpty() && sheet.latestRemark() != nullptr
                                 && looksLikeNumber(tokens.first().text)));
        // A list over several lines is a whole map. A shorter one is a row, however it is broken.
        const bool isOneRow = isData && tokens.last().line - tokens.first().line < leastMapSide - 1
                           && std::ranges::none_of(tokens, isLongString);
        QList<SourceToken> row;
        for (const SourceToken& token : tokens) {
            if (!row.isEmpty() && !isOneRow && token.line != row.last().line)
                addRow(std::exchange(row, {}));
            if (isData || isLongString(token))
                row << token;
            else
                lastCodeLine_ = std::max(lastCodeLine_, token.line);
        }
        addRow(row);
    }

    static bool isLongString(const SourceToken& token)
    {
        return token.type == Type::String && token.text.size() >= leastMapSide;
    }

    void addRow(const QList<SourceToken>& tokens)
    {
        if (tokens.isEmpty())
            return;
        const int line = tokens.first().line;
        if (line > lastLine_ + 1)
            sheet.addGap(lastCodeLine_ > lastLine_ ? Gap::Code : Gap::Slight);
        lastLine_ = tokens.last().line;
        if (tokens.size() == 1 && tokens.first().type == Type::String) {
            addLinesOf(tokens.first());
            return;
        }
        QList<DataItem> items;
        for (const SourceToken& token : tokens)
            items << DataItem{token.text, token.type == Type::String};
        addValues(sheet, items, {line});
    }

    /// A string may hold a whole map, with real or escaped line breaks.
    void addLinesOf(const SourceToken& string)
    {
        static const QRegularExpression escapedBreak(
            R"((?:\\r)?\\n(?:\\(?=[\r\n])|$)|\\(?=[\r\n]))");
        const QString text = string.text.toString().remove(escapedBreak).replace("\\\\", "\\");
        const QList<Line> lines = linesOf(text);
        for (const Line& line : lines) {
            lastLine_ = string.line + line.place.line - 1;
            for (const QStringView row : line.text.split(u"\\n")) {
                // A string of nothing but spaces is a row of passages.
                if (row.isEmpty() || (lines.size() > 1 && row.trimmed().isEmpty()))
                    sheet.addGap(Gap::Clear);
                else
                    sheet.addCharacters(row, {lastLine_});
            }
        }
    }

    QList<SourceToken> list_;
    bool isOpen_ = false; ///< The list began just after an opening bracket.
    bool expectsItem_ = true;
    bool closedRow_ = false; ///< The last punctuation was the bracket that ends a row.
    int lastLine_ = 0;       ///< Where the latest row ended; 0 before the first.
    int lastCodeLine_ = 0;   ///< The latest line with a word that is in no row.
};

/// The start of a line of an assembler's data, with any label: "MAP: DB " or ".byte ".
const QRegularExpression& byteDirective()
{
    static const QRegularExpression directive(
        R"((*ANYCRLF)^\h*(?:[\w.]+:?\h*)??[.!]?\b(?:DB|DW|DEFB|DEFM|BYTE|FCB|DC\.B)\h+(?=[^\h=\[]))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return directive;
}

/// Numbers after a long string only end it, or its line on the screen.
///
///   DB "#..#",13,10,0
QList<DataItem> withoutTerminators(QList<DataItem> items)
{
    const auto isRow = [](const DataItem& item) {
        return item.isQuoted && item.text.size() >= leastMapSide;
    };
    while (items.size() > 1 && isRow(items.first()) && !isRow(items.last()))
        items.removeLast();
    return items;
}

Sheet assemblerRows(const QString& source, const Progress& progress)
{
    Sheet sheet(Sheet::Style::Program, progress);
    bool goesOn = false; // The line before ended in a backslash.
    for (const Line& line : linesOf(source)) {
        const qsizetype end = indexOfUnquoted(line.text, u';');
        QString code = line.text.first(end).trimmed().toString();
        const auto match = byteDirective().match(code);
        sheet.readRemark(line.text.sliced(end), line.place);
        if (match.hasMatch() || goesOn) {
            code.remove(0, match.hasMatch() ? match.capturedEnd() : 0).replace('\'', '"');
            goesOn = code.endsWith('\\');
            addValues(sheet, withoutTerminators(itemsIn(QStringView(code).chopped(int(goesOn)))),
                      line.place);
        } else if (code.isEmpty()) {
            sheet.addGap(line.isBlank() ? Gap::Slight : Gap::Clear);
        } else {
            sheet.addGap(Gap::Code);
        }
    }
    return sheet;
}

} // namespace

bool looksLikeAssembler(const QString& source)
{
    auto matches = byteDirective().globalMatch(source);
    while (matches.hasNext()) {
        // In C, "byte x, y;" declares.
        const auto match = matches.next();
        const QStringView rest = QStringView(source).mid(match.capturedEnd(), 1);
        if (!rest.isEmpty() && (!rest.front().isLower() || !match.captured().contains("byte")))
            return true;
    }
    return false;
}

Sections sourceSections(const Input& input)
{
    const QString source = decodeText(input.bytes, input.options.encoding);
    if (looksLikeAssembler(source))
        return sectionsOf(assemblerRows(source, input.progress), input.options);
    BracketFinder finder(input.progress);
    forEachSourceToken(source, [&](const SourceToken& token) { finder.take(token); });
    finder.finish();
    return sectionsOf(std::move(finder.sheet), input.options);
}

} // namespace meikyu
