#include "core/wording/step_describer.h"

#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/steps/step_kind.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/loop_wording.h"
#include "core/wording/repetition.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

using Selection = RuleDescription::Selection;

TextDescription describeText(const Wording& words, const Text& text)
{
    TextDescription described{words.text(text)};
    if (!text.text.contains(u'{'))
        return described;
    described.hasBlanks = described.words.count(u'[') > text.text.count(u'[');
    for (const TextPiece& piece : splitText(text)) {
        if (piece.kind == TextPiece::Kind::StepLabel)
            described.citedSteps << piece.text;
        // Other values show their own names.
        if (!piece.name.isEmpty() && words.isFigures({piece.text})) {
            //: "Note the result of D6 × 8 as “warriors”."
            described.namedRolls << Tr::tr("Note the result of %1 as “%2”.")
                                        .arg(words.value({piece.text}), spokenName(piece.name));
        }
    }
    return described;
}

QList<EffectDescription> describeEffects(const Wording& words, const QList<Effect>& effects)
{
    QList<EffectDescription> described;
    for (const Effect& effect : effects) {
        const RunFlow* run = footprintOf(effect).runs;
        described << EffectDescription{words.effect(effect), effect.when, run ? run->flow : Name(),
                                       run != nullptr, run && run->alongside};
    }
    return described;
}

/// Without the deciding fields that the step's kind ignores.
Row asDecided(const Step& step, Row row)
{
    const RowFields fields = kindInfo(step.kind()).rowFields;
    const auto keep = [fields]<class T>(RowField field, T& value) {
        if (!fields.testFlag(field))
            value = T();
    };
    keep(RowField::When, row.when);
    keep(RowField::Percent, row.percent);
    keep(RowField::ReadOn, row.readOn);
    keep(RowField::RollAgain, row.rollAgain);
    keep(RowField::Faces, row.faces);
    keep(RowField::Weight, row.weight);
    keep(RowField::Fallback, row.fallback);
    keep(RowField::Confirm, row.confirm);
    return row;
}

/// The `Smoke` of `card = Smoke`, where `name` is `card`. Empty for any other condition.
QString nameEqualTo(const Resolved& test, const QString& name)
{
    const bool isOfName = test && test->is(Syntax::Operator::Equal) &&
                          test->operands[0].kind == Syntax::Kind::Name && test->operands[0].name == name;
    return isOfName && test->operands[1].kind != Syntax::Kind::Member ? test->operands[1].name : QString();
}

QString facesOfRow(const Wording& words, const Step& step, const Faces& faces)
{
    const auto* roll = std::get_if<RollRule>(&step.rule);
    return roll && !faces.isEmpty() ? words.faces(*roll, faces) : QString();
}

/// `words` are those of the step's rows, and `row` is asDecided().
QString testOfRow(const Wording& words, const RuleDescription& rule, const Step& step, const Row& row)
{
    if (rule.selection == Selection::ByFaces) {
        QStringList columns;
        for (const Faces& faces : row.faces)
            columns << (faces.isEmpty() ? QStringLiteral("–") : facesOfRow(words, step, faces));
        return columns.join(" | ");
    }
    QString test = words.condition(row.when);
    if (const QString often = words.frequency(row.percent); !often.isEmpty()) {
        //: A condition, and the chance that it is obeyed: "if he has a shot, and then only 60% of the time".
        test = test.isEmpty() ? often : Tr::tr("%1, and then only %2").arg(test, often);
    }
    if (rule.selection != Selection::FirstThatHolds)
        return test;

    // That something was found goes without saying, but for a row with no condition beside a fallback.
    QString finding = row.fallback ? rule.ifNotFound : QString();
    if (!row.fallback && row.when.isEmpty() && std::ranges::any_of(step.rows, &Row::fallback))
        finding = rule.ifFound;
    if (!test.isEmpty())
        return finding.isEmpty() ? test : Tr::tr("%1, and %2").arg(finding, test);
    const auto first = std::ranges::find_if(
        step.rows, [&](const Row& each) { return finding.isEmpty() || each.fallback == row.fallback; });
    if (first != step.rows.end() && first->id == row.id)
        return finding.isEmpty() ? Tr::tr("always") : finding;
    //: "otherwise, if none is found"
    return finding.isEmpty() ? Tr::tr("otherwise") : Tr::tr("otherwise, %1").arg(finding);
}

