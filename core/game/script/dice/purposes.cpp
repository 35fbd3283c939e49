#include "core/game/script/dice/purposes.h"

#include "core/base/tr.h"
#include "core/expression/flow_names.h"
#include "core/expression/text_template.h"
#include "core/model/lookup.h"
#include "core/wording/grammar.h"

namespace clockmaker::game {
namespace {

/// What a row leads to, for one whose own words do not say it.
WrittenPurpose consequenceOf(const Wording& words, const Step& step, const Row& row)
{
    if (!row.effects.isEmpty())
        return effectPurpose(words, row.effects.first());
    if (!row.outcomes.isEmpty())
        return resultPurpose(humanised(row.outcomes.first()));
    const QList<Jump> jumps = allJumps(effectiveExit(step, row));
    if (jumps.isEmpty())
        return resultPurpose(step.title);
    // The card is headed by the question, which says more than where its answer leads.
    return step.title.endsWith(u'?') ? resultPurpose(Tr::tr("Yes")) : jumpPurpose(words, jumps.first());
}

/// Whether the row is one of several cases that each have their own chance of the same result. Its label then
/// names the case.
bool isOneOfCases(const Step& step, const Row& row)
{
    const auto isLike = [&row](const Row& other) {
        return !other.percent.isEmpty() && other.text.isEmpty() && other.effects == row.effects &&
               other.exit == row.exit && other.outcomes == row.outcomes && other.value == row.value;
    };
    return isLike(row) && !(row.effects.isEmpty() && row.exit.jumps.isEmpty()) &&
           std::ranges::count_if(step.rows, isLike) > 1;
}

} // namespace

WrittenPurpose phrasePurpose(const QString& phrase)
{
    return {DicePurpose::Kind::Phrase, literalText(phrase)};
}

WrittenPurpose actionPurpose(const QString& action)
{
    return {DicePurpose::Kind::Action, literalText(action)};
}

WrittenPurpose resultPurpose(const QString& name)
{
    return name.isEmpty() ? WrittenPurpose{} : WrittenPurpose{DicePurpose::Kind::Result, literalText(name)};
}

QString nounOfValue(const QString& words, bool isNumber)
{
    return grammar().definite(isNumber ? grammar().asQuantity(words) : words);
}

QString nounOfTarget(const Wording& words, const QString& target)
{
    const Resolved stored = words.resolve(target);
    return stored ? nounOfValue(words.meaningOf(*stored).words, stored->type == numberType) : orBlank({});
}

QString ownerOfTarget(const Wording& words, const QString& target)
{
    const Resolved stored = words.resolve(target);
    if (!stored || stored->refers.kind != Reference::Kind::Column)
        return {};
    if (stored->kind != Syntax::Kind::Member)
        return stored->refers.local ? stored->refers.local->name : QString();
    const Span record = stored->operands.front().span;
    return target.mid(record.start, record.length);
}

WrittenPurpose settingPurpose(const Wording& words, const QString& target)
{
    if (const Resolved stored = words.resolve(target); stored && stored->type == yesNoType)
        return resultPurpose(capitalised(words.meaningOf(*stored).words));
    //: Follows the name of some dice, as do the like phrases: "D6 for the number of shells".
    return phrasePurpose(Tr::tr("for %1", "what dice decide").arg(nounOfTarget(words, target)));
}

WrittenPurpose jumpPurpose(const Wording& words, const Jump& jump)
{
    const QString title = titleOfTarget(words, jump.to);
    if (title.isEmpty())
        return actionPurpose(words.jump({.to = jump.to}));
    //: %1 is the title of a step.
    return actionPurpose((title.endsWith(u'?') ? Tr::tr("ask “%1”") : Tr::tr("go to “%1”")).arg(title));
}

WrittenPurpose effectPurpose(const Wording& words, const Effect& effect)
{
    if (const auto* run = std::get_if<RunFlow>(&effect.operation))
        return resultPurpose(words.flowTitle(run->flow));
    Effect bare{effect.operation, {}};
    if (auto* record = std::get_if<clockmaker::AddRecord>(&bare.operation))
        *record = clockmaker::AddRecord{.sheet = record->sheet};
    const QString action = words.effect(bare);
    if (const Expression* target = footprintOf(effect).changes; target && action.contains(u'('))
        return actionPurpose(Tr::tr("change %1").arg(nounOfTarget(words, target->text)));
    return actionPurpose(action);
}

WrittenPurpose rowPurpose(const Wording& words, const Step& step, const Row& row)
{
    if (isOneOfCases(step, row) || (row.label.isEmpty() && row.text.isEmpty()))
        return consequenceOf(words, step, row);
    return {DicePurpose::Kind::Result, row.label.isEmpty() ? row.text : Text{row.label}};
}

QString titleOfTarget(const Wording& words, const Target& target)
{
    const FlowNames* names = words.scope().flowNames();
    const Step* step = names ? findById(names->flow().steps, target.step) : nullptr;
    if (!step)
        return {};
    const Row* row = findById(step->rows, target.row);
    return row && !row->label.isEmpty() && !row->label.contains(u'{') ? row->label : step->title;
}

} // namespace clockmaker::game
