#include "core/render/print/prose/step_prose.h"

#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/expression/parser.h"
#include "core/expression/text_template.h"
#include "core/model/lookup.h"
#include "core/render/diagram/own_question.h"
#include "core/render/print/prose/repetition.h"
#include "core/render/print/prose/roll_bands.h"
#include "core/steps/roll.h"
#include "core/steps/step_kind.h"
#include "core/wording/reading.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype longestBadge = 8;

bool isCall(const Effect& effect)
{
    return std::holds_alternative<RunFlow>(effect.deed);
}

/// Whether the row's label is the name of the card that it is for, so that its test would only say it again.
bool namesItsCard(const Step& step, const Row& row)
{
    const auto* draw = std::get_if<DrawRule>(&step.rule);
    if (!draw)
        return false;
    const auto test = parseExpression(row.when.text);
    return test && test->is(Syntax::Operator::Equal) && test->operands[0].kind == Syntax::Kind::Name &&
           test->operands[0].name == (draw->as.isEmpty() ? "card" : draw->as.text) && !row.label.isEmpty() &&
           test->operands[1].name == row.label;
}

class ProseWriter {
public:
    ProseWriter(const Manuscript& manuscript, const Flow& flow, const Step& step, const Citing& citing)
        : m_manuscript(manuscript), m_flow(flow), m_step(step), m_citing(citing),
          m_words(Wording(manuscript.design(), &flow).showingSettings().beforeRows()),
          m_rowWords(m_words.inRowsOf(step)), m_roll(std::get_if<RollRule>(&step.rule)),
          m_summed(step.bookkeeping && !step.summary.isEmpty() && !manuscript.settings().bookkeeping),
          m_prose{step.id, step.kind(), step.label, step.title}
    {}

    /// `byRolls`, unless it is empty, stands for the rows.
    StepProse write(const QList<ProseLine>& byRolls = {})
    {
        m_isByRolls = !byRolls.isEmpty();
        const bool oneRow = kindInfo(m_step.kind()).hasOneRow && m_step.rows.size() == 1;
        const bool sharedExit =
            std::ranges::all_of(m_step.rows, [](const Row& row) { return row.exit.isEmpty(); });
        const bool silent = std::ranges::all_of(m_step.rows, [](const Row& row) {
            return row.text.isEmpty() && std::ranges::none_of(row.effects, isCall);
        });
        const bool listsRows = !oneRow && !(m_summed && sharedExit && silent);

        Runs opening = m_summed ? Runs{{m_step.summary}} : told(m_words, m_step.text);
        if (m_step.secret)
            opening.prepend(ringed(Tr::tr("secret")));
        opening += effects(m_words, m_step.effects) + note(m_step.note);
        m_prose.lead << opening;
        if (listsRows || !m_summed)
            writeRule();
        else if (const auto* each = std::get_if<EachRule>(&m_step.rule))
            m_prose.lead.last() += details(each->run.flow);
        if (oneRow) {
            const Row& row = m_step.rows.first();
            const Exit way = effectiveExit(m_step, row);
            if (row.text.isEmpty() && row.label.isEmpty() && row.effects.isEmpty() && opening.size() == 1)
                m_prose.lead.last().first().text = withoutClosingJump(opening.first().text, m_flow, way);
            if (!textOpensWithLabel(row))
                m_prose.lead.last() << strong(asSentence(m_rowWords.rowLabel(row)));
            m_prose.lead.last() += deeds(row, way) + exit(way);
        } else if (listsRows && m_isByRolls) {
            m_prose.columns.prepend(m_words.value(m_roll->dice));
            m_prose.lines = byRolls;
            if (m_step.exit != Exit{.end = true})
                m_prose.lead << exit(m_step.exit, m_step.exit.isEmpty() ? QString() : Tr::tr("Then"));
        } else if (listsRows) {
            writeRows(sharedExit);
        } else {
            m_prose.lead.last() += exit(m_step.exit);
        }
        return std::move(m_prose);
    }

private:
    Runs note(const QString& text) const
    {
        return m_manuscript.settings().notes && !text.isEmpty() ? Runs{quiet(text)} : Runs();
    }