QString openingOfRow(const Wording& words, const RuleDescription& rule, const Row& row, QString test)
{
    if (rule.selection == Selection::ByFaces)
        return {};
    if (rule.selection == Selection::ByChoice && !test.isEmpty()) {
        //: A choice that is not always open. %1 is a condition: "only if the man is loaded".
        test = Tr::tr("only %1").arg(test);
    }
    if (rule.isWeighted && !row.weight.isEmpty())
        test += u' ' + Tr::tr("(weight %1)").arg(words.expression(row.weight));
    return test.trimmed();
}

} // namespace

QList<JumpDescription> ExitDescription::allJumps() const
{
    QList<JumpDescription> all;
    for (const WaitDescription& wait : waits)
        all += wait.jumps;
    return all + jumps;
}

ExitDescription ExitDescription::completed() const
{
    const auto mayTakeNone = [](const QList<JumpDescription>& some) {
        return std::ranges::none_of(some, &QString::isEmpty, &JumpDescription::condition);
    };
    const bool usesJumps = waits.isEmpty() || std::ranges::any_of(waits, &QList<JumpDescription>::isEmpty,
                                                                  &WaitDescription::jumps);
    ExitDescription whole = *this;
    whole.end = end || (endsPass && usesJumps && mayTakeNone(jumps));
    return whole;
}

const RowDescription* StepDescription::onlyRow() const
{
    return rule.selection == Selection::OnlyRow && rows.size() == 1 ? &rows.first() : nullptr;
}

StepDescription StepDescriber::describe(const Step& step) const
{
    const Wording words = m_words.inStep(step.id);
    const Wording rowWords = m_words.inRowsOf(step);
    LoopDescription loop;
    ExitDescription blank{.ending = Tr::tr("end"), .briefEnding = Tr::tr("end")};
    const FlowNames* names = m_words.scope().flowNames();
    if (const Step* each = names ? names->loops().ownerOf(step.id) : nullptr) {
        const LoopWords around = loopWords(m_words.inStep(each->id), *each);
        loop = {each->id, each->label, around.title};
        blank = {.endsPass = true, .each = each->id, .ending = around.goBack, .briefEnding = around.next};
    }
    StepDescription described{.id = step.id,
                              .kind = step.kind(),
                              .label = step.label,
                              .title = step.title,
                              .heading = stepHeading(m_words, step),
                              .badge = kindInfo(step.kind()).badge(step),
                              .loop = loop,
                              .isSecret = step.secret,
                              .isBookkeeping = step.bookkeeping,
                              .summary = step.summary,
                              .text = describeText(words, step.text),
                              .effects = describeEffects(words, step.effects),
                              .note = step.note,
                              .rule = describeRule(words, step),
                              .sharedExit = describeExit(rowWords, step.exit, blank)};
    if (const auto* each = std::get_if<EachRule>(&step.rule))
        described.rule.body =
            describeJumps(each->among.sheet.isEmpty() ? words : words.searching(each->among), each->body);
    described.rows.reserve(step.rows.size());
    for (const Row& row : step.rows)
        described.rows << describeRow(rowWords, step, asDecided(step, row), described);
    described.mayTakeNoRow = kindInfo(step.kind()).testsRows() && mayFallThrough(step);
    return described;
}

const Step* StepDescriber::find(StepId id) const
{
    // An index costs more than the few searches that one step needs.
    constexpr int mostSearches = 16;
    if (m_searches < mostSearches) {
        ++m_searches;
        return findById(m_flow.steps, id);
    }
    if (m_steps.isEmpty()) {
        m_steps.reserve(m_flow.steps.size());
        for (const Step& step : m_flow.steps)
            m_steps.insert(step.id, &step);
    }
    return m_steps.value(id);
}

QList<JumpDescription> StepDescriber::describeJumps(const Wording& words, const QList<Jump>& jumps) const
{
    QList<JumpDescription> described;
    for (const Jump& jump : jumps) {
        const Step* step = find(jump.to.step);
        described << JumpDescription{
            jump.to, targetLabel(step, jump.to), !step, words.condition(jump.when), jump.when, jump.arrow};
    }
    return described;
}

ExitDescription StepDescriber::describeExit(const Wording& words, const Exit& exit,
                                            ExitDescription blank) const
{
    blank.jumps = describeJumps(words, exit.jumps);
    blank.end = exit.end;
    blank.waits.clear();
    for (const Wait& wait : exit.waits)
        blank.waits << WaitDescription{words.wait(wait), words.shortWait(wait),
                                       describeJumps(words, wait.jumps)};
    return blank;
}

