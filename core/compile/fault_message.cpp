#include "core/compile/fault_message.h"

#include "core/base/tr.h"
#include "core/compile/values.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

QString describeLoop(const CompiledDesign& compiled, const std::vector<engine::Site>& loop)
{
    constexpr qsizetype mostNamed = 12;
    QStringList steps;
    FlowId lastFlow;
    for (const engine::Site site : loop) {
        const Place& place = compiled.site(site).place;
        const Flow* flow = findById(compiled.design.flows, place.flow);
        if (!flow)
            continue;
        const QString label = targetLabel(*flow, {.step = place.step});
        const bool changesFlow = std::exchange(lastFlow, flow->id) != flow->id && !steps.isEmpty();
        steps << (changesFlow ? displayName(*flow) + u' ' + label : label);
    }
    steps.removeDuplicates();
    if (steps.isEmpty())
        return Tr::tr("It has been working far too long with no roll or question.");
    const QString round = steps.size() > mostNamed ? QString("…") : steps.first();
    return Tr::tr("It goes round %1 for ever, with no roll or question.")
        .arg((steps.mid(0, mostNamed) << round).join(" → "));
}

QString describeCause(const CompiledDesign& compiled, const engine::Frame& frame,
                      const std::vector<engine::Site>& loop)
{
    using engine::Fault;
    const SiteInfo& site = compiled.siteOf(frame);
    switch (frame.fault) {
    case Fault::BrokenRule:
    case Fault::BrokenJump: return site.source;
    case Fault::NoRowForRoll: return Tr::tr("No row covers a roll of %1.").arg(frame.faultValue);
    case Fault::SeveralRowsForRoll:
        return Tr::tr("More than one row covers a roll of %1.").arg(frame.faultValue);
    case Fault::NoColumn:
        return Tr::tr("The grid has no column for %1.")
            .arg(displayValue({compiled, compiled.program.initial, compiled.symbols.texts}, site.type,
                              frame.faultValue));
    case Fault::NotInLookup:
        return Tr::tr("The look-up “%1” has nothing for %2.")
            .arg(displayName(compiled.design.lookups.value(site.index)),
                 site.source.isEmpty()
                     ? displayValue({compiled, compiled.program.initial, compiled.symbols.texts}, site.type,
                                    frame.faultValue)
                     : site.source);
    case Fault::NothingToChoose: return Tr::tr("None of its rows can be chosen.");
    case Fault::EmptyDeck: return Tr::tr("The deck is empty, and there are no cards to shuffle back.");
    case Fault::NoTopCard:
        return Tr::tr("%1 has no cards left, so there is no top card to look at.")
            .arg(compiled.symbols.tables.value(site.type.index).title);
    case Fault::BadCost:
        return Tr::tr("A link of %1 has a cost that is none or below 0.")
            .arg(compiled.symbols.tables.value(site.type.index).title);
    case Fault::CardNotInPile: return Tr::tr("The card to be moved is not in that pile.");
    case Fault::BadDice:
        return Tr::tr("“%1” cannot be rolled: a roll has 0 to %2 dice, each with 1 to %3 sides.")
            .arg(site.source, QString::number(dice::maxCount), QString::number(dice::maxSides));
    case Fault::DivisionByZero: return Tr::tr("A rule divides by zero.");
    case Fault::Overflow: return Tr::tr("A number has grown past %L1.").arg(engine::largestNumber);
    case Fault::NoValue: return Tr::tr("A rule needs a number or a record, and has none.");
    case Fault::EndlessLoop: return describeLoop(compiled, loop);
    case Fault::TooManyTrails:
        return Tr::tr("More than %L1 trails and calls would be open at once.").arg(engine::maxFrames);
    case Fault::TooManyRecords:
        if (frame.faultValue > 0)
            return Tr::tr("The sheets cannot grow past %L1 cells in all.").arg(frame.faultValue);
        return Tr::tr("A sheet can have at most %L1 records or pairs.").arg(engine::maxRecords);
    case Fault::EndlessTriggers:
        return Tr::tr("Triggers fire each other for ever: “%1” keeps firing before its flow has ended.")
            .arg(site.source);
    case Fault::None: break;
    }
    return {};
}

} // namespace

QString faultMessage(const CompiledDesign& compiled, const engine::Frame& frame,
                     const std::vector<engine::Site>& loop)
{
    return Tr::tr("%1: %2").arg(describePlace(compiled.design, compiled.siteOf(frame).place),
                                describeCause(compiled, frame, loop));
}

QString discreetFaultMessage(const CompiledDesign& compiled, const engine::Frame& frame)
{
    using engine::Fault;
    const SiteInfo& site = compiled.siteOf(frame);
    QString cause;
    if (frame.fault == Fault::NoRowForRoll)
        cause = Tr::tr("No row covers the roll, whose total is hidden.");
    else if (frame.fault == Fault::SeveralRowsForRoll)
        cause = Tr::tr("More than one row covers the roll, whose total is hidden.");
    else if (frame.fault == Fault::NoColumn)
        cause = Tr::tr("The grid has no column for a hidden value.");
    else if (frame.fault == Fault::NotInLookup)
        cause = Tr::tr("A look-up has nothing for a hidden value.");
    else if (site.secret)
        cause = Tr::tr("A secret rule cannot be carried out. The checker, in Design, gives the cause.");
    else
        cause = describeCause(compiled, frame, {});
    Place place = site.place;
    place.row = site.secret ? RowId{} : place.row;
    return Tr::tr("%1: %2").arg(describePlace(compiled.design, place), cause);
}

} // namespace clockmaker
