#include "core/formats/import/paragraphs/roll_lists.h"

#include "core/formats/import/text/prose.h"

#include <set>

namespace clockmaker::importing {
namespace {

/// How far the first row may be from the instruction, and each other from the one before.
constexpr qsizetype longestPreamble = 300;
constexpr qsizetype longestRow = 1200;
constexpr qsizetype mostMarks = 200;

/// Numbers that might be faces.
struct FaceToken : TextRange {
    QString words;
    bool hasLead = false;    ///< "If", "On a".
    bool atBoundary = false; ///< It begins a line or a clause.
    QChar separator;
    bool beforeSmallLetter = false;
    bool beginsLine = false;
    bool leadsToJump = false; ///< The only one in its sentence.
};

QList<RollList> findInstructions(const QString& masked)
{
    static const QRegularExpression instruction = dicePattern(
        R"(\b(?:throw|roll|cast|toss|dice|use)\w{0,3}:?\s(?:[a-z]{1,10}\s){0,3}?)"
        R"((?:(?<dice>DICE|percentile)|(?:(?<count>two|three|2|3)\s)?(?:(?<average>average\s)|six.sided\s)?di(?:c)?e\b)|)"
        R"((?<dice2>DICE)(?= ?[:.\n]|\):| roll| throw))");
    QList<RollList> lists;
    for (const QRegularExpressionMatch& match : instruction.globalMatch(masked)) {
        const QList<Dice> named = diceNamedIn(match.captured(u"dice") + match.captured(u"dice2"));
        static const QHash<QString, QString> counts{{"two", "2"}, {"2", "2"}, {"three", "3"}, {"3", "3"}};
        const QString unnamed =
            counts.value(match.captured(u"count").toLower()) + (match.hasCaptured(u"average") ? "dAv" : "d6");
        lists << RollList{{match.capturedStart(), match.capturedEnd()},
                          (named + diceNamedIn(unnamed)).first(),
                          !named.isEmpty()};
    }
    return lists;
}

QList<FaceToken> findFaceTokens(const QString& masked)
{
    static const QRegularExpression token = dicePattern(
        R"((?<![\w+#])(?<lead>(?:if|on|with)\s(?:you\s(?:roll|throw|get|score)(?:ed)?\s|it\sis\s|)"
        R"((?:the|your)\s(?:score|result|roll|throw|total|die|number)\s(?:is|shows)\s)?(?:an?\s)?(?:(?:score|roll|throw)\sof\s)?)?)"
        R"((?:(?<faces>FACES)(?![\w%"]|\.\d)|(?<faces2>otherwise\b|if\snot(?=\s?[,\x01])|if\syou\sdo(?:\snot|n.t)\s(?:roll|throw)\s[^,.]{1,20}(?=,)|)"
        // Words are faces only after a lead, and at the end of their clause.
        R"((?(<lead>)(?:(?:less|lower|more|higher|greater)\sthan\s\d{1,3}|between\s\d{1,3}\sand\s\d{1,3}|)"
        R"((?:odd|even|any\sother)(?:\s(?:number|score|roll|result))?|anything\selse)(?=\s?[,:\x01]|\sthen\b)|(?!)))))"
        R"((?: ?(?<separator>[.:=),]|-(?!\d)))?)");
    static const QRegularExpression toJump(
        R"(^(?:\s?(?:then )?|[,:][^.!?\x01]*+)\x01++[^.!?\x01]*+(?!\x01))");
    static const QString boundaries = QString(".:;,?!\n|*•") + jumpMask;
    QList<FaceToken> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(masked)) {
        qsizetype before = match.capturedStart() - 1;
        while (before >= 0 && (masked[before] == u' ' || masked[before] == u'-' || masked[before] == u'('))
            --before;
        const QString next = masked.mid(match.capturedEnd(), 4).trimmed();
        const QString separator = match.captured(u"separator");
        tokens << FaceToken{{match.capturedStart(), match.capturedEnd()},
                            match.captured(u"faces") + match.captured(u"faces2"),
                            match.hasCaptured(u"lead"),
                            before < 0 || boundaries.contains(masked[before]),
                            separator.isEmpty() ? QChar() : separator.front(),
                            !next.isEmpty() && next.front().isLower(),
                            before < 0 || masked[before] == u'\n',
                            match.hasCaptured(u"lead") &&
                                QString(separator + masked.mid(match.capturedEnd(), 200)).contains(toJump)};
    }
    return tokens;
}