void StepDescriber::describeWaysOn(RowDescription& described, const Wording& words, const Step& step,
                                   const Row& row, const StepDescription& above) const
{
    described.ownExit = describeExit(words, row.exit, above.sharedExit);
    described.otherwise = describeJumps(words, elseJumps(step, row));
    if (row.readOn || row.rollAgain)
        return;
    const Exit taken = effectiveExit(step, row);
    if (taken == row.exit)
        described.exit = described.ownExit;
    else
        described.exit = taken == step.exit ? above.sharedExit : describeExit(words, taken, above.sharedExit);
    described.exit = described.exit.completed();
}

RowDescription StepDescriber::describeRow(const Wording& words, const Step& step, const Row& row,
                                          const StepDescription& above) const
{
    const RuleDescription& rule = above.rule;
    RowDescription described{.id = row.id,
                             .letter = row.letter,
                             .label = words.rowLabel(row),
                             .test = testOfRow(words, rule, step, row),
                             .isConditional = !row.when.isEmpty() || !row.percent.isEmpty(),
                             .when = row.when,
                             .writtenFaces = row.faces,
                             .isFallback = row.fallback,
                             .isFinal = (row.percent.isEmpty() || !row.otherwise.isEmpty()) && !row.readOn &&
                                        !row.fallback,
                             .text = describeText(words, row.text),
                             .effects = describeEffects(words, row.effects),
                             .note = row.note,
                             .readsOn = row.readOn,
                             .rollsAgain = row.rollAgain,
                             .needsConfirming = row.confirm};
    describeWaysOn(described, words, step, row, above);
    for (const Faces& faces : row.faces)
        described.faces << facesOfRow(words, step, faces);
    if (!step.gives.isEmpty() && !row.value.isEmpty()) {
        described.value = words.value(row.value);
        described.giving = words.giving(step.gives, row.value);
    }
    if (!rule.cardName.isEmpty())
        described.card = nameEqualTo(words.resolve(row.when.text), rule.cardName);
    for (const QString& tag : row.outcomes)
        described.outcomes << OutcomeDescription{
            tag, spokenOutcome(tag), m_words.value({u'"' + tag + u'"'}) == Tr::tr("“%1”").arg(row.label)};

    const auto givesTest = [&](const QString& said) {
        return rule.rowsAnswerStep && wordsGiveTest(said, words, step, row);
    };
    const bool labelIsTest = (!row.label.isEmpty() && described.card == row.label) ||
                             (rule.rowsAnswerStep && labelAnswersStep(words, step, row));
    described.labelGivesTest = labelIsTest || givesTest(row.label);
    if (!labelIsTest && !givesTest(described.text.words))
        described.opening = openingOfRow(words, rule, row, described.test);

    const bool onlyLeadsOn =
        row.text.isEmpty() && row.effects.isEmpty() && described.giving.isEmpty() && row.outcomes.isEmpty();
    if (onlyLeadsOn && !described.otherwise.isEmpty() && described.exit.waits.isEmpty() &&
        !described.exit.jumps.isEmpty() &&
        std::ranges::all_of(described.allJumps(), &QString::isEmpty, &JumpDescription::condition)) {
        described.chance = words.frequency(row.percent);
        described.opening = words.condition(row.when);
    }
    if (const auto* each = std::get_if<EachRule>(&step.rule);
        each && !each->body.isEmpty() && !(onlyLeadsOn && described.exit.isEmpty()))
        described.opening = loopWords(words, step).afterLast;
    return described;
}

QString Wording::rowTest(const Step& step, const Row& row) const
{
    return testOfRow(inRowsOf(step), describeRule(inStep(step.id), step), step, asDecided(step, row));
}

QString Wording::rowCaption(const Step& step, const Row& row) const
{
    const Wording words = inRowsOf(step);
    if (!row.label.isEmpty())
        return words.rowLabel(row);
    if (!row.text.isEmpty())
        return words.text(row.text).simplified();
    if (const Row decided = asDecided(step, row); decided.faces.isEmpty()) {
        if (const QString test = rowTest(step, decided); !test.isEmpty())
            return capitalised(test);
    }
    if (!step.gives.isEmpty() && !row.value.isEmpty())
        return capitalised(words.value(row.value));
    if (rollsAgain(step, row) && row.effects.isEmpty())
        return Tr::tr("Roll again");
    return row.effects.isEmpty() ? humanised(row.outcomes.value(0))
                                 : capitalised(words.effect(row.effects.first()));
}

} // namespace clockmaker