    /// With the names that it gives to rolls, since later rules use them. Other values show their own.
    Runs told(const Wording& words, const Text& text) const
    {
        Runs runs{{words.text(text)}};
        for (const TextPiece& piece : splitText(text)) {
            if (piece.name.isEmpty())
                continue;
            const auto value = resolveAlone(piece.text);
            if (value && Reading(Lexicon(m_manuscript.design(), &m_flow)).isFigures(*value)) {
                //: "Note the result of D6 × 8 as “warriors”."
                runs << quiet(Tr::tr("Note the result of %1 as “%2”.")
                                  .arg(words.value({piece.text}), spokenName(piece.name)));
            }
        }
        return runs;
    }

    /// Where a summary leaves the particulars to the flow that it runs.
    Runs details(const Name& flow) const
    {
        const Runs page = m_citing.pageOf(m_manuscript, flow);
        //: %1 is the title of a flow. Its page follows.
        const Run see = quiet(Tr::tr("See “%1”").arg(titleIn(m_manuscript.design().flows, flow)));
        return page.isEmpty() ? page : Runs{see} + page;
    }

    Runs offIf(const Expression& when) const
    {
        return m_manuscript.settled(when) == false ? Runs{offSign()} : Runs();
    }

    Runs naming(const Name& as) const
    {
        return as.isEmpty() ? Runs() : Runs{{Tr::tr("Call the result “%1”.").arg(m_words.value({as.text}))}};
    }

    void writeRule()
    {
        if (m_roll) {
            writeRoll();
        } else if (const auto* pick = std::get_if<PickRule>(&m_step.rule)) {
            writePick(*pick);
        } else if (const auto* each = std::get_if<EachRule>(&m_step.rule)) {
            m_prose.lead.last() +=
                Runs{{m_words.rule(m_step)}} + m_citing.pageOf(m_manuscript, each->run.flow);
        } else if (const auto* draw = std::get_if<DrawRule>(&m_step.rule)) {
            m_prose.lead.last() += Runs{{m_words.rule(m_step)}} + naming(draw->as);
            if (!draw->to.isEmpty())
                m_prose.lead.last() << Run{Tr::tr("It goes to the %1 pile.").arg(spokenName(draw->to.text))};
        } else if (m_step.rule != kindInfo(m_step.kind()).newRule) {
            m_prose.lead.last() << Run{m_words.rule(m_step)};
        }
    }

    void writeRoll()
    {
        const QString dice = m_words.value(m_roll->dice);
        Runs& runs = m_prose.lead.last();
        if (dice.size() <= longestBadge)
            m_prose.badge = dice;
        else
            runs << strong(m_words.rule({.rule = RollRule{.dice = m_roll->dice}}));
        for (const Literal& column : m_roll->columns)
            m_prose.columns << capitalised(column.text);
        if (!m_prose.columns.isEmpty())
            runs << Run{(m_isByRolls ? Tr::tr("Read the column for %1.") : Tr::tr("Read the faces for %1."))
                            .arg(m_words.value(m_roll->column))};
        runs += naming(m_roll->as);
        if (m_roll->offTable == RollRule::OffTable::EndRow)
            runs << Run{Tr::tr("A total beyond the table takes the nearest row.")};
        for (const Modifier& modifier : m_roll->modifiers)
            m_prose.lead << Runs{strong("•", Tone::Roll), {capitalised(m_words.modifier(modifier))}} +
                                offIf(modifier.when);
    }

