#include "core/wording/titles.h"

#include "core/base/nouns.h"
#include "core/base/tr.h"
#include "core/wording/grammar.h"

namespace clockmaker {
namespace {

const Clock* clockCalled(const Design& design, const Name& name)
{
    if (name.isEmpty())
        return design.clocks.isEmpty() ? nullptr : &design.clocks.first();
    return findByName(design.clocks, name.text);
}

} // namespace

QString spokenName(const QString& name)
{
    return QString(name).replace(u'_', u' ');
}

QString turnWord(const Design& design, const Name& clock)
{
    if (const Clock* found = clockCalled(design, clock))
        return nounInSentence(displayName(*found));
    return clock.isEmpty() ? Tr::tr("turn") : spokenName(clock.text);
}

QString turnsWord(const Design& design, const Name& clock)
{
    if (clock.isEmpty() && design.clocks.isEmpty())
        return Tr::tr("turns");
    return grammar().plural(turnWord(design, clock));
}

QString listed(QStringList phrases)
{
    if (phrases.size() < 2)
        return phrases.value(0);
    const QString last = phrases.takeLast();
    return Tr::tr("%1 and %2").arg(phrases.join(", "), last);
}

} // namespace clockmaker
