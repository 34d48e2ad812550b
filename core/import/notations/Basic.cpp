#include "core/base/Hex.h"
#include "core/import/Encoding.h"
#include "core/import/GridSections.h"
#include "core/import/Numbers.h"
#include "core/import/notations/Items.h"
#include "core/import/notations/Notations.h"
#include "core/import/notations/Statements.h"
#include "core/pc8001/basic/Keywords.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

/// Several times the longest line that a machine takes.
constexpr qsizetype longestStatement = 8192;
/// A shorter item beside two digits is not taken for a row of hex and its checksum.
constexpr qsizetype shortestHexRow = 8;

/// DATA whose keyword or line number is mistyped, or that has been broken across lines. Passing it
/// over would lose a row.
///
///   30 DAT "WWW"        13O DATA "WWW"        "WWW"        ,199,199
bool looksLikeDamagedData(const Statement& statement, bool touchesData)
{
    static const QRegularExpression items(
        R"(^(?:,|(?i:D[A-Z]?TA|DA[A-Z]A?|DAT[A-Z]A?|ATA|DAAT)?\s*(?:"[^"]*"\s*$|[&\w]+(?:\s*,\s*[&\w]+){3})))");
    static const QRegularExpression badNumber(R"(^[\dOoIl]{1,5}\s*(?i:DATA)\s*["&\d])");
    constexpr int enoughForItems = 200;
    constexpr int longestKeyword = 8;
    const QString start = statement.text.left(enoughForItems).toString();
    return statement.startsLine
        && pc8001::keywordAtStartOf(start.left(longestKeyword).toLatin1()) == nullptr
        && (start.contains(badNumber) || (touchesData && start.contains(items)));
}

class Finder {
public:
    explicit Finder(const Progress& progress) : sheet(Sheet::Style::Program, progress) {}

    void take(const Statement& statement)
    {
        if (statement.text.size() > longestStatement && statement.type == Statement::Type::Data)
            throw statement.place.error(
                Tr::tr("This DATA is longer than the limit of %1 characters.")
                    .arg(longestStatement));
        if (statement.followsSpace)
            sheet.addGap(Gap::Slight);
        if (statement.type == Statement::Type::Data)
            takeData(statement);
        else if (statement.type == Statement::Type::Code)
            takeCode(statement);
        else if (sheet.readRemark(statement.text, statement.place) || statement.startsLine)
            sheet.addGap(Gap::Clear);
    }

    Sheet sheet;

private:
    void takeData(const Statement& statement)
    {
        const QList<DataItem> items = itemsIn(statement.text);
        followsData_ = true;
        if (sheet.latestRemark() != remark_) {
            remark_ = sheet.latestRemark();
            hexLines_ = 0;
            hexBytes_ = 0;
        }
        const bool isPromised =
            remark_ != nullptr && remark_->checked && hexBytes_ < remark_->length();
        const bool looksChecked =
            items.size() == 2 && !items[0].isQuoted && items[0].text.size() >= shortestHexRow
            && items[1].text.size() == 2
            && mostly(items[0].text, [](QChar each) { return hexValue(each.unicode()) >= 0; });
        if (!items.isEmpty() && (isPromised || looksChecked))
            takeChecked(items, statement.place);
        else
            addItems(sheet, items, statement.place);
    }

    /// C7C700C7,5A
    void takeChecked(const QList<DataItem>& items, TextPlace place)
    {
        const QByteArray bytes = QByteArray::fromHex(items[0].text.toLatin1());
        hexBytes_ += bytes.size();
        Row& row = sheet.addCharacters(items[0].text, place);
        if (const int expected = hexLineChecksum(bytes, hexLines_++);
            items.size() != 2 || numberOf(items[1].text, 16) != expected)
            row.fault = Tr::tr(
                "The checksum is wrong: this line is mistyped, or the one before it is missing.");
    }

    void takeCode(const Statement& statement)
    {
        // A$="###"        LET R$(2)="###"        M$=M$+"###"
        static const QRegularExpression assignment(
            R"x(^(?i:LET\s*)?\w+\$\s*(?:[(\[][^="]*[)\]])?\s*=\s*(?:\w+\$\s*\+\s*)?"([^"]{2,})"?\s*$)x");
        // Meikyu's remark speaks of DATA, and its loader's table of symbols comes first.
        if (const auto match = assignment.match(statement.text.left(longestStatement).toString());
            match.hasMatch() && !sheet.awaitsRemarkedRows()) {
            sheet.addCharacters(match.capturedView(1), statement.place);
            return;
        }
        if (looksLikeDamagedData(statement, statement.place.basicLine >= 0
                                                || (followsData_ && !statement.followsSpace)))
            throw statement.place.error(Tr::tr(
                "This looks like DATA, but does not begin with a line number and that word. Was it mistyped, or broken across lines?"));
        followsData_ = false;
        sheet.addGap(Gap::Code);
    }

    const Remark* remark_ = nullptr;
    // How much checked hex has come since that remark.
    int hexLines_ = 0;
    qsizetype hexBytes_ = 0;
    bool followsData_ = false;
};

} // namespace

Sections listingSections(const QString& listing, const Input& input)
{
    Finder finder(input.progress);
    forEachStatement(listing, [&](const Statement& statement) { finder.take(statement); });
    return sectionsOf(std::move(finder.sheet), input.options);
}

Sections basicSections(const Input& input)
{
    return listingSections(decodeText(input.bytes, input.options.encoding), input);
}

} // namespace meikyu