    void writePick(const PickRule& pick)
    {
        const QList<Priority>& priorities = pick.among.priorities;
        const QString candidate = m_words.candidate(pick.among);
        Runs& runs = m_prose.lead.last();
        //: "Pick a diplomat that has no court."
        runs << Run{Tr::tr("Pick %1.").arg(candidate)};
        const Lexicon names(m_manuscript.design(), &m_flow);
        if (const QString name = names.recordWords(pick.among.as, pick.among.sheet);
            name != names.recordWords({}, pick.among.sheet))
            runs << Run{Tr::tr("Call it “%1”.").arg(name)};
        const auto decides = parseExpression(pick.playerDecides.text);
        const bool isFixed = decides && decides->kind == Syntax::Kind::YesNo;
        if (isFixed && decides->number != 0) {
            runs << Run{priorities.isEmpty() ? Tr::tr("You choose which.")
                                             : Tr::tr("You choose which, with these tests as a guide:")};
        } else if (!isFixed && !pick.playerDecides.isEmpty()) {
            //: %1 is a condition: "You choose which if the nation is played by you."
            runs << Run{Tr::tr("You choose which %1.").arg(m_words.condition(pick.playerDecides))}
                 << Run{priorities.isEmpty()
                            ? Tr::tr("Otherwise draw lots.")
                            : Tr::tr("Otherwise go by these tests in order, and then by lot:")};
        } else {
            runs << Run{priorities.isEmpty()
                            ? Tr::tr("Among several, draw lots.")
                            : Tr::tr("Among several, go by these tests in order, and then by lot:")};
        }
        int rank = 0;
        for (const Priority& priority : priorities) {
            const QString test = asSentence(m_words.priority(pick.among, priority));
            m_prose.lead << Runs{strong(QString::number(++rank) + u'.', Tone::Pick),
                                 strong(asSentence(priority.label)),
                                 priority.label.isEmpty() ? Run{test} : quiet(test)} +
                                offIf(priority.value);
        }
    }

    void writeRows(bool sharedExit)
    {
        QList<QList<double>> chances(std::max<qsizetype>(1, m_prose.columns.size()));
        for (qsizetype column = 0; m_manuscript.settings().odds && column < chances.size(); ++column)
            chances[column] = m_roll || weighsRows() ? rowChances(m_step, column) : QList<double>();

        const bool firstThatHolds = !m_roll && m_step.kind() != StepKind::Choose;
        bool decided = false; // By the settings, at a row above.
        bool caught = false;
        for (qsizetype i = 0; i < m_step.rows.size(); ++i) {
            const Row& row = m_step.rows[i];
            const auto chanceIn = [&](qsizetype column) {
                return i < chances[column].size() ? u'(' + chanceLabel(chances[column][i]) + u')' : QString();
            };
            ProseLine line{m_roll && m_prose.columns.isEmpty() ? facesLabel(row.faces.value(0)) : row.letter};
            for (qsizetype column = 0; column < m_prose.columns.size(); ++column) {
                const QString faces = facesLabel(row.faces.value(column));
                line.faces << (faces.isEmpty() ? faces : (faces + u' ' + chanceIn(column)).trimmed());
            }
            line.label = m_rowWords.rowLabel(row);
            if (line.key != row.letter && m_manuscript.isJumpedTo(row.id))
                line.runs << strong(u'(' + row.letter + u')', Tone::Roll);
            const std::optional<bool> holds = m_manuscript.settled(row.when);
            if ((decided && !row.fallback) || holds == false)
                line.runs << offSign();
            const Exit way = sharedExit ? Exit{} : (row.readOn ? row.exit : effectiveExit(m_step, row));
            Runs sequel = deeds(row, way);
            if (row.readOn && m_step.kind() == StepKind::Check)
                sequel << Run{Tr::tr("Read on."), TextRole::Caption};
            sequel += exit(way);
            const bool goesOn =
                std::ranges::any_of(sequel, [](const Run& run) { return !run.text.isEmpty(); });
            line.runs +=
                rowOpening(row, m_prose.columns.isEmpty() ? chanceIn(0) : QString(), goesOn) + sequel;
            m_prose.lines << line;
            const bool final = row.percent.isEmpty() && !row.readOn && !row.fallback;
            decided = decided || (firstThatHolds && final && holds == true);
            caught = caught || (final && row.when.isEmpty());
        }
        if (m_step.exit == Exit{.end = true} && sharedExit)
            m_prose.ends = true;
        else if (!m_step.exit.isEmpty() && sharedExit)
            m_prose.lines << ProseLine{
                .runs = exit(m_step.exit, m_step.exit.waits.isEmpty() ? Tr::tr("Then") : QString())};
        else if (!m_step.exit.isEmpty() && !caught && m_step.kind() == StepKind::Check)
            m_prose.lines << ProseLine{.runs = exit(m_step.exit, Tr::tr("If no line applies,"))};
    }