std::optional<FaceRanges> facesOfToken(const FaceToken& token, const Dice& dice)
{
    constexpr std::int64_t mostListed = 20;
    if (token.words.startsWith("if you", Qt::CaseInsensitive))
        return FaceRanges{{}};
    const bool isOdd = token.words.startsWith("odd", Qt::CaseInsensitive);
    if ((!isOdd && !token.words.startsWith("even", Qt::CaseInsensitive)) ||
        dice.most - dice.least >= mostListed)
        return readFaces(token.words, dice.isTenSided());
    FaceRanges faces;
    for (std::int64_t roll = dice.least; roll <= dice.most; ++roll) {
        if ((roll % 2 != 0) == isOdd)
            faces << FaceRange{roll, roll};
    }
    return faces.isEmpty() ? std::nullopt : std::optional(faces);
}

/// Takes the tokens that follow an instruction, for as long as they read as the rows of its dice.
class RowCollector {
public:
    explicit RowCollector(RollList& list) : m_list(list) {}

    /// Returns false when the list is over.
    bool offer(const FaceToken& token)
    {
        const std::optional<FaceRanges> faces = facesOfToken(token, m_list.dice);
        if (!faces || (!m_list.marks.isEmpty() && token.start <= m_list.marks.last().end + 1))
            return true;
        if (faces->first() == FaceRange{}) {
            if (!m_otherwise && !m_list.marks.isEmpty() && token.atBoundary)
                m_otherwise = FaceMark{{token.start, token.end}, *faces};
            return true;
        }
        // After rows that begin with "If", a "3." is the next paragraph and not another row.
        if (m_isThreshold && token.beginsLine && token.separator == u'.' && !token.hasLead &&
            !m_covered.contains(extentOf({*faces}).first - 1))
            return false;
        std::set<std::int64_t> rolls = rollsOf(*faces);
        if (m_list.isComplete && !rolls.empty())
            return !token.atBoundary;
        if (!isRow(token, *faces, rolls))
            return !token.atBoundary || !isOneFace(*faces) || token.separator != u'.' || token.hasLead;
        if (m_list.marks.isEmpty()) {
            m_runsOn = token.separator.isNull() && token.beforeSmallLetter;
            m_isThreshold = token.leadsToJump && token.atBoundary;
            m_hasBrackets = token.separator == u')';
        }
        m_list.marks << FaceMark{{token.start, token.end}, *faces};
        m_otherwise.reset();
        m_covered.merge(rolls);
        const Dice& dice = m_list.dice;
        const std::int64_t count = dice.least == 11 && dice.most == 66 ? 36 : dice.most - dice.least + 1;
        m_list.isComplete = std::ssize(m_covered) >= count;
        return m_list.marks.size() < mostMarks;
    }

    void finish()
    {
        if (m_otherwise && !m_list.isComplete) {
            m_list.marks << *m_otherwise;
            m_list.isComplete = true;
        }
        if (m_list.marks.size() < (m_isThreshold && !m_list.isComplete ? 1 : 2)) {
            m_list.marks.clear();
            m_list.isComplete = false;
        }
    }

private:
    std::set<std::int64_t> rollsOf(const FaceRanges& faces) const
    {
        const Dice& dice = m_list.dice;
        std::set<std::int64_t> rolls;
        for (const FaceRange& range : faces) {
            const std::int64_t last =
                std::min({range.high.value_or(dice.most), dice.most, dice.least + 1000});
            for (std::int64_t roll = std::max(range.low.value_or(dice.least), dice.least); roll <= last;
                 ++roll) {
                if (dice.least != 11 || dice.most != 66 || (roll % 10 >= 1 && roll % 10 <= 6))
                    rolls.insert(roll);
            }
        }
        return rolls;
    }

