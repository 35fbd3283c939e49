#include "core/render/print/chart/content/step_plan.h"

#include "core/base/tr.h"
#include "core/model/folded_flows.h"
#include "core/model/lookup.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/row_logic.h"
#include "core/render/print/chart/content/ways.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype mostFoldedWords = 40;
constexpr int deepestFold = 2;

bool endsTheGame(const Effect& effect)
{
    return effect.when.isEmpty() && effect.each.isEmpty() && footprintOf(effect).endsGame;
}

class StepPlanner {
public:
    StepPlanner(const PrintedDesign& printedDesign, const ChartWording& wording, const Step& step,
                ToldRules& told, int depth)
        : m_printed(printedDesign), m_wording(wording), m_step(step), m_told(told), m_depth(depth)
    {}

    StepPlan plan() const
    {
        StepPlan plan{.flow = &m_wording.flow(), .step = &m_step, .words = m_wording.wordsOf(m_step)};
        m_told.steps << m_step.id;

        const auto* each = std::get_if<EachRule>(&m_step.rule);
        plan.hasNoPass = each && makesNoPass(*each);
        if (plan.hasNoPass) {
            plan.words.title.text.clear();
            plan.words.title.footnote.clear();
            plan.words.items.clear();
            if (m_step.effects.isEmpty())
                plan.words.lead = {};
        }

        Branch entry{.result = plan.words.lead};
        addEffects(entry, nullptr);
        plan.words.lead = entry.result;
        plan.calls = entry.calls;
        if (each && !plan.hasNoPass) {
            plan.pass.ways = waysOf(m_wording, m_step, each->body);
            if (each->body.isEmpty() && !each->run.flow.isEmpty())
                addCall(plan.pass, Effect{.operation = each->run}, each->run, {});
        }

        QList<RowWords> rows = std::exchange(plan.words.rows, {});
        if (rows.isEmpty() && kindInfo(m_step.kind()).hasOneRow && !m_step.rows.isEmpty())
            rows << RowWords{.row = &m_step.rows.first()};
        for (const RowWords& row : std::as_const(rows))
            plan.rows << planOf(row, plan);
        completeRows(plan);
        if (m_step.kind() == kindOf<SayRule> && !m_printed.isJumpedTo(plan.rows.first().place.row) &&
            (plan.calls.isEmpty() || plan.rows.first().branch.result.isEmpty())) {
            QList<FlowCall>& calls = plan.rows.first().branch.calls;
            calls = std::exchange(plan.calls, {}) + calls;
        }
        if (entry.endsGame) {
            for (RowPlan& row : plan.rows) {
                row.branch.ways.clear();
                row.branch.endsGame = true;
            }
        }
        return plan;
    }

private:
    bool makesNoPass(const EachRule& each) const
    {
        const auto isNought = [this](const Expression& count) {
            return !count.isEmpty() && m_wording.settled(m_step, {u'(' + count.text + ") <= 0"}) == true;
        };
        if (each.among.sheet.isEmpty())
            return isNought(each.times);
        return isNought(each.upTo) || m_wording.settled(m_step, each.among.filter) == false;
    }

    RowPlan planOf(const RowWords& words, const StepPlan& plan) const
    {
        const Row& row = *words.row;
        const bool isUnsaid = words.when.isOwn && words.when.isEmpty();
        RowPlan result{.row = &row,
                       .place = {plan.flow->id, m_step.id, row.id},
                       .when = words.when,
                       .chance = words.chance,
                       .cells = words.cells,
                       .isConditional = m_step.uses(RowField::When) && !row.when.isEmpty() && !isUnsaid &&
                                        m_wording.settled(m_step, row.when) != true,
                       .branch = {.result = words.result}};
        if (!row.paper->isLeftOut) {
            m_told.rows << row.id;
            addEffects(result.branch, &row);
        }
        if (const QList<Jump> jumps = elseJumps(m_step, row); !jumps.isEmpty() && !words.chance.isEmpty())
            result.otherwise = waysOf(m_wording, m_step, jumps);

        if (result.branch.endsGame)
            return result;
        if (readsOn(m_step, row)) {
            result.then = RowPlan::Then::ReadOn;
        } else if (rollsAgain(m_step, row)) {
            result.then = RowPlan::Then::RollAgain;
        } else {
            const bool speaksForRow = m_step.rows.size() == 1 && plan.words.next.isOwn;
            const bool hasOwnWait =
                words.next.isOwn || (!speaksForRow && (!row.exit.waits.isEmpty() || row.exit.end));
            result.branch.ways = waysOf(m_wording, m_step, effectiveExit(m_step, row),
                                        hasOwnWait ? words.next : plan.words.next);
        }
        return result;
    }