    /// Whether dice may have to stand in for the player's choice.
    bool weighsRows() const
    {
        const auto* choose = std::get_if<ChooseRule>(&m_step.rule);
        return choose && !choose->playerDecides.isEmpty();
    }

    /// The label is a heading, and the test opens the sentence that follows it.
    Runs rowOpening(const Row& row, const QString& chance, bool goesOn) const
    {
        const bool labelIsTest = namesItsCard(m_step, row) || labelAnswersStep(m_words, m_step, row);
        const bool textIsTest = wordsGiveTest(m_rowWords.text(row.text), m_words, m_step, row);
        QString test = m_roll || labelIsTest || textIsTest ? QString() : m_words.rowTest(m_step, row);
        if (m_step.kind() == StepKind::Choose && !test.isEmpty()) {
            //: A choice that is not always open. %1 is a condition: "only if the man is loaded".
            test = Tr::tr("only %1").arg(test);
        }
        if (weighsRows() && !row.weight.isEmpty())
            test = (test + u' ' + Tr::tr("(weight %1)").arg(m_words.expression(row.weight))).trimmed();
        if (!test.isEmpty()) {
            //: Opens a line of a rule. %1 is its condition: "If the man is wounded:".
            test = goesOn ? Tr::tr("%1:", "a condition").arg(capitalised(test)) : asSentence(test);
        }
        const QString label = textOpensWithLabel(row) ? QString() : m_rowWords.rowLabel(row);
        const bool needsStop = (goesOn || !test.isEmpty()) && chance.isEmpty() && !label.isEmpty() &&
                               label.back().isLetterOrNumber();
        return {strong(needsStop ? label + u'.' : label), quiet(chance), quiet(test)};
    }

    bool textOpensWithLabel(const Row& row) const
    {
        return lengthOfLabelIn(m_rowWords.text(row.text), m_rowWords.rowLabel(row)) > 0;
    }

    /// `way` is the exit that will follow them.
    Runs deeds(const Row& row, const Exit& way) const
    {
        Runs runs = told(m_rowWords, row.text);
        const QString label = m_rowWords.rowLabel(row);
        QString& words = runs.first().text;
        if (row.effects.isEmpty())
            words = withoutClosingJump(words, m_flow, way);
        // The label stands out only as a heading: whole, and with more to follow.
        if (const qsizetype length = lengthOfLabelIn(words, label);
            length < words.size() && !label.endsWith(u'…')) {
            const Run heading = strong(words.first(length));
            words = words.mid(length).trimmed();
            runs.prepend(heading);
        }
        runs += effects(m_rowWords, row.effects);
        const bool saysNothing = row.label.isEmpty() && row.text.isEmpty();
        QStringList outcomes;
        for (const QString& tag : row.outcomes) {
            const auto labelStandsForIt = [&] {
                return m_words.value({u'"' + tag + u'"'}) == Tr::tr("“%1”").arg(row.label);
            };
            if (saysNothing || (m_manuscript.testsOutcome(tag) && !labelStandsForIt()))
                outcomes << spokenOutcome(tag);
        }
        if (!outcomes.isEmpty())
            runs << quiet(Tr::tr("Outcome: %1.").arg(outcomes.join(", ")));
        return runs + note(row.note);
    }

    Runs effects(const Wording& wording, const QList<Effect>& all) const
    {
        Runs runs;
        for (const Effect& effect : all) {
            const auto* call = std::get_if<RunFlow>(&effect.deed);
            if (m_summed && !call)
                continue;
            const QString words = wording.effect(effect);
            const Runs page = call ? m_citing.pageOf(m_manuscript, call->flow) : Runs();
            runs += offIf(effect.when);
            runs << Run{.text = page.isEmpty() ? asSentence(words) : capitalised(words),
                        .tone = call ? Tone::Each : Tone::Plain,
                        .icon = call ? "call" : "",
                        .anchor = page.value(0).anchor};
            runs += page;
        }
        return runs;
    }

