#include "core/base/tr.h"
#include "core/compile/lowering/deferred_values.h"
#include "core/compile/lowering/flow_compiler.h"
#include "core/compile/lowering/passes.h"
#include "core/model/lookup.h"
#include "core/model/saved_analyses.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {
namespace {

class DesignCompiler {
public:
    explicit DesignCompiler(Compilation& compilation)
        : m_compilation(compilation), m_emitter(compilation), m_expressions(compilation, m_emitter),
          m_effects(compilation, m_emitter, m_expressions)
    {}

    void compile()
    {
        const Design& design = m_compilation.design();
        m_compilation.internText({});
        declareData(m_compilation);
        declareFlows(m_compilation);
        checkDeclarations();
        for (int flow = 0; flow < design.flows.size(); ++flow) {
            const QScopedValueRollback current(m_compilation.flow, flow);
            FlowCompiler(m_compilation, m_emitter, m_expressions).compile();
        }
        deckBuilding();
        triggerPriming();
        opening();
        for (int clock = 0; clock < design.clocks.size(); ++clock)
            turnSequence(clock);
        m_emitter.add(Op::Finish);
        afterLanding();
        for (const WorkedExample& example : design.workedExamples)
            workedExample(example);
        trackOutcomes();
        m_emitter.link();
        m_compilation.secrets.finish();
        finishDeferredValues(m_compilation.result());
    }

private:
    int beginRoutine()
    {
        std::vector<engine::Routine>& routines = m_compilation.program().routines;
        routines.push_back(routineWithoutLocals());
        routines.back().entry = m_emitter.here();
        m_emitter.setDepth(engine::Frame::FirstParameter);
        return static_cast<int>(routines.size() - 1);
    }

    void deckBuilding()
    {
        m_compilation.program().buildDecks = beginRoutine();
        for (const engine::DeckLayout& deck : m_compilation.program().decks) {
            m_compilation.place = {.item = m_compilation.symbols().tables.at(deck.table).id};
            m_effects.rebuildDeck(deck.table);
        }
        m_emitter.add(Op::Yield);
    }

    void triggerPriming()
    {
        if (m_compilation.testedTriggers.isEmpty())
            return;
        m_compilation.place = {};
        m_compilation.program().primeTriggers = beginRoutine();
        m_effects.primeTriggers(false);
        m_emitter.add(Op::Yield);
    }

    /// It falls through into the main clock's sequence, which is emitted next.
    void opening()
    {
        const Design& design = m_compilation.design();
        m_compilation.place = {};
        m_compilation.program().opening = beginRoutine();
        if (!design.opening.isEmpty())
            m_compilation.findFlow(design.opening);
        if (const Flow* flow = openingFlow(design))
            m_effects.start(indexOfId(design.flows, flow->id));
    }

    void turnSequence(int clock)
    {
        const Clock& declared = m_compilation.design().clocks[clock];
        m_compilation.place = {.item = declared.id};
        if (!declared.phases.isEmpty())
            m_compilation.program().clocks[clock].sequence = beginRoutine();
        for (int index = 0; index < declared.phases.size(); ++index) {
            const Phase& phase = declared.phases[index];
            const Label skipped = m_emitter.newLabel();
            m_expressions.jumpUnless(phase.when, skipped);
            m_emitter.note({.kind = SiteInfo::Kind::Phase, .source = phase.title, .index = index});
            m_expressions.text(phase.text, {.kind = SiteInfo::Kind::Text, .index = index});
            if (const int flow = phase.flow.isEmpty() ? -1 : m_compilation.findFlow(phase.flow); flow >= 0) {
                const FlowSymbol& symbol = m_compilation.symbols().flows.at(flow);
                if (symbol.subjectTable >= 0)
                    m_compilation.report(
                        Code::WrongType,
                        Tr::tr("%1 runs for a record, so a phase cannot start it. Start a flow "
                               "with an Each step instead.")
                            .arg(symbol.title),
                        phase.flow.text);
                m_effects.start(flow);
            }
            m_emitter.place(skipped);
        }
        m_emitter.add(Op::Finish);
    }

    void afterLanding()
    {
        if (m_compilation.testedTriggers.isEmpty() || m_compilation.program().deferred.empty())
            return;
        m_compilation.place = {};
        m_compilation.program().afterLanding = beginRoutine();
        m_effects.testTriggers();
        m_emitter.add(Op::Finish);
    }

    /// Its set-up can read and change the subject's columns by their bare names.
    void workedExample(const WorkedExample& example)
    {
        const ExpressionCompiler::Scope scope(m_expressions);
        const Symbols& symbols = m_compilation.symbols();
        m_compilation.place = {.item = example.id};
        m_compilation.result().workedExamples << beginRoutine();

        const int flow = indexOfName(symbols.flows, example.run.flow.text);
        const int table = flow < 0 || example.run.subject.isEmpty() ? -1 : symbols.flows[flow].subjectTable;
        if (table >= 0) {
            const ExpressionCompiler::IsolatedScope copy(m_expressions);
            m_expressions.value(example.run.subject.text, recordType(table));
            m_emitter.add(Op::StoreSlot, engine::Frame::Subject);
        }
        if (table >= 0)
            m_expressions.bind(
                {symbols.flows[flow].subjectName, recordType(table), engine::Frame::Subject, true});
        m_effects.effects(example.given);
        m_effects.primeTriggers(true);
        m_effects.run(example.run);
        m_emitter.add(Op::Finish);

        const engine::Address end = m_emitter.here();
        m_expressions.mode = {.mayAsk = false, .isRule = false};
        for (const Expression& expectation : example.expect)
            m_expressions.valueOr(expectation, yesNoType, 1);
        m_emitter.truncate(end);
        for (const auto& [question, answer] : example.answers) {
            const int asked =
                m_compilation.find(symbols.questions, question, Tr::tr("There is no question called “%1”."));
            if (asked >= 0)
                m_compilation.valueOf(answer, answerTo(symbols.questions[asked]), 0);
        }
    }