    /// Adds a row for the trail that obeys none, if there can be one.
    void completeRows(StepPlan& plan) const
    {
        QList<RowPlan>& rows = plan.rows;
        if (m_step.kind() == kindOf<CheckRule> && rows.size() == 2 && rows[0].chance.isEmpty() &&
            rows[0].then == RowPlan::Then::Leave && areOpposites(m_printed, *rows[0].row, *rows[1].row))
            rows[1].isConditional = false;

        const auto isCovered = [&rows](bool isFallback) {
            return std::ranges::any_of(rows, [isFallback](const RowPlan& row) {
                return row.isFallback() == isFallback && !row.isConditional &&
                       row.then == RowPlan::Then::Leave && (row.chance.isEmpty() || row.otherwise);
            });
        };
        const StepKindInfo& kind = kindInfo(m_step.kind());
        const bool hasFallbacks =
            kind.uses(RowField::Fallback) && std::ranges::any_of(rows, &RowPlan::isFallback);
        const bool mayFallThrough =
            kind.testsRows() && (!isCovered(false) || (hasFallbacks && !isCovered(true)));
        if (mayFallThrough || rows.isEmpty()) {
            rows << RowPlan{.place = plan.place(),
                            .branch = {.ways = waysOf(m_wording, m_step, m_step.exit, plan.words.next)}};
        }
    }

    /// Those of the step itself if `row` is null.
    void addEffects(Branch& branch, const Row* row) const
    {
        const QList<Effect>& effects = row ? row->effects : m_step.effects;
        const bool isGenerated = !branch.result.isOwn && !branch.result.isEmpty() && !isSummedUp();
        for (qsizetype i = 0; i < effects.size(); ++i) {
            const Effect& effect = effects[i];
            branch.endsGame = branch.endsGame || endsTheGame(effect);
            const auto* run = std::get_if<RunFlow>(&effect.operation);
            if (run && (effect.when.isEmpty() || m_wording.settled(m_step, effect.when) != false)) {
                addCall(branch, effect, *run,
                        isGenerated
                            ? orderOfCall(m_printed, m_wording.flow(), m_step, row, i, branch.result.text)
                            : CallOrder());
            }
        }
    }

    void addCall(Branch& branch, const Effect& effect, const RunFlow& run, const CallOrder& order) const
    {
        const Flow* callee = m_printed.words().flowNamed(run.flow);
        if (!callee) {
            const QString missing = run.flow.isEmpty()
                                        ? Tr::tr("the flow to run is missing")
                                        : Tr::tr("run “%1”, which is missing").arg(humanised(run.flow.text));
            addSentence(branch.result.text, plainWords(missing));
            return;
        }
        if (callee->paper->isLeftOut || callee->steps.isEmpty())
            return;

        const bool isOnce = effect.each.isEmpty() && effect.times.isEmpty() &&
                            (effect.when.isEmpty() || m_wording.settled(m_step, effect.when) == true);
        // Words that were folded in after a citation would be read before it.
        std::optional<Branch> folded =
            branch.calls.isEmpty() || branch.result.isOwn ? fold(run, *callee) : std::nullopt;
        if (!folded) {
            branch.calls << FlowCall{callee,
                                     &m_step,
                                     &run,
                                     m_wording.termsOf(m_step, effect),
                                     termsInPlace(effect),
                                     isOnce,
                                     order,
                                     m_wording.footnoteOf(m_step, effect)};
            return;
        }
        branch.endsGame = branch.endsGame || (isOnce && folded->endsGame);
        if (branch.result.isOwn || isSummedUp() || folded->result.isEmpty())
            return;
        if (const QString terms = isOnce ? QString() : termsInPlace(effect); !terms.isEmpty())
            folded->result.text.prepend({Tr::tr("%1:").arg(terms) + u' '});
        if (!order.deadline.isEmpty())
            folded->result.text.prepend({Tr::tr("%1:").arg(order.deadline) + u' '});
        if (order.isFirst)
            addOpening(branch.result.text, withCapital(folded->result.text));
        addSentence(branch.result, folded->result);
    }

    QString termsInPlace(Effect call) const
    {
        std::get<RunFlow>(call.operation).subject = {};
        return m_wording.termsOf(m_step, call, true);
    }

    /// Whether the designer has given words that stand for all that the step does.
    bool isSummedUp() const
    {
        return (m_step.paper->result && m_step.rows.size() == 1) ||
               (m_step.bookkeeping && !m_step.summary.isEmpty() && !m_printed.settings().bookkeeping);
    }

