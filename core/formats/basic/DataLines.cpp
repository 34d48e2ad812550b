#include "core/formats/basic/DataLines.h"

#include "core/base/Quotes.h"
#include "core/pc8001/basic/Keywords.h"
#include "core/pc8001/basic/Tokeniser.h"

#include <QRegularExpression>

#include <algorithm>

namespace meikyu {
namespace {

using Gap = DataLine::Gap;
using pc8001::maxLineNumber;

/// Every line number, with the longest line that can be typed.
constexpr qsizetype longestListing = (maxLineNumber + 1) * 256;
constexpr qsizetype longestStatement = 8192;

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

bool startsWithKeyword(QStringView text)
{
    return pc8001::keywordAtStartOf(text.left(8).toLatin1()) != nullptr;
}

class Scanner {
public:
    void scan(const Line& line)
    {
        if (line.isBlank()) {
            widenGap(Gap::Spacing);
            return;
        }
        const QString text = plain(line.text);
        place_ = line.place;
        // A remark that holds one numbered DATA line is that line, commented out. Several are a
        // listing that has lost its line breaks.
        const qsizetype first = text.size() > 30 ? text.indexOf(numberedData_) : -1;
        joined_ = first >= 0 && text.indexOf(numberedData_, first + 1) >= 0;
        for (QStringView rest = takeLineNumber(text); !(rest = rest.trimmed()).isEmpty();)
            rest = takeStatement(rest);
    }

    QList<DataLine> take() { return std::move(lines_); }

private:
    void widenGap(Gap gap) { next_.gap = std::max(next_.gap, gap); }

    QStringView takeLineNumber(QStringView text)
    {
        text = text.trimmed();
        const qsizetype digits = lineNumberLength(text);
        const int before = std::exchange(number_, digits > 0 ? text.first(digits).toInt() : -1);
        place_.basicLine = number_;
        if (before >= 0 && number_ >= 0) {
            const int step = number_ - before;
            if (step < 0 || (step_ > 0 && step > step_))
                widenGap(Gap::Spacing);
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
        const QStringView body = rest.mid(digits, 12).trimmed();
        return startsWithWord(body, u"DATA") || startsWithWord(body, u"REM")
            || ((inData || joined_) && statement_.match(rest.mid(digits, 12)).hasMatch());
    }

    QStringView takeStatement(QStringView text)
    {
        const bool isRemark = text.startsWith('\'') || startsWithWord(text, u"REM");
        const bool isData =
            startsWithWord(text, u"DATA")
            && (number_ >= 0 || text.size() == 4 || !prose_.match(text.left(40)).hasMatch());
        const qsizetype length = findUnquoted(text, 0, [&](qsizetype index) {
            if (isRemark)
                return joined_ && lineStartsAfter(text, index, false);
            return text[index] == ':' || text[index] == '\''
                || lineStartsAfter(text, index, isData);
        });
        const QStringView statement = text.first(length);
        if (isRemark)
            addRemark(statement);
        else if (isData)
            addData(statement.sliced(4).trimmed());
        else if (length > 0)
            addCode(statement);
        startsLine_ = startsLine_ && length == 0;

        const QStringView rest = text.sliced(length);
        if (rest.startsWith(':'))
            return rest.sliced(1);
        return rest.isEmpty() || rest.startsWith('\'') ? rest : takeLineNumber(rest);
    }

    void addRemark(QStringView text)
    {
        if (next_.remarks.size() < mostNotes && text.contains(u"MEIKYU", Qt::CaseInsensitive))
            next_.remarks.emplace_back(text.toString(), place_);
        if (startsLine_)
            widenGap(Gap::Remark);
    }

    void addData(QStringView text)
    {
        if (text.size() > longestStatement)
            throw place_.error(Tr::tr("This DATA is longer than the limit of %1 characters.")
                                   .arg(longestStatement));
        if (lines_.size() > 4 * maxLineNumber)
            throw place_.error(
                Tr::tr("The listing is past the limit of %1 lines.").arg(maxLineNumber + 1));
        if (text.isEmpty())
            return;
        next_.text = text.toString();
        next_.place = place_;
        lines_ << std::exchange(next_, {});
    }

    void addCode(QStringView text)
    {
        const bool amongData = number_ >= 0 || (next_.gap == Gap::None && !lines_.isEmpty());
        const QStringView start = text.left(200);
        if (startsLine_ && !startsWithKeyword(text)
            && ((amongData && strayItems_.match(start).hasMatch())
                || badNumber_.match(start).hasMatch()))
            throw place_.error(Tr::tr(
                "This looks like DATA, but does not begin with a line number and that word. Was it mistyped, or broken across lines?"));
        widenGap(Gap::Code);
    }

    const QRegularExpression numberedData_{R"(\s\d{1,5}\s*DATA)",
                                           QRegularExpression::CaseInsensitiveOption};
    const QRegularExpression statement_{R"(^\s+(?!THEN|ELSE|AND|OR|TO|STEP|MOD)[A-Z'?])"};
    const QRegularExpression strayItems_{
        R"(^(?:,|[A-Za-z]{0,5}\s*(?:"[^"]*"\s*$|[&\w]+(?:\s*,\s*[&\w]+){3})))"};
    /// DATA after a mistyped line number, such as 14O.
    const QRegularExpression badNumber_{R"(^[\dOoIl]{1,5}\s*(?i:DATA)\s*["&\d])"};
    /// A sentence of the page around a listing that happens to begin with the word.
    const QRegularExpression prose_{R"(^(?i:DATA)(?!\s*["&\d]|\s+\w\w?,))"};

    QList<DataLine> lines_;
    DataLine next_;
    TextPlace place_;
    int number_ = -1;
    int step_ = 0;
    bool joined_ = false;
    bool startsLine_ = false;
};

} // namespace

QList<QStringView> DataLine::items() const
{
    QList<QStringView> all;
    for (QStringView rest = text; !rest.trimmed().isEmpty();) {
        const qsizetype length = indexOfUnquoted(rest, u',');
        QStringView item = rest.first(length).trimmed();
        if (item.startsWith('"'))
            item =
                item.size() > 1 && item.endsWith('"') ? item.sliced(1).chopped(1) : item.sliced(1);
        all << item;
        rest = rest.mid(length + 1);
    }
    return all;
}

QList<DataLine> dataLinesOf(const QString& listing)
{
    if (listing.size() > longestListing)
        throw Error(Tr::tr("The listing is past the limit of %1 lines.").arg(maxLineNumber + 1));
    Scanner scanner;
    for (const Line& line : linesOf(listing))
        scanner.scan(line);
    return scanner.take();
}

} // namespace meikyu