    bool isRow(const FaceToken& token, const FaceRanges& faces, const std::set<std::int64_t>& rolls) const
    {
        const auto fresh =
            std::ranges::count_if(rolls, [this](auto roll) { return !m_covered.contains(roll); });
        const bool isPointed =
            QStringView(u"-:=").contains(token.separator) || (m_hasBrackets && token.separator == u')');
        const bool isSeveral = !isOneFace(faces);
        // Rows beyond the dice are there for modifiers.
        if (rolls.empty())
            return isSeveral && token.atBoundary && !m_list.marks.isEmpty() &&
                   (isPointed || !token.beforeSmallLetter);
        if (!token.atBoundary && !token.hasLead) {
            if (m_list.marks.isEmpty())
                return *rolls.begin() == m_list.dice.least && (isSeveral || isPointed);
            return fresh == std::ssize(rolls) &&
                   (isPointed || (isSeveral && (m_runsOn || !token.beforeSmallLetter)));
        }
        if (isSeveral)
            return token.atBoundary || fresh > 0;
        if (fresh == 0)
            return token.atBoundary && token.hasLead;
        const std::int64_t roll = *rolls.begin();
        if (token.hasLead || isPointed || roll == m_list.dice.least)
            return true;
        return m_covered.contains(roll - 1) || m_covered.contains(roll + 1) ||
               (!m_covered.empty() && !token.beforeSmallLetter);
    }

    RollList& m_list;
    std::set<std::int64_t> m_covered;
    std::optional<FaceMark> m_otherwise;
    bool m_isThreshold = false; ///< Its first row is a sentence such as "On 9 or more, go to 2".
    bool m_hasBrackets = false; ///< Its first row begins as "1)".
    bool m_runsOn = false; ///< Its rows have neither punctuation nor capitals: "1,6 neutral 2,5 friendly".
};

/// The lists after `index` are already known, so that one inside a row can be passed over.
void collectRows(QList<RollList>& lists, qsizetype index, const QList<FaceToken>& tokens)
{
    RollList& list = lists[index];
    RowCollector collector(list);
    qsizetype reached = list.end;
    qsizetype inner = index + 1;
    auto token = std::ranges::lower_bound(tokens, reached, {}, &FaceToken::start);
    for (qsizetype tried = 0; token != tokens.end() && tried < 4 * mostMarks; ++tried) {
        if (inner < lists.size() && lists[inner].start < token->start) {
            const RollList& other = lists[inner++];
            if (list.isComplete && !other.marks.isEmpty())
                break;
            if (list.marks.isEmpty() && !other.marks.isEmpty())
                return;
            if (other.isComplete && other.start >= reached) {
                reached = other.marks.last().end;
                token = std::ranges::lower_bound(tokens, reached, {}, &FaceToken::start);
            }
            continue;
        }
        if (token->start - reached > (list.marks.isEmpty() ? longestPreamble : longestRow) ||
            !collector.offer(*token))
            break;
        if (!list.marks.isEmpty())
            reached = std::max(reached, list.marks.last().end);
        ++token;
    }
    collector.finish();
}

} // namespace

QList<RollList> findRollLists(const QString& masked)
{
    QList<RollList> lists = findInstructions(masked);
    const QList<FaceToken> tokens = lists.isEmpty() ? QList<FaceToken>() : findFaceTokens(masked);
    for (qsizetype index = lists.size() - 1; index >= 0; --index)
        collectRows(lists, index, tokens);
    // A jump before a lone row belongs to a case that was not understood.
    lists.removeIf([&masked](const RollList& list) {
        return list.marks.isEmpty() ||
               (list.marks.size() == 1 &&
                TextRange{list.end, list.marks.first().start}.of(masked).contains(jumpMask));
    });
    return lists;
}

} // namespace clockmaker::importing