    /// All that the flow does, if that is a few words with no decision in them.
    std::optional<Branch> fold(const RunFlow& run, const Flow& callee) const
    {
        if (m_depth == deepestFold || callee.steps.size() > mostStepsFolded || &callee == &m_wording.flow())
            return {};
        const ChartWording wording = m_wording.calledBy(m_step, run, callee);
        ToldRules told;
        Branch whole;
        for (const Step* step = findById(callee.steps, callee.start); step;) {
            const bool isPlain = step->kind() == kindOf<SayRule> || step->kind() == kindOf<CheckRule>;
            if (!isPlain || !step->picture.isEmpty() || step->paper->isLeftOut ||
                told.steps.contains(step->id))
                return {};
            const StepPlan plan = StepPlanner(m_printed, wording, *step, told, m_depth + 1).plan();
            const Branch& only = plan.rows.first().branch;
            const QList<Target> next = only.targets();
            if (!plan.rows.first().alwaysHolds() || !plan.calls.isEmpty() || !only.calls.isEmpty() ||
                !only.leadsStraightOn() || next.size() > 1 || next.value(0).row)
                return {};

            ChartWords said = plan.words.lead;
            addSentence(said, only.result);
            addSentence(said, plan.words.shared);
            if (said.isEmpty() && step->kind() == kindOf<SayRule> && !wording.isSilent(*step))
                said = plan.words.title;
            addSentence(whole.result, said);
            whole.endsGame = only.endsGame;
            step = next.isEmpty() ? nullptr : findById(callee.steps, next.first().step);
        }
        if (wordsIn(withoutStyle(whole.result.text)).size() > mostFoldedWords)
            return {};
        m_told.add(told);
        return whole;
    }

    const PrintedDesign& m_printed;
    const ChartWording& m_wording;
    const Step& m_step;
    ToldRules& m_told;
    int m_depth; ///< How many calls are being folded around it.
};

/// Makes the last mention of `title` in `text` cite the flow. Returns whether there is one.
bool markCitation(StyledText& text, const QString& title, FlowId flow)
{
    if (title.isEmpty() || !alreadySays(text, plainWords(title)))
        return false;
    for (qsizetype i = text.size() - 1; i >= 0; --i) {
        const StyledSpan span = text[i];
        const qsizetype at = span.text.lastIndexOf(title, -1, Qt::CaseInsensitive);
        if (at < 0 || span.cites)
            continue;
        text[i] = {span.text.mid(at, title.size()), true, flow};
        if (const QString after = span.text.mid(at + title.size()); !after.isEmpty())
            text.insert(i + 1, {after, span.isBold});
        if (at > 0)
            text.insert(i, {span.text.left(at), span.isBold});
        return true;
    }
    return false;
}

} // namespace

QList<Target> Branch::targets() const
{
    QList<Target> all;
    for (const Way& way : ways)
        all += way.to;
    return all;
}

bool RowPlan::hasOnlyLabel() const
{
    return row && !branch.result.isOwn && !branch.result.isEmpty() &&
           wordsIn(withoutStyle(branch.result.text)) == wordsIn(row->label);
}

void ToldRules::add(const ToldRules& more)
{
    steps += more.steps;
    rows += more.rows;
}

bool ToldRules::contains(const Place& place) const
{
    return place.row ? rows.contains(place.row) : steps.contains(place.step);
}

StepPlan planOfStep(const PrintedDesign& printedDesign, const ChartWording& wording, const Step& step,
                    ToldRules& told)
{
    return StepPlanner(printedDesign, wording, step, told, 0).plan();
}

ChartWords withCitations(const PrintedDesign& printedDesign, ChartWords words, const QList<FlowCall>& calls)
{
    StyledText opening;
    for (const FlowCall& call : calls) {
        QString title = withoutStyle(titleOf(printedDesign, *call.flow).text);
        if (title.isEmpty())
            title = displayName(*call.flow);
        if (words.isOwn && markCitation(words.text, title, call.flow->id))
            continue;
        StyledText& text = call.order.isFirst ? opening : words.text;
        if (!text.isEmpty())
            text << StyledSpan{gapAfter(text)};
        //: Comes before the title of a flow, which is played and then left: "Do Morale test".
        const QString verb = Tr::tr("Do");
        //: The same, where %1 says when: "Before you pick".
        const QString timed = Tr::tr("%1, do").arg(call.order.deadline);
        text << StyledSpan{(call.order.deadline.isEmpty() ? verb : timed) + u' '}
             << StyledSpan{title, true, call.flow->id};
        if (!call.terms.isEmpty())
            text << StyledSpan{u' ' + Tr::tr("(%1)").arg(call.terms)};
        if (!call.footnote.isEmpty())
            addPhrase(words.footnote, QStringLiteral(" "), plainWords(call.footnote));
    }
    if (!opening.isEmpty())
        addOpening(words.text, opening);
    return words;
}

ChartWords titleOf(const PrintedDesign& printedDesign, const Flow& flow)
{
    return wordsFor(printedDesign, *flow.paper, {{{flow.id}}, Paper::Slot::Title},
                    plainWords(displayName(flow)));
}

} // namespace clockmaker::print
