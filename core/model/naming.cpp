#include "core/model/naming.h"

#include <algorithm>

namespace clockmaker {

QString uniqueName(const QString& wanted, const QStringList& taken, QChar separator)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + separator + QString::number(number);
    return name;
}

QString UniqueNames::take(const QString& wanted)
{
    QString name = wanted;
    while (m_taken.contains(name))
        name = wanted + m_separator + QString::number(++m_repeats[wanted] + 1);
    reserve(name);
    return name;
}

QString nextStepLabel(const Flow& flow)
{
    qint64 highest = 0;
    for (const Step& step : flow.steps) {
        highest = std::max<qint64>(highest, step.label.toInt());
        // A new step must not seem to be the one that a broken jump names.
        forEachJump(step, [&highest](const Jump& jump) {
            highest = std::max<qint64>(highest, jump.to.lost.toInt());
        });
    }
    return QString::number(highest + 1);
}

QString letterAt(qsizetype index)
{
    constexpr qsizetype alphabet = 26;
    const QChar last(static_cast<char16_t>(u'a' + (index % alphabet)));
    return index < alphabet ? QString(last) : letterAt((index / alphabet) - 1) + last;
}

QString nextRowLetter(const Step& step)
{
    qsizetype index = step.rows.size();
    while (std::ranges::find(step.rows, letterAt(index), &Row::letter) != step.rows.end())
        ++index;
    return letterAt(index);
}

} // namespace clockmaker
