// Reads and writes the text of faces. A running game needs none of this, only roll.cpp.

#include "core/base/tr.h"
#include "core/steps/roll.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

/// Takes the place of each value while the faces are read.
constexpr char16_t valueMark = u'\uFFFC';

std::int64_t faceValue(const QString& digits, bool zeroIsTen)
{
    if (digits == u"00")
        return 100;
    return digits == u"0" && zeroIsTen ? 10 : digits.toLongLong();
}

/// `values` counts those that have been met.
std::optional<FacePattern::Range> parseRange(const QString& part, bool zeroIsTen, int& values)
{
    using End = FacePattern::End;
    using Range = FacePattern::Range;
    enum Group { Sign = 1, From, To, Up, Down };
    static const QRegularExpression pattern(
        R"(^([<>]=?|[≤≥])?\s*([-+]?\d{1,15}|\x{FFFC})\s*)"
        R"((?:(?:-|to|\.\.)\s*([-+]?\d{1,15}|\x{FFFC})|(\+|or more|or higher)|(-|or less|or lower))?$)");
    if (part == u"otherwise")
        return Range{};
    const QRegularExpressionMatch match = pattern.match(part);
    if (!match.hasMatch())
        return std::nullopt;

    const auto endIn = [&](Group group, bool readsTen) {
        const QString written = match.captured(group);
        return written.front() == valueMark ? End{0, values++} : End{faceValue(written, readsTen)};
    };
    const QString sign = match.captured(Sign);
    const bool hasTail = match.lastCapturedIndex() > From;
    End from = endIn(From, zeroIsTen && !hasTail);
    if (!sign.isEmpty()) {
        if (hasTail)
            return std::nullopt;
        from.number += int{sign == u">"} - int{sign == u"<"};
        return sign.startsWith(u'<') || sign == u"≤" ? Range{std::nullopt, from} : Range{from, std::nullopt};
    }
    if (match.hasCaptured(Up))
        return Range{from, std::nullopt};
    if (match.hasCaptured(Down))
        return Range{std::nullopt, from};
    const End to = hasTail ? endIn(To, from.number > 0) : from;
    const bool isBackwards = from.value < 0 && to.value < 0 && to.number < from.number;
    return isBackwards ? std::nullopt : std::optional(Range{from, to});
}

/// The text with a mark for each pair of outer braces, whose contents are added to `values`.
QString withValuesMarked(const QString& text, QList<Span>& values)
{
    QString marked;
    int depth = 0;
    int start = 0;
    bool inQuotes = false;
    for (int index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        inQuotes = depth > 0 && inQuotes != (character == u'"');
        if (inQuotes)
            continue;
        if (character == u'{') {
            start = depth++ == 0 ? index + 1 : start;
        } else if (depth == 0) {
            marked += character;
        } else if (character == u'}' && --depth == 0) {
            values << Span{start, index - start};
            marked += valueMark;
        }
    }
    return depth == 0 ? marked : text;
}

std::optional<QList<FaceRange>> plainRanges(const std::optional<FacePattern>& pattern)
{
    return pattern && pattern->values.isEmpty() ? std::optional(pattern->with({})) : std::nullopt;
}

} // namespace

std::optional<FacePattern> parseFacePattern(const QString& text, bool zeroIsTen)
{
    if (text.contains(valueMark))
        return std::nullopt;
    FacePattern pattern;
    QString plain = (text.contains(u'{') ? withValuesMarked(text, pattern.values) : text).toLower();
    for (const char16_t dash : {u'–', u'—', u'−', u'‐'})
        plain.replace(dash, u'-');

    int values = 0;
    for (const QString& part : plain.split(u',')) {
        if (part.trimmed().isEmpty())
            continue;
        const std::optional<FacePattern::Range> range = parseRange(part.simplified(), zeroIsTen, values);
        if (!range)
            return std::nullopt;
        pattern.ranges << *range;
    }
    return pattern;
}

std::optional<QList<FaceRange>> parseFaces(const QString& text, bool zeroIsTen)
{
    return plainRanges(parseFacePattern(text, zeroIsTen));
}

std::optional<FacePattern> facePatternOf(const RollRule& rule, const Row& row, qsizetype column)
{
    const QString dice = rule.dice.text.trimmed().toLower();
    const bool plainTen = rule.modifiers.isEmpty() && !rule.against && (dice == u"d10" || dice == u"1d10");
    return parseFacePattern(row.faces.value(column).text, plainTen);
}

QStringList faceValuesOf(const Step& step, qsizetype column)
{
    QStringList values;
    for (const Row& row : step.rows) {
        for (const Faces& faces : column < 0 ? row.faces : row.faces.mid(column, 1)) {
            if (!faces.text.contains(u'{'))
                continue;
            const FacePattern pattern = parseFacePattern(faces.text).value_or(FacePattern{});
            for (const Span& value : pattern.values)
                values << faces.text.mid(value.start, value.length);
        }
    }
    values.removeDuplicates();
    return values;
}

std::optional<QList<FaceRange>> facesOf(const RollRule& rule, const Row& row, qsizetype column)
{
    return plainRanges(facePatternOf(rule, row, column));
}

Faces facesFrom(const QList<FaceRange>& ranges)
{
    QStringList parts;
    for (const auto& [low, high] : ranges) {
        if (!low)
            parts << (high ? QString::number(*high) + " or less" : QStringLiteral("otherwise"));
        else if (!high)
            parts << QString::number(*low) + u'+';
        else if (*low == *high)
            parts << QString::number(*low);
        else
            parts << QString::number(*low) + (*low < 0 ? " to " : "-") + QString::number(*high);
    }
    return {parts.join(", ")};
}

QString facesLabel(const Faces& faces)
{
    static const QRegularExpression rangeDash(R"((?<=[\d}])\s*-\s*(?=[\d{])(?![^{]*}))");
    QString label = faces.text.simplified();
    return label.replace(rangeDash, "–")
        .replace("otherwise", Tr::tr("otherwise"))
        .replace("or less", Tr::tr("or less"))
        .replace("or more", Tr::tr("or more"));
}

} // namespace clockmaker
