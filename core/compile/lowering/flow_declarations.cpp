#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/compile/lowering/declarations.h"
#include "core/expression/text_template.h"

namespace clockmaker::lowering {
namespace {

/// Finds the names that steps and texts give with `as` or `=`, and makes a local of each that is not
/// declared. Two steps may give one name to different types: each then has a local of its own.
class ImpliedLocals {
public:
    ImpliedLocals(const Symbols& symbols, FlowSymbol& flow) : m_symbols(symbols), m_flow(flow) {}

    void scan(const Step& step)
    {
        std::visit(
            Overloaded{
                [this](const RollRule& rule) { imply(rule.as.text, numberType); },
                [this](const DrawRule& rule) { implyRecord(nameOr(rule.as, defaultCardName), rule.deck); },
                [this](const PickRule& rule) { implyRecord(nameOr(rule.among.as), rule.among.sheet); },
                [this](const EachRule& rule) { implyRecord(nameOr(rule.among.as), rule.among.sheet); },
                [](const auto&) {}},
            step.rule);
        scan(step.text, step.effects);
        for (const Row& row : step.rows)
            scan(row.text, row.effects);
    }

private:
    void scan(const Text& text, const QList<Effect>& effects)
    {
        if (text.text.contains(u'=')) {
            for (const TextPiece& piece : splitText(text))
                imply(piece.name, numberType);
        }
        for (const Effect& effect : effects) {
            if (const auto* added = std::get_if<AddRecord>(&effect.deed))
                implyRecord(added->as.text, added->sheet);
        }
    }

    void implyRecord(const QString& name, const Name& sheet)
    {
        if (!sheet.isEmpty())
            imply(name, recordType(indexOfName(m_symbols.tables, sheet.text)));
    }

    void imply(const QString& name, Type type)
    {
        const auto servesFor = [&](const ValueSymbol& local) {
            return local.name == name && (local.id || local.type == type);
        };
        if (name.isEmpty() || indexOfName(m_symbols.globals, name) >= 0 ||
            indexOfName(m_flow.parameters, name) >= 0 ||
            std::ranges::any_of(std::as_const(m_flow.locals), servesFor))
            return;
        const auto slot =
            static_cast<int>(engine::Frame::FirstParameter + m_flow.parameters.size() + m_flow.locals.size());
        m_flow.locals << ValueSymbol{
            {{}, name, humanised(name)}, type, slot, type == numberType ? 0 : engine::none};
    }

    const Symbols& m_symbols;
    FlowSymbol& m_flow;
};

void declareOutcomes(Symbols& symbols, QSet<QString>& known, const Step& step)
{
    for (const Row& row : step.rows) {
        for (const QString& tag : row.outcomes) {
            if (!known.contains(tag))
                symbols.outcomes << tag;
            known.insert(tag);
        }
    }
}

FlowSymbol declareFlow(Compilation& compilation, const Flow& flow)
{
    FlowSymbol symbol{.id = flow.id, .name = flow.name, .title = displayName(flow)};
    QSet<QString> taken;
    if (!flow.subject.sheet.isEmpty()) {
        symbol.subjectTable = compilation.findSheet(flow.subject.sheet);
        symbol.subjectName = nameOr(flow.subject.as);
        checkName(compilation, symbol.subjectName, taken, true);
    }
    constexpr int first = engine::Frame::FirstParameter;
    symbol.parameters = declareValues(compilation, flow.parameters, first);
    symbol.locals = declareValues(compilation, flow.locals, first + static_cast<int>(flow.parameters.size()));
    for (const ValueSymbol& value : symbol.parameters + symbol.locals)
        checkName(compilation, value.name, taken, true);

    ImpliedLocals implied(compilation.symbols(), symbol);
    QSet<QString> labels;
    for (const Step& step : flow.steps) {
        compilation.place.step = step.id;
        checkName(compilation, step.label, labels, false);
        implied.scan(step);
    }
    return symbol;
}

} // namespace

QString nameOr(const Name& name, QStringView usual)
{
    return name.isEmpty() ? usual.toString() : name.text;
}

engine::Routine routineWithoutLocals()
{
    return {.initialValues = {engine::none, engine::none, 0, engine::none, 0}};
}

void declareFlows(Compilation& compilation)
{
    QSet<QString> names;
    QSet<QString> outcomes;
    for (const Flow& flow : compilation.design().flows) {
        compilation.place = {.flow = flow.id};
        checkName(compilation, flow.name, names, false);
        const FlowSymbol symbol = declareFlow(compilation, flow);
        compilation.symbols().flows << symbol;
        for (const Step& step : flow.steps)
            declareOutcomes(compilation.symbols(), outcomes, step);

        engine::Routine routine = routineWithoutLocals();
        routine.parameters = static_cast<std::int32_t>(symbol.parameters.size());
        routine.subjectTable = symbol.subjectTable;
        for (const ValueSymbol& value : symbol.parameters + symbol.locals)
            routine.initialValues.push_back(value.initial);
        compilation.program().routines.push_back(std::move(routine));
    }
}

} // namespace clockmaker::lowering