    Runs jumps(const QList<Jump>& all) const
    {
        Runs runs;
        for (const Jump& jump : all) {
            QStringList joint{runs.isEmpty() ? QString() : Tr::tr("and")};
            if (const QString condition = m_rowWords.condition(jump.when); !condition.isEmpty())
                joint << condition + u',';
            const QString label = targetLabel(m_flow, jump.to);
            runs += offIf(jump.when) << quiet(joint.join(u' ').trimmed());
            if (!findById(m_flow.steps, jump.to.step)) {
                runs << ringed(Tr::tr("no step %1").arg(label), Tone::Trouble);
                continue;
            }
            runs << Run{.text = Tr::tr("go to %1").arg(label),
                        .role = TextRole::Badge,
                        .tone = m_citing.chips || m_citing.prefix.isEmpty() ? Tone::Plain : Tone::Accent,
                        .look = m_citing.chips ? Run::Look::Chip : Run::Look::Plain,
                        .anchor = m_citing.anchorOf(jump.to.step),
                        .step = jump.to.step};
            if (!m_citing.chips && label.size() <= longestBadge)
                runs.last().text.replace(u' ', QChar::Nbsp);
        }
        return runs;
    }

    Runs exit(const Exit& way, const QString& opening = {}) const
    {
        Runs onward = jumps(way.jumps);
        if (way.end && std::ranges::none_of(way.jumps, [](const Jump& jump) { return jump.when.isEmpty(); }))
            onward << quiet(way.jumps.isEmpty() ? QString() : Tr::tr("or else")) << ringed(Tr::tr("End"));
        if (opening.isEmpty() && way.waits.isEmpty() && !way.jumps.isEmpty() &&
            !way.jumps.first().when.isEmpty()) {
            Run& condition = onward[offIf(way.jumps.first().when).size()];
            condition.text = capitalised(condition.text);
        }
        Runs runs{quiet(opening)};
        for (const Wait& wait : way.waits) {
            const bool isFirst = &wait == &way.waits.first();
            const Runs then = wait.jumps.isEmpty() ? onward : jumps(wait.jumps);
            const QString words = m_rowWords.wait(wait);
            const QString phrase = then.isEmpty() ? words : Tr::tr("%1, then").arg(words);
            if (!isFirst)
                runs << quiet(Tr::tr("or, if sooner,"));
            runs << Run{.text = isFirst && opening.isEmpty() ? capitalised(phrase) : phrase, .icon = "wait"};
            runs += then;
        }
        return way.waits.isEmpty() ? runs + onward : runs;
    }

    const Manuscript& m_manuscript;
    const Flow& m_flow;
    const Step& m_step;
    const Citing& m_citing;
    Wording m_words;
    Wording m_rowWords;
    const RollRule* m_roll;
    bool m_summed;
    bool m_isByRolls = false;
    StepProse m_prose;
};

} // namespace

Runs Citing::pageOf(const Manuscript& manuscript, const Name& flow) const
{
    const Flow* found = findByName(manuscript.design().flows, flow.text);
    if (prefix.isEmpty() || !manuscript.flows().contains(found))
        return {};
    return {{.text = Tr::tr("(p. %1)").arg(manuscript.noughts()),
             .tone = Tone::Secondary,
             .anchor = anchorOf(found->id),
             .citesPage = true}};
}

StepProse proseOf(const Manuscript& manuscript, const Flow& flow, const Step& step, const Citing& citing)
{
    return ProseWriter(manuscript, flow, step, citing).write();
}

StepProse proseToLookUp(const Manuscript& manuscript, const Flow& flow, const Step& step)
{
    const Citing none;
    const bool isCited =
        std::ranges::any_of(step.rows, [&](const Row& row) { return manuscript.isJumpedTo(row.id); });
    return ProseWriter(manuscript, flow, step, none)
        .write(manuscript.settings().odds || isCited ? QList<ProseLine>() : linesByRolls(step));
}

Run offSign()
{
    return ringed(Tr::tr("off", "switched off by the settings"), Tone::Trouble);
}

} // namespace clockmaker::print