    /// Compiles these only for their problems and usages. Their code is copied in, or made a query, where it
    /// is needed.
    void checkDeclarations()
    {
        const Design& design = m_compilation.design();
        const auto each = [this](const auto& parts, const auto& check) {
            for (int index = 0; index < parts.size(); ++index) {
                const ExpressionCompiler::Scope scope(m_expressions);
                m_expressions.mode.isRule = false;
                m_compilation.place = {.item = parts[index].id};
                check(parts[index], index);
            }
        };
        const auto checkGlobal = [this](const Variable& value, int) {
            checkCondition(value.hidden, yesNoType);
        };
        noteSavedMeasures();
        each(design.settings, checkGlobal);
        each(design.variables, checkGlobal);
        each(design.formulas, [&](const Formula& formula, int index) {
            m_emitter.setDepth(engine::Frame::FirstParameter + static_cast<int>(formula.parameters.size()));
            m_expressions.bindToTop(m_compilation.symbols().formulas.at(index).parameters);
            m_expressions.value(formula.value.text, {});
        });
        each(design.lookups, [this](const LookupTable& lookup, int) { checkLookup(m_compilation, lookup); });
        each(design.questions, [&](const Question& question, int index) {
            m_emitter.setDepth(engine::Frame::FirstParameter + static_cast<int>(question.parameters.size()));
            m_expressions.prepareQuestion(index);
        });
        each(design.sheets, [this](const Sheet& sheet, int table) {
            checkValues(sheet.columns, table);
            for (const ValidityRule& rule : sheet.rules)
                checkCondition(rule.holds, yesNoType, table);
            checkOutWhen(sheet, table);
        });
        each(design.decks, [&](const Deck& deck, int index) {
            checkValues(deck.columns, m_compilation.program().decks[index].table);
        });
        each(design.events, [this](const Event& event, int) {
            checkCondition(event.chance, numberType);
            m_compilation.findClock(event.clock);
        });
        each(design.clocks, [this](const Clock& clock, int) { checkCondition(clock.runsWhile, yesNoType); });
        each(design.actions, [this](const Action& action, int) {
            checkCondition(action.when, yesNoType);
            m_compilation.findFlow(action.flow);
        });
        each(design.triggers, [this](const Trigger& trigger, int index) { checkTrigger(trigger, index); });
        for (const Flow& flow : design.flows) {
            m_compilation.place = {.flow = flow.id};
            checkValues(flow.parameters);
            checkValues(flow.locals);
        }
        checkDashboard(m_compilation, m_expressions);
        m_emitter.truncate(0);
    }

    void checkTrigger(const Trigger& trigger, int index)
    {
        const int errors = m_compilation.errorCount();
        if (trigger.when.isEmpty())
            m_compilation.report(Code::InvalidValue, Tr::tr("Say when this trigger fires."));
        checkCondition(trigger.when, yesNoType);
        if (m_compilation.errorCount() == errors)
            m_compilation.testedTriggers << index;
        m_effects.flowOf(trigger);
    }

    /// Recorded only so that a rename rewrites them. Odds mode reports their errors, not the compiler.
    void noteSavedMeasures()
    {
        const qsizetype problems = m_compilation.result().problems.size();
        m_compilation.place = {};
        for (const Analysis& analysis : m_compilation.design().analyses->saved) {
            const int table = indexOfName(m_compilation.symbols().tables, analysis.sheet.text);
            checkCondition(analysis.measure, {}, analysis.view == Analysis::View::Records ? table : -1);
        }
        m_compilation.result().problems.resize(problems);
    }

    /// It is only for show, so what it quotes must not renumber the program's texts.
    void checkOutWhen(const Sheet& sheet, int table)
    {
        QStringList quoted;
        m_expressions.ownTexts = &quoted;
        if (!sheet.outWhen.isEmpty())
            checkCondition(sheet.outWhen, yesNoType, table);
        m_expressions.ownTexts = nullptr;
    }

    void checkValues(const QList<Variable>& values, int table = -1)
    {
        for (const Variable& value : values)
            checkCondition(value.hidden, yesNoType, table);
    }

    void checkCondition(const Expression& condition, Type expected, int table = -1)
    {
        const ExpressionCompiler::Scope scope(m_expressions);
        m_expressions.mode = {.mayAsk = false, .isRule = false};
        if (table >= 0)
            m_expressions.bind({recordName({}), recordType(table), engine::Frame::FirstParameter, true});
        m_expressions.valueOr(condition, expected, 1);
    }

    /// A frame remembers its outcome only in a design that asks for one, or equal states would seem to
    /// differ.
    void trackOutcomes()
    {
        for (engine::Instruction& instruction : m_compilation.program().code) {
            if (instruction.op != Op::SetOutcome)
                continue;
            if (m_expressions.readsOutcomes())
                instruction.a = static_cast<int>(
                    m_expressions.reachedTags().indexOf(m_compilation.symbols().texts.at(instruction.b)));
            else
                instruction = {.op = Op::Drop, .site = instruction.site};
        }
    }

    Compilation& m_compilation;
    Emitter m_emitter;
    ExpressionCompiler m_expressions;
    EffectCompiler m_effects;
};

} // namespace

void compileDesign(Compilation& compilation)
{
    DesignCompiler(compilation).compile();
}

} // namespace clockmaker::lowering
