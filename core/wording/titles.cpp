#include "core/wording/titles.h"

#include "core/base/tr.h"

namespace clockmaker {
namespace {

const Clock* clockCalled(const Design& design, const Name& name)
{
    if (name.isEmpty())
        return design.clocks.isEmpty() ? nullptr : &design.clocks.first();
    return findByName(design.clocks, name.text);
}

/// A title with a capital only at its start ("He has a shot") has it for being a title, and loses it here.
QString midSentence(const Item& part)
{
    const QString title = spokenName(part);
    const QString rest = title.mid(1);
    return title.contains(u' ') && rest == rest.toLower() ? title.toLower() : title;
}

} // namespace

QString spokenName(const QString& name)
{
    return QString(name).replace(u'_', u' ');
}

QString spokenValueName(const Design& design, const Flow* flow, const QString& name)
{
    const Item* found = nullptr;
    const auto look = [&](const auto&... lists) { ((found = found ? found : findByName(lists, name)), ...); };
    if (flow)
        look(flow->parameters, flow->locals);
    look(design.settings, design.variables, design.formulas, design.questions, design.sheets, design.decks,
         design.clocks);
    return found ? midSentence(*found) : spokenColumnName(design, name);
}

QString spokenColumnName(const Design& design, const QString& name)
{
    for (const Sheet& sheet : design.sheets) {
        if (const Variable* column = findByName(sheet.columns, name))
            return midSentence(*column);
    }
    for (const Deck& deck : design.decks) {
        if (const Variable* column = findByName(deck.columns, name))
            return midSentence(*column);
    }
    return spokenName(name);
}

QString turnWord(const Design& design, const Name& clock)
{
    if (const Clock* found = clockCalled(design, clock))
        return spokenName(*found).toLower();
    return clock.isEmpty() ? Tr::tr("turn") : spokenName(clock.text);
}

QString turnsWord(const Design& design, const Name& clock)
{
    if (clock.isEmpty() && design.clocks.isEmpty())
        return Tr::tr("turns");
    //: The plural of the designer's own word for a turn, such as "move". Use plain %1 if no ending will do.
    return Tr::tr("%1s").arg(turnWord(design, clock));
}

QString listed(QStringList phrases)
{
    if (phrases.size() < 2)
        return phrases.value(0);
    const QString last = phrases.takeLast();
    return Tr::tr("%1 and %2").arg(phrases.join(", "), last);
}

} // namespace clockmaker
