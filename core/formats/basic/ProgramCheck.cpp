#include "core/formats/basic/ProgramCheck.h"

#include "core/base/Tr.h"
#include "core/pc8001/basic/Statement.h"

#include <QHash>
#include <QRegularExpression>

namespace meikyu {
namespace {

using pc8001::Statement;
using Word = Statement::Word;

const Check unknownWord{"unknown-word", Severity::Error,
                        QT_TRANSLATE_NOOP("Tr", "N-BASIC has no such statement")};
const Check keywordInName{"keyword-in-name", Severity::Error,
                          QT_TRANSLATE_NOOP("Tr", "A name has a keyword in it")};
const Check missingLine{"missing-line", Severity::Error,
                        QT_TRANSLATE_NOOP("Tr", "A jump leads to no line")};
const Check brackets{"unbalanced-brackets", Severity::Error,
                     QT_TRANSLATE_NOOP("Tr", "The brackets do not pair up")};
const Check namesAlike{"names-alike", Severity::Warning,
                       QT_TRANSLATE_NOOP("Tr", "Two names are one variable")};
const Check longLine{
    "line-too-long", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "The line is too long to type or edit on the machine")};

/// With its number.
constexpr int longestLine = 255;
/// Only so many characters of a name count.
constexpr int lettersThatCount = 2;

/// The first keyword that the machine finds in a name; empty if there is none.
QString keywordIn(const QString& name)
{
    const QByteArray bytes = name.toLatin1();
    for (const pc8001::Lexeme& lexeme : pc8001::lex(bytes)) {
        if (lexeme.keyword != nullptr)
            return QString::fromLatin1(lexeme.text);
    }
    return {};
}

/// Spaces are optional, so these are sound though they look like assignments:
///
///   FORI=1TO9        IFA=1THEN        DEFUSR=0        MID$(A$,1)="B"
bool onlyLooksLikeAnAssignment(const Statement& statement)
{
    static const QByteArrayList firstWords{"LET",  "DEF",   "MID$",   "TIME$", "DATE$", "LSET",
                                           "RSET", "PRINT", "LPRINT", "REM",   "DATA"};
    const QByteArray first = statement.at(0);
    return firstWords.contains(first) || (first == "FOR" && statement.has("TO"))
        || statement.has("THEN") || statement.has("GOTO") || statement.has("GOSUB");
}

/// The names to which a statement gives values, as they are typed. Only there is a keyword in a
/// name sure to be a mistake: elsewhere "AORB" may well mean "A OR B".
QStringList namesGivenValues(const Statement& statement)
{
    // Strings, remarks and whatever is in brackets are taken out first.
    static const QRegularExpression strings(R"("[^"]*"?;?|'.*)");
    static const QRegularExpression subscripts(R"(\((?:[^()]++|(?R))*\))");
    // SCORE=1        LET A$=        FOR I%=
    static const QRegularExpression assignment(R"(^\s*(?:(?:LET|FOR)\s+)?([A-Z]\w*\$?)[%!#]?\s*=)");
    // READ A,B        DIM M        INPUT #1,A$
    static const QRegularExpression list(
        R"(^\s*(?:READ|DIM|(?:LINE\s*)?INPUT)\s*(?:#[^,]*,)?(.*?)(?:ELSE)?$)");
    const QString text = QString::fromLatin1(statement.text).remove(strings).remove(subscripts);
    if (const auto match = list.match(text); match.hasMatch() && !text.contains('='))
        return match.captured(1).remove(' ').split(',', Qt::SkipEmptyParts);
    const auto match = assignment.match(text);
    const bool hasSpaceAfterKeyword =
        match.capturedStart(1) > match.captured().indexOf(QRegularExpression("\\S"));
    return match.hasMatch() && (hasSpaceAfterKeyword || !onlyLooksLikeAnAssignment(statement))
             ? QStringList(match.captured(1))
             : QStringList();
}

/// A statement that begins with a name must assign to it.
bool beginsWithUnknownWord(const Statement& statement)
{
    qsizetype next = 1;
    for (int depth = 0; next < statement.words.size() && (depth > 0 || statement.at(next) == "(");
         ++next)
        depth += statement.words[next].nesting();
    return statement.words.first().isName() && statement.at(next) != "=";
}

bool hasUnpairedBrackets(const Statement& statement)
{
    int depth = 0;
    for (const Word& word : statement.words) {
        depth += word.nesting();
        if (depth < 0)
            return true;
    }
    return depth != 0;
}

class Checker {
public:
    explicit Checker(const pc8001::Program& program) : program_(program) {}

    Report run()
    {
        for (const pc8001::BasicLine& line : program_) {
            line_ = line.number;
            isAtLineNumber_ = false;
            if (QString::number(line.number).size() + 1 + line.text.size() > longestLine)
                add(longLine, {});
            for (const Statement& statement : pc8001::statementsOf(line.text))
                check(statement);
        }
        Report report;
        for (const Check* check :
             {&unknownWord, &keywordInName, &missingLine, &brackets, &namesAlike, &longLine})
            report.add(*check, findings_[check]);
        return report;
    }

private:
    void add(const Check& check, const QString& detail)
    {
        findings_[&check] << Finding{.detail = detail, .basicLine = line_};
    }

    void check(const Statement& statement)
    {
        checkJumps(statement);
        if (hasUnpairedBrackets(statement))
            add(brackets, {});
        else if (checkWords(statement))
            checkNames(statement);
    }

    /// False if the machine would not read the statement as its author meant it.
    bool checkWords(const Statement& statement)
    {
        for (const QString& name : namesGivenValues(statement)) {
            if (const QString keyword = keywordIn(name); !keyword.isEmpty()) {
                add(keywordInName,
                    Tr::tr("The name %1 has the keyword %2 in it").arg(name, keyword));
                return false;
            }
        }
        if (!beginsWithUnknownWord(statement))
            return true;
        static const QRegularExpression firstWord(R"([A-Z]\w*)");
        add(unknownWord, Tr::tr("N-BASIC has no statement %1")
                             .arg(firstWord.match(QString::fromLatin1(statement.text)).captured()));
        return false;
    }

    void checkJumps(const Statement& statement)
    {
        // After these a number need not be that of a line, and 0 after ON ERROR GOTO is none.
        const bool mayBeAny =
            statement.has("LIST") || statement.has("LLIST") || statement.has("DELETE");
        const bool mayBeZero = statement.has("ERROR") || statement.has("RESUME");
        for (const Word& word : statement.words) {
            if (word.type != pc8001::Lexeme::Type::Number) {
                isAtLineNumber_ = word.keyword != nullptr ? takesLineNumbers(*word.keyword)
                                                          : isAtLineNumber_ && word.text == ",";
            } else if (const int number = word.text.toInt();
                       isAtLineNumber_ && !mayBeAny && (number != 0 || !mayBeZero)
                       && !std::ranges::binary_search(program_, number, {},
                                                      &pc8001::BasicLine::number)) {
                add(missingLine, Tr::tr("There is no line %1 to go to").arg(number));
            }
        }
    }

    void checkNames(const Statement& statement)
    {
        for (qsizetype index = 0; index < statement.words.size(); ++index) {
            if (!statement.words[index].isName())
                continue;
            // A string, an array and a function are each apart from a number of the same name.
            const QByteArray name = statement.at(index);
            const QByteArray suffix =
                QChar::isLetterOrNumber(quint8(name.back())) ? QByteArray() : name.right(1);
            const bool isFunction = index > 0 && statement.at(index - 1) == "FN";
            const QByteArray variable = name.chopped(suffix.size()).left(lettersThatCount) + suffix
                                      + (isFunction                       ? " FN"
                                         : statement.at(index + 1) == "(" ? "("
                                                                          : "");
            QByteArrayList& spellings = spellings_[variable];
            if (spellings.contains(name))
                continue;
            if (!spellings.isEmpty())
                add(namesAlike,
                    Tr::tr("%1 and %2 are one variable, because only two letters count")
                        .arg(QString::fromLatin1(spellings.first()), QString::fromLatin1(name)));
            spellings << name;
        }
    }

    const pc8001::Program& program_;
    int line_ = 0;
    bool isAtLineNumber_ = false; ///< It carries over THEN and ELSE into the next statement.
    QHash<const Check*, Findings> findings_;
    QHash<QByteArray, QByteArrayList> spellings_; ///< The names seen so far for each variable.
};

} // namespace

Report checkProgram(const pc8001::Program& program)
{
    return Checker(program).run();
}

} // namespace meikyu
