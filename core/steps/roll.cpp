#include "core/steps/roll.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

std::int64_t faceValue(const QString& digits, bool zeroIsTen)
{
    if (digits == u"00")
        return 100;
    return digits == u"0" && zeroIsTen ? 10 : digits.toLongLong();
}

std::optional<FaceRange> parseRange(const QString& part, bool zeroIsTen)
{
    enum Group { Sign = 1, From, To, Up, Down };
    static const QRegularExpression pattern(
        R"(^([<>]=?|[≤≥])?\s*([-+]?\d{1,15})\s*)"
        R"((?:(?:-|to|\.\.)\s*([-+]?\d{1,15})|(\+|or more|or higher)|(-|or less|or lower))?$)");
    if (part == u"otherwise")
        return FaceRange{};
    const QRegularExpressionMatch match = pattern.match(part);
    if (!match.hasMatch())
        return std::nullopt;

    const QString sign = match.captured(Sign);
    const bool hasTail = match.lastCapturedIndex() > From;
    const std::int64_t from = faceValue(match.captured(From), zeroIsTen && !hasTail);
    if (!sign.isEmpty()) {
        if (hasTail)
            return std::nullopt;
        if (sign.startsWith(u'<') || sign == u"≤")
            return FaceRange{std::nullopt, sign == u"<" ? from - 1 : from};
        return FaceRange{sign == u">" ? from + 1 : from, std::nullopt};
    }
    if (match.hasCaptured(Up))
        return FaceRange{from, std::nullopt};
    if (match.hasCaptured(Down))
        return FaceRange{std::nullopt, from};
    const std::int64_t to = hasTail ? faceValue(match.captured(To), from > 0) : from;
    return to < from ? std::nullopt : std::optional(FaceRange{from, to});
}

} // namespace

std::optional<QList<FaceRange>> parseFaces(const QString& text, bool zeroIsTen)
{
    QString plain = text.toLower();
    for (const char16_t dash : {u'–', u'—', u'−', u'‐'})
        plain.replace(dash, u'-');

    QList<FaceRange> ranges;
    for (const QString& part : plain.split(u',')) {
        if (part.trimmed().isEmpty())
            continue;
        const std::optional<FaceRange> range = parseRange(part.simplified(), zeroIsTen);
        if (!range)
            return std::nullopt;
        ranges << *range;
    }
    return ranges;
}

std::optional<QList<FaceRange>> facesOf(const RollRule& rule, const Row& row, qsizetype column)
{
    const QString dice = rule.dice.text.trimmed().toLower();
    const bool plainTen = rule.modifiers.isEmpty() && (dice == u"d10" || dice == u"1d10");
    return parseFaces(row.faces.value(column).text, plainTen);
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
    static const QRegularExpression rangeDash(R"((?<=\d)\s*-\s*(?=\d))");
    QString label = faces.text.simplified();
    return label.replace(rangeDash, "–")
        .replace("otherwise", Tr::tr("otherwise"))
        .replace("or less", Tr::tr("or less"))
        .replace("or more", Tr::tr("or more"));
}

} // namespace clockmaker
