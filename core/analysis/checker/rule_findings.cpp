#include "core/analysis/checker/rule_findings.h"

#include "core/analysis/search/case_description.h"
#include "core/base/tr.h"
#include "core/engine/odds_limits.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

using engine::Fault;
using search::SilentFault;

/// The text that follows "In step 3,".
QString whatGoesWrong(const Design& design, const search::Counterexample& counterexample)
{
    const QString& name = counterexample.culprit;
    if (!counterexample.missingWay.isEmpty())
        return counterexample.missingWay;
    if (counterexample.silentFault == SilentFault::UnfoundRecord)
        return Tr::tr("a rule reads from “%1” when no record has been found for it").arg(name);
    if (const QString value = search::numberText(counterexample.value);
        counterexample.silentFault == SilentFault::OddsOutOfRange) {
        if (counterexample.value < 0)
            return Tr::tr("a chance, a weight or a number of copies comes to %1, which counts as 0")
                .arg(value);
        return counterexample.value > engine::largestWeight
                   ? Tr::tr("a chance or a weight comes to %1, which is too large to count in full")
                         .arg(value)
                   : Tr::tr("a chance comes to %1%, which counts as 100%").arg(value);
    }
    switch (counterexample.fault) {
    case Fault::NotInLookup:
        return Tr::tr("the look-up “%1” has nothing for %2")
            .arg(displayName(design.lookups.value(indexOfId(design.lookups, counterexample.part))), name);
    case Fault::NothingToChoose: return Tr::tr("no row can be chosen");
    case Fault::EmptyDeck: return Tr::tr("the deck “%1” is empty, with no cards to shuffle back").arg(name);
    case Fault::NoTopCard: return Tr::tr("a rule looks at the top card of “%1” when it is empty").arg(name);
    case Fault::BadCost: return Tr::tr("a link of “%1” has a cost that is none or below 0").arg(name);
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

/// The fault has a value only if it is the limit on all sheets together that was reached.
QString recordLimit(const search::Counterexample& counterexample)
{
    return counterexample.value > 0
               ? Tr::tr("All the sheets together hold at most %L1 values.").arg(counterexample.value)
               : Tr::tr("A sheet holds at most %L1 records or pairs.").arg(engine::maxRecords);
}

/// The text that follows "so".
QString whatMayBeMissed(const search::Hazard& hazard)
{
    if (hazard.silentFault == SilentFault::FailedCondition)
        return Tr::tr("a condition that cannot be worked out");
    if (hazard.silentFault == SilentFault::OddsOutOfRange)
        return Tr::tr("a chance, a weight or a number of copies that is out of range");
    switch (hazard.silentFault == SilentFault::UnfoundRecord ? Fault::NoValue : hazard.fault) {
    case Fault::NoRowForRoll: return Tr::tr("a roll with no row");
    case Fault::SeveralRowsForRoll: return Tr::tr("a roll with several rows");
    case Fault::NoColumn: return Tr::tr("a value with no column");
    case Fault::NotInLookup: return Tr::tr("a value that a look-up lacks");
    case Fault::NothingToChoose: return Tr::tr("a choice with no row on offer");
    case Fault::EmptyDeck: return Tr::tr("a draw from an empty deck");
    case Fault::NoTopCard: return Tr::tr("a look at the top of an empty deck");
    case Fault::BadCost: return Tr::tr("a link with a cost below 0");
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

Problem::Code codeOf(const search::Counterexample& counterexample)
{
    switch (counterexample.fault) {
    case Fault::Overflow:
    case Fault::TooManyRecords: return Problem::Code::OverLimit;
    case Fault::NothingToChoose:
    case Fault::EmptyDeck: return Problem::Code::DeadEnd;
    case Fault::NotInLookup: return Problem::Code::Gap;
    case Fault::NoTopCard: return Problem::Code::EmptyDeck;
    default: return counterexample.missingWay.isEmpty() ? Problem::Code::InvalidValue : Problem::Code::NoWay;
    }
}

} // namespace

Finding ruleFinding(const Design& design, const search::Counterexample& counterexample)
{
    const Step* step = findStep(design, counterexample.place.flow, counterexample.place.step);
    QString headline;
    if (counterexample.silentFault == SilentFault::FailedCondition)
        headline = Tr::tr(
            "Its condition cannot be worked out: it divides by zero, lacks a value or grows too large.");
    else if (step)
        headline = Tr::tr("In step %1, %2.").arg(step->label, whatGoesWrong(design, counterexample));
    else
        headline = Tr::tr("In the turn sequence, %1.").arg(whatGoesWrong(design, counterexample));
    QStringList detail;
    if (!counterexample.caseDescription.isEmpty())
        detail << Tr::tr("That happens when %1.").arg(counterexample.caseDescription);
    if (!counterexample.path.isEmpty())
        detail << Tr::tr("The way there is %1.").arg(counterexample.path);
    if (counterexample.fault == Fault::EmptyDeck)
        detail << Tr::tr("A Draw shuffles back only the pile that it draws to.");
    else if (counterexample.fault == Fault::NoTopCard)
        detail << Tr::tr("Looking at a deck does not shuffle any cards back.");
    else if (counterexample.fault == Fault::TooManyRecords)
        detail << recordLimit(counterexample);
    if (counterexample.silentFault == SilentFault::None)
        detail << Tr::tr("Play would stop there.");
    else if (counterexample.silentFault == SilentFault::FailedCondition)
        detail << Tr::tr("Play would take it for “no” without a word.");
    else if (counterexample.silentFault == SilentFault::UnfoundRecord)
        detail << Tr::tr("Play would go on without a word, and might take the wrong row.");
    else if (counterexample.silentFault == SilentFault::NoWay)
        detail << Tr::tr("The value that the rule sets would become none, and no rule tests for that.");
    else if (counterexample.silentFault == SilentFault::NeverAWay)
        detail << Tr::tr("So the rule always finds none.");

    const bool isWarning = counterexample.silentFault == SilentFault::OddsOutOfRange ||
                           counterexample.silentFault == SilentFault::NoWay ||
                           counterexample.silentFault == SilentFault::NeverAWay;
    Finding finding =
        makeFinding(codeOf(counterexample), isWarning ? Problem::Severity::Warning : Problem::Severity::Error,
                    counterexample.place, headline, detail.join(u' '));
    finding.namesItsPlace = counterexample.silentFault != SilentFault::FailedCondition;
    return finding;
}

Finding suspectedFaultFinding(const Design& design, const SuspectedFault& suspect)
{
    const Step* step = findStep(design, suspect.place.flow, suspect.place.step);
    const QString missed = whatMayBeMissed(suspect.hazard);
    return makeFinding(
        Problem::Code::SearchCutShort, Problem::Severity::Remark, suspect.place,
        Tr::tr("The search of play was cut short."),
        step ? Tr::tr("There are too many games to try them all, so %1 at step %2 may have been missed.")
                   .arg(missed, step->label)
             : Tr::tr("There are too many games to try them all, so %1 may have been missed.").arg(missed));
}

} // namespace clockmaker
