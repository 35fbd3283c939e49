// The faces of a Roll step's rows.

#include "core/base/tr.h"
#include "core/steps/roll.h"
#include "core/wording/dice_phrases.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

QString valuedRangeWords(const FacePattern::Range& range, const QStringList& values, bool isBrief)
{
    const auto words = [&values](FacePattern::End end) {
        return values.value(end.value, QString::number(end.number));
    };
    const auto isStrict = [](FacePattern::End end) { return end.value >= 0 && end.number != 0; };
    const auto& [low, high] = range;
    if (low && high) {
        return words(*low) == words(*high) ? words(*low) : Tr::tr("%1 to %2").arg(words(*low), words(*high));
    }
    if (low)
        return (isStrict(*low) ? Tr::tr("more than %1") : Tr::tr("%1 or more")).arg(words(*low));
    if (!high)
        return Tr::tr("otherwise");
    if (isStrict(*high))
        return Tr::tr("less than %1").arg(words(*high));
    //: The highest roll that takes a row: "up to skill + 2".
    return (isBrief ? Tr::tr("up to %1", "a roll") : Tr::tr("%1 or less")).arg(words(*high));
}

/// With each range that carries on from the one before it made part of that one.
QList<FaceRange> joinedRanges(const QList<FaceRange>& ranges)
{
    QList<FaceRange> joined;
    for (const FaceRange& range : ranges) {
        const std::optional<std::int64_t> end = joined.isEmpty() ? std::nullopt : joined.last().high;
        if (end && range.low && *end < *range.low && *end + 1 == *range.low)
            joined.last().high = range.high;
        else
            joined << range;
    }
    return joined;
}

} // namespace

QString Wording::faces(const RollRule& roll, const Faces& faces) const
{
    const FacePattern pattern = parseFacePattern(faces.text).value_or(FacePattern{});
    const QList<FaceRange> ranges = pattern.with({});
    QString label = facesLabel(faces);
    if (!pattern.values.isEmpty()) {
        QStringList values;
        for (const Span& span : pattern.values)
            values << read({faces.text.mid(span.start, span.length)}, targetWords);
        QStringList parts;
        for (const FacePattern::Range& range : pattern.ranges)
            parts << valuedRangeWords(range, values, isBrief());
        return parts.join(Tr::tr(", "));
    }
    if (ranges.isEmpty() || ranges.contains(FaceRange{}))
        return label;
    if (const QList<FaceRange> joined = joinedRanges(ranges); isBrief() && joined != ranges)
        label = facesLabel(facesFrom(joined));
    if (roll.against) {
        const QString margin = marginWords(ranges.first(), sideName(roll, 0), sideName(roll, 1));
        return ranges.size() > 1 || margin.isEmpty() ? label : margin;
    }
    if (!roll.dice.text.contains(u"cs", Qt::CaseInsensitive))
        return label;
    if (const Resolved dice = resolve(roll.dice.text); !dice || !isPool(*dice))
        return label;
    if (isBrief() && roll.passing.isEmpty()) {
        //: So many dice are successes. %1 is a number or a range: "Pass 2".
        return Tr::tr("Pass %1").arg(label);
    }
    return ranges == QList<FaceRange>{{1, 1}} ? passesLabel(1, roll.passing)
                                              : passesLabel(label, roll.passing);
}

QString Wording::sideName(const RollRule& roll, int side) const
{
    const QString name =
        capitalised(text(side == 0 ? roll.side : roll.against.value_or(OpposingSide{}).name));
    if (!name.isEmpty())
        return name;
    return side == 0 ? Tr::tr("First side") : Tr::tr("Second side");
}

} // namespace clockmaker
