#include "core/analysis/checker/rule_findings.h"

#include "core/analysis/search/circumstances.h"
#include "core/base/tr.h"
#include "core/engine/odds_limits.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

using engine::Fault;
using search::Lapse;

/// The text that follows "In step 3,".
QString whatGoesWrong(const search::Sighting& sighting)
{
    const QString& name = sighting.culprit;
    if (sighting.lapse == Lapse::UnfoundRecord)
        return Tr::tr("a rule reads from “%1” when no record has been found for it").arg(name);
    if (const QString value = search::numberText(sighting.value); sighting.lapse == Lapse::OddsOutOfRange) {
        if (sighting.value < 0)
            return Tr::tr("a chance, a weight or a number of copies comes to %1, which counts as 0")
                .arg(value);
        return sighting.value > engine::largestWeight
                   ? Tr::tr("a chance or a weight comes to %1, which is too large to count in full")
                         .arg(value)
                   : Tr::tr("a chance comes to %1%, which counts as 100%").arg(value);
    }
    switch (sighting.fault) {
    case Fault::NothingToChoose: return Tr::tr("no row can be chosen");
    case Fault::EmptyDeck: return Tr::tr("the deck “%1” is empty, with no cards to shuffle back").arg(name);
    case Fault::CardNotInPile: return Tr::tr("the card to be moved is not in the pile “%1”").arg(name);
    case Fault::BadDice:
        return Tr::tr("“%1” has a number of dice or of sides that cannot be rolled").arg(name);
    case Fault::DivisionByZero: return Tr::tr("a rule divides by zero");
    case Fault::Overflow: return Tr::tr("a number grows past %L1").arg(engine::largestNumber);
    case Fault::TooManyRecords: return Tr::tr("the sheet “%1” has no room for another record").arg(name);
    default:
        return name.isEmpty() ? Tr::tr("a rule needs a number or a record, and has none")
                              : Tr::tr("a rule needs “%1” when nothing has been found for it").arg(name);
    }
}

/// The text that follows "so".
QString whatMayBeMissed(const search::Hazard& hazard)
{
    if (hazard.lapse == Lapse::FailedCondition)
        return Tr::tr("a condition that cannot be worked out");
    if (hazard.lapse == Lapse::OddsOutOfRange)
        return Tr::tr("a chance, a weight or a number of copies that is out of range");
    switch (hazard.lapse == Lapse::UnfoundRecord ? Fault::NoValue : hazard.fault) {
    case Fault::NoRowForRoll: return Tr::tr("a roll with no row");
    case Fault::SeveralRowsForRoll: return Tr::tr("a roll with several rows");
    case Fault::NoColumn: return Tr::tr("a value with no column");
    case Fault::NothingToChoose: return Tr::tr("a choice with no row on offer");
    case Fault::EmptyDeck: return Tr::tr("a draw from an empty deck");
    case Fault::CardNotInPile: return Tr::tr("a card that is not in its pile");
    case Fault::BadDice: return Tr::tr("dice that cannot be rolled");
    case Fault::DivisionByZero: return Tr::tr("a division by zero");
    case Fault::Overflow: return Tr::tr("a number that grows too large");
    case Fault::NoValue: return Tr::tr("a record or a number that is missing");
    case Fault::EndlessLoop: return Tr::tr("an endless loop");
    case Fault::TooManyTrails: return Tr::tr("too many trails or calls at once");
    case Fault::TooManyRecords: return Tr::tr("a sheet with too many records");
    default: return Tr::tr("a fault");
    }
}

} // namespace

Finding ruleFinding(const Design& design, const search::Sighting& sighting)
{
    const Step* step = findStep(design, sighting.place.flow, sighting.place.step);
    QString headline;
    if (sighting.lapse == Lapse::FailedCondition)
        headline = Tr::tr(
            "Its condition cannot be worked out: it divides by zero, lacks a value or grows too large.");
    else if (step)
        headline = Tr::tr("In step %1, %2.").arg(step->label, whatGoesWrong(sighting));
    else
        headline = Tr::tr("In the turn sequence, %1.").arg(whatGoesWrong(sighting));
    QStringList detail;
    if (!sighting.circumstances.isEmpty())
        detail << Tr::tr("That happens when %1.").arg(sighting.circumstances);
    if (!sighting.path.isEmpty())
        detail << Tr::tr("The way there is %1.").arg(sighting.path);
    if (sighting.fault == Fault::EmptyDeck)
        detail << Tr::tr("A Draw shuffles back only the pile that it draws to.");
    if (sighting.lapse == Lapse::None)
        detail << Tr::tr("Play would stop there.");
    else if (sighting.lapse == Lapse::FailedCondition)
        detail << Tr::tr("Play would take it for “no” without a word.");
    else if (sighting.lapse == Lapse::UnfoundRecord)
        detail << Tr::tr("Play would go on without a word, and might take the wrong row.");

    Problem::Code code = Problem::Code::InvalidValue;
    if (sighting.fault == Fault::Overflow || sighting.fault == Fault::TooManyRecords)
        code = Problem::Code::OverLimit;
    else if (sighting.fault == Fault::NothingToChoose || sighting.fault == Fault::EmptyDeck)
        code = Problem::Code::DeadEnd;
    Finding finding = makeFinding(
        code, sighting.lapse == Lapse::OddsOutOfRange ? Problem::Severity::Warning : Problem::Severity::Error,
        sighting.place, headline, detail.join(u' '));
    finding.namesItsPlace = sighting.lapse != Lapse::FailedCondition;
    return finding;
}

Finding suspicionFinding(const Design& design, const Suspicion& suspicion)
{
    const Step* step = findStep(design, suspicion.place.flow, suspicion.place.step);
    const QString missed = whatMayBeMissed(suspicion.hazard);
    return makeFinding(
        Problem::Code::SearchCutShort, Problem::Severity::Remark, suspicion.place,
        Tr::tr("The search of play was cut short."),
        step ? Tr::tr("There are too many games to try them all, so %1 at step %2 may have been missed.")
                   .arg(missed, step->label)
             : Tr::tr("There are too many games to try them all, so %1 may have been missed.").arg(missed));
}

} // namespace clockmaker
