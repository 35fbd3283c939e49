#include "core/formats/import/text/dice_words.h"

#include "core/expression/spelling.h"
#include "core/expression/text_template.h"
#include "core/formats/import/text/prose.h"

#include <array>

namespace clockmaker::importing {
namespace {

std::int64_t usualSidesFor(std::int64_t most)
{
    static constexpr std::array<std::int64_t, 10> usualSides{4, 6, 8, 10, 12, 20, 30, 100, 1000, 10'000};
    const auto* found = std::ranges::lower_bound(usualSides, most);
    return found == usualSides.end() ? most : *found;
}

Dice diceFrom(const QString& words)
{
    static const QRegularExpression parts(R"(^(\d*)d(\d+|%|av|f)([-+]\d+)?$)");
    const QRegularExpressionMatch match = parts.match(words.toLower().remove(u' '));
    const std::int64_t count = match.captured(1).isEmpty() ? 1 : match.captured(1).toInt();
    const std::int64_t modifier = match.captured(3).toInt();
    static const QHash<QString, Dice> special{{"%", {"100", 1, 100}},
                                              {"av", {"Av", 2, 5}},
                                              {"f", {"F", -1, 1}},
                                              {"66", {"66", 11, 66}},
                                              {"666", {"666", 111, 666}}};
    const QString sides = match.captured(2);
    const Dice one = special.value(sides, {sides, 1, sides.toInt()});
    return {(count == 1 ? QString() : match.captured(1)) + u'd' + one.text + match.captured(3),
            (count * one.least) + modifier, (count * one.most) + modifier};
}

/// Whether each end of the range is made of the digits of a D6.
bool readsAsDigits(const FaceRange& range)
{
    const QString digits = QString::number(range.low.value_or(1)) + QString::number(range.high.value_or(1));
    return std::ranges::all_of(digits, [](QChar digit) { return digit >= u'1' && digit <= u'6'; });
}

} // namespace

QRegularExpression dicePattern(QString pattern)
{
    const QString dice = R"((?<![\w])(?:[1-9]\d?)?d(?:[1-9]\d{0,3}(?!\w)|%|av\b|(?-i:(?<=d)F)\b))"
                         R"((?:(?: ?\+ ?|-)\d{1,3}(?![\w]|[-,]\d))?)";
    const QString item =
        R"((?:[<>]=? ?|[≤≥] ?)?\d{1,4}(?: {0,3}(?:-|to|bis|à|\.\.) {0,3}\d{1,4}(?![\w])|\+(?!\d)|)"
        R"( (?:or|and) (?:more|less|higher|lower|above|below|over|under|up)\b)?)";
    const QString faces =
        item + R"((?:(?:, ?(?:or |and )?| or | and | ?[&/] ?))" + item + R"((?![\w])){0,30})";
    return anyCase(pattern.replace("DICE", dice).replace("FACES", faces));
}

QList<Dice> diceNamedIn(const QString& words)
{
    static const QRegularExpression mention = dicePattern(R"(DICE|\bpercentile\b|\bpercentage dice\b)");
    QList<Dice> named;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : mention.globalMatch(scannable(words))) {
        const Dice dice =
            diceFrom(match.captured().startsWith(u'p', Qt::CaseInsensitive) ? "d100" : match.captured());
        if (!named.isEmpty() &&
            QStringView(words).mid(done, match.capturedStart() - done).trimmed() == u"+") {
            const Dice before = named.takeLast();
            named << Dice{before.text + u'+' + dice.text, before.least + dice.least, before.most + dice.most};
        } else {
            named << dice;
        }
        done = match.capturedEnd();
    }
    return named;
}

bool isDiceExpression(const QString& text)
{
    static const QRegularExpression allowed =
        anyCase(R"(^(?:[-+*/()\d ]|d(?:%|av|f|\(|\d++|\{[-\d, ]+\}))"
                R"((?:(?:k[hl]?|d[hl]|(?:ro|cs)[<>=]+|!!?(?:[<>]=?)?)\d*+){0,4}+){1,60}$)");
    return text.contains(u'd', Qt::CaseInsensitive) && text.contains(allowed) && !syntaxErrorIn(text);
}

QString dieWithSides(std::int64_t sides)
{
    return QString(sides == 66 || sides == 666 ? "d(%1)" : "d%1").arg(sides);
}

void makeEvenRoll(Step& step)
{
    step.rule = RollRule{.dice = {dieWithSides(step.rows.size())}};
    for (qsizetype index = 0; index < step.rows.size(); ++index)
        step.rows[index].faces = {Faces{QString::number(index + 1)}};
}

std::optional<FaceRanges> readFaces(const QString& words, bool zeroIsTen)
{
    static const QList<std::pair<QRegularExpression, QString>> spellings{
        {QRegularExpression(R"(^['=]?\x22?(.*?)\x22?[.:)]?$)"),
         "\\1"}, // A spreadsheet's guards against dates.
        {QRegularExpression(R"(^(-?\d+)\.0+$)"), "\\1"},
        {QRegularExpression(R"((?:or|and) (?:more|higher|above|over|up|greater)$)"), "+"},
        {QRegularExpression(R"((?:or|and) (?:less|lower|below|under|fewer)$)"), "or less"},
        {QRegularExpression(R"(^up to (\d+)$)"), "\\1 or less"},
        {QRegularExpression(R"(^(?:less|lower) than )"), "<"},
        {QRegularExpression(R"(^(?:more|higher|greater) than )"), ">"},
        {QRegularExpression(R"(^between (\d+) and )"), "\\1-"},
        {QRegularExpression(R"((?<=\d) (?:bis|à) (?=\d))"), "-"},
        {QRegularExpression(R"((?:, ?)?\b(?:or|and) (?=\d)|[&/;])"), ","},
        {QRegularExpression(R"((?<=\d) (?=\d))"), ","},
        {QRegularExpression(R"((?<=\d)--(?=\d)|~|…)"), "-"},
        {QRegularExpression(R"(^00+(?= ?-))"), "0"},
        {QRegularExpression(R"(\b000$)"), "1000"},
        {QRegularExpression(
             R"(^(?:(?:anything )?else|if not|other|any other(?: (?:number|score|roll|result))?)$)"),
         "otherwise"},
    };
    static const QRegularExpression tooLarge(R"(\d{7})");
    if (words.size() > 200)
        return std::nullopt;
    bool isNumber = false;
    if (const int number = words.toInt(&isNumber); isNumber && number > 0 && number < 1'000'000)
        return FaceRanges{{number, number}};
    QString plain = scannable(words.chopped(footnoteSignOf(words).size())).simplified().toLower();
    if (std::ranges::none_of(plain, [](QChar each) { return each.isDigit(); }) && plain.size() > 9 &&
        !plain.startsWith("any"))
        return std::nullopt;
    for (const auto& [spelling, usual] : spellings)
        plain.replace(spelling, usual);
    const std::optional<FaceRanges> faces =
        plain.contains(tooLarge) ? std::nullopt : parseFaces(plain, zeroIsTen);
    return faces && !faces->isEmpty() ? faces : std::nullopt;
}

bool isFaces(const QString& words)
{
    return readFaces(words).has_value();
}

QString footnoteSignOf(const QString& words)
{
    static const QRegularExpression sign(R"((?<=[\d+])(?:[*†‡¹²³⁴-⁹]{1,3}|\[\^\w{1,9}\])$)");
    return sign.match(words).captured();
}

void appendFaces(FaceRanges& faces, const FaceRanges& more)
{
    for (const FaceRange& range : more) {
        const bool followsOn = !faces.isEmpty() && range.low && faces.last().high == *range.low - 1;
        // A range that is open at both ends would mean "otherwise".
        if (followsOn && (faces.last().low || range.high))
            faces.last().high = range.high;
        else
            faces << range;
    }
}

bool isOneFace(const FaceRanges& faces)
{
    return faces.size() == 1 && faces.first().low && faces.first().low == faces.first().high;
}

std::pair<std::int64_t, std::int64_t> extentOf(const QList<FaceRanges>& rows)
{
    std::optional<std::pair<std::int64_t, std::int64_t>> extent;
    for (const FaceRanges& row : rows) {
        for (const FaceRange& range : row) {
            for (const std::optional<std::int64_t> face : {range.low, range.high}) {
                if (face)
                    extent = {std::min(*face, extent ? extent->first : *face),
                              std::max(*face, extent ? extent->second : *face)};
            }
        }
    }
    return extent.value_or(std::pair<std::int64_t, std::int64_t>(1, 6));
}

QStringList inferDice(const QList<FaceRanges>& rows)
{
    const auto [least, most] = extentOf(rows);
    FaceRanges ranges;
    for (const FaceRanges& row : rows)
        ranges << row;
    const bool openAbove = std::ranges::any_of(ranges, [](const FaceRange& range) { return !range.high; });
    const bool openBelow = std::ranges::any_of(ranges, [](const FaceRange& range) { return !range.low; });
    const QString usual = dieWithSides(usualSidesFor(std::max<std::int64_t>(most, openAbove ? 6 : 1)));
    if (least == 11 && most > 30 && most <= 66 && std::ranges::all_of(ranges, readsAsDigits))
        return {"d66"};
    if (least == 111 && most <= 666 && std::ranges::all_of(ranges, readsAsDigits))
        return {"d666"};
    if (openAbove || openBelow) {
        if (least >= 2 && most > 6 && most <= 13)
            return {"2d6", usual};
        return {least <= 1 && most == 7 ? "d6" : usual, usual};
    }
    if (least == 1) {
        // Ranges that stop just short of a common die more likely lack a face than use an unusual die.
        const bool nearlyUsual = (usualSidesFor(most) - most) * 6 <= usualSidesFor(most);
        if (nearlyUsual && !std::ranges::all_of(rows, isOneFace))
            return {usual, dieWithSides(most)};
        return {dieWithSides(most), usual};
    }
    const QString shifted =
        dieWithSides(most - least + 1) + (least > 0 ? "+" : "") + QString::number(least - 1);
    if (least >= 2 && least <= 10 && most % least == 0 && most / least >= 3)
        return {QString::number(least) + dieWithSides(most / least), usual, shifted};
    return least <= 0 ? QStringList{shifted} : QStringList{usual, shifted};
}

Text liveText(const QString& words)
{
    static const QRegularExpression dice = anyCase(
        R"((?<told>\b(?:roll|throw|cast|toss|re-?roll)\w{0,3} (?:an? |the |another |one )?|\b(?:an?|the|hex|square) )?)"
        R"((?<![\w/.=#-])(?<dice>(?:[1-9]\d?d[1-9]\d{0,2}|d(?:[23468]|10|12|20|100)))"
        R"((?: ?[x×*] ?[1-9]\d{0,4}(?:,000)?)?(?:(?: ?\+ ?|-)[1-9]\d{0,2})?)(?![\w]|,\d))");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : dice.globalMatch(scannable(words))) {
        if (match.hasCaptured(u"told"))
            continue;
        QString expression = match.captured("dice").toLower().remove(u' ').remove(u',');
        expression.replace(u'x', u'*').replace(u'×', u'*');
        text += literalText(words.mid(done, match.capturedStart() - done)).text + u'{' + expression + u'}';
        done = match.capturedEnd();
    }
    return {text + literalText(words.mid(done)).text};
}

} // namespace clockmaker::importing
