#include "core/import/notations/Statements.h"

#include "core/base/Quotes.h"
#include "core/pc8001/basic/Tokeniser.h"

#include <QRegularExpression>

#include <algorithm>

namespace meikyu {
namespace {

using pc8001::maxLineNumber;

/// Every line number, with the longest line that can be typed.
constexpr qsizetype longestListing = (maxLineNumber + 1) * 256;

// Listings may be huge, so patterns are tried only on as much text as they need.
constexpr qsizetype shortestJoinedLines = 31;
constexpr qsizetype enoughForAKeyword = 12;
constexpr qsizetype enoughForProse = 40;

/// Undoes what web pages and input methods do to punctuation. Inside quotes, only the quotes
/// change.
QString plain(QStringView line)
{
    QString text = line.toString();
    bool quoted = false;
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (code == '"' || code == u'“' || code == u'”' || code == u'＂' || code == u'″') {
            character = '"';
            quoted = !quoted;
        } else if (!quoted && code >= u'！' && code <= u'～') {
            character = QChar(code - u'！' + '!');
        } else if (!quoted && (code == u'‘' || code == u'’')) {
            character = '\'';
        }
    }
    return text;
}

bool startsWithWord(QStringView text, QStringView word)
{
    return text.startsWith(word, Qt::CaseInsensitive);
}

class Scanner {
public:
    explicit Scanner(std::function<void(const Statement&)> visit) : visit_(std::move(visit)) {}

    void scan(const Line& line)
    {
        if (line.isBlank()) {
            followsSpace_ = true;
            return;
        }
        const QString text = plain(line.text);
        place_ = line.place;
        // A remark that holds one numbered DATA line is that line, commented out. Several are a
        // listing that has lost its line breaks.
        const qsizetype first =
            text.size() >= shortestJoinedLines ? text.indexOf(numberedData_) : -1;
        joined_ = first >= 0 && text.indexOf(numberedData_, first + 1) >= 0;
        for (QStringView rest = takeLineNumber(text); !(rest = rest.trimmed()).isEmpty();)
            rest = takeStatement(rest);
    }

private:
    QStringView takeLineNumber(QStringView text)
    {
        text = text.trimmed();
        const qsizetype digits = lineNumberLength(text);
        const int before = std::exchange(number_, digits > 0 ? text.first(digits).toInt() : -1);
        place_.basicLine = number_;
        if (before >= 0 && number_ >= 0) {
            const int step = number_ - before;
            if (step < 0 || (step_ > 0 && step > step_))
                followsSpace_ = true;
            else
                step_ = step;
        }
        startsLine_ = true;
        return text.sliced(digits);
    }

    /// True if a space at `index` stands where a line break once did.
    bool lineStartsAfter(QStringView text, qsizetype index, bool inData) const
    {
        if (!text[index].isSpace())
            return false;
        const QStringView rest = text.sliced(index + 1);
        const qsizetype digits = lineNumberLength(rest);
        if (digits == 0 || rest.first(digits).toInt() <= number_)
            return false;
        const QStringView body = rest.mid(digits, enoughForAKeyword).trimmed();
        return startsWithWord(body, u"DATA") || startsWithWord(body, u"REM")
            || ((inData || joined_)
                && statementStart_.match(rest.mid(digits, enoughForAKeyword).toString())
                       .hasMatch());
    }

    QStringView takeStatement(QStringView text)
    {
        const bool isRemark = text.startsWith('\'') || startsWithWord(text, u"REM");
        const bool isData = startsWithWord(text, u"DATA")
                         && (number_ >= 0 || text.size() == 4
                             || !prose_.match(text.left(enoughForProse).toString()).hasMatch());
        const qsizetype length = findUnquoted(text, 0, [&](qsizetype index) {
            if (isRemark)
                return joined_ && lineStartsAfter(text, index, false);
            return text[index] == ':' || text[index] == '\''
                || lineStartsAfter(text, index, isData);
        });
        const QStringView statement = text.first(length);
        using enum Statement::Type;
        if (length > 0)
            visit_({isRemark ? Remark
                    : isData ? Data
                             : Code,
                    isData ? statement.sliced(4).trimmed() : statement, place_, startsLine_,
                    std::exchange(followsSpace_, false)});
        startsLine_ = startsLine_ && length == 0;

        const QStringView rest = text.sliced(length);
        if (rest.startsWith(':'))
            return rest.sliced(1);
        return rest.isEmpty() || rest.startsWith('\'') ? rest : takeLineNumber(rest);
    }

    const QRegularExpression numberedData_{R"(\s\d{1,5}\s*DATA)",
                                           QRegularExpression::CaseInsensitiveOption};

    /// What follows a line number, and not a number within a statement.
    const QRegularExpression statementStart_{R"(^\s+(?!THEN|ELSE|AND|OR|TO|STEP|MOD)[A-Z'?])"};

    /// A sentence of the page around a listing that happens to begin with the word.
    const QRegularExpression prose_{R"(^(?i:DATA)(?!\s*["&\d#.*-]|\s+\w\w?,|\s+\S+$))"};

    std::function<void(const Statement&)> visit_;
    bool followsSpace_ = false;
    TextPlace place_;
    int number_ = -1;     ///< Of the latest line; -1 if it has none.
    int step_ = 0;        ///< The usual step between line numbers, once one is known.
    bool joined_ = false; ///< This line of the file is several lines of BASIC.
    bool startsLine_ = false;
};

} // namespace

void forEachStatement(const QString& listing, const std::function<void(const Statement&)>& visit)
{
    if (listing.size() > longestListing)
        throw Error(Tr::tr("The listing is past the limit of %1 lines.").arg(maxLineNumber + 1));
    Scanner scanner(visit);
    for (const Line& line : linesOf(listing))
        scanner.scan(line);
}

} // namespace meikyu
