#include "editor/odds/analysis_choices.h"

#include "core/base/tr.h"
#include "core/engine/instruction_table.h"
#include "core/model/lookup.h"
#include "core/odds/experiment.h"
#include "core/odds/milestones.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

/// Whether a run of the analysis could reach a place.
auto involvementIn(const CompiledDesign& compiled, const Analysis& analysis)
{
    return [flows = flowsIn(compiled, analysis)](const Place& place) { return flows.contains(place.flow); };
}

QList<MeasureChoice> columnMeasures(const TableSymbol& table)
{
    constexpr std::int64_t shortRange = 10;
    QList<MeasureChoice> changing;
    QList<MeasureChoice> fixed;
    for (const ValueSymbol& column : table.columns) {
        if (column.type.kind != Type::Kind::Number && column.type.kind != Type::Kind::YesNo)
            continue;
        QList<MeasureChoice>& offers = column.isChanged ? changing : fixed;
        offers.append({{column.name}, column.title, column.title});
        if (!column.least || !column.most ||
            static_cast<double>(*column.most) - static_cast<double>(*column.least) > shortRange)
            continue;
        for (std::int64_t above = 0; above <= *column.most - *column.least; ++above) {
            const QString value = QString::number(*column.least + above);
            offers.append(
                {{column.name + " = " + value}, Tr::tr("%1 is %2").arg(column.title, value), column.title});
        }
    }
    return changing + fixed;
}

void chooseSweep(const CompiledDesign& compiled, Analysis& analysis)
{
    const QList<Assignable> values = assignableIn(compiled, analysis);
    if (analysis.vary.isEmpty() && !values.isEmpty()) {
        const auto isInvolved = involvementIn(compiled, analysis);
        const auto matters = [&](const Assignable& value) {
            return std::ranges::any_of(compiled.usages, [&](const Usage& usage) {
                return usage.item == value.symbol.id && isInvolved(usage.place);
            });
        };
        const auto found = std::ranges::find_if(values, matters);
        const Assignable& usual = found == values.end() ? values.first() : *found;
        analysis.vary = {usual.symbol.name};
        analysis.varySheet = usual.sheet;
    }
    if (analysis.outcome.isEmpty() && analysis.measure.isEmpty() && analysis.counted.isEmpty())
        analysis.outcome = outcomesIn(compiled, analysis).value(0);
}

} // namespace

QSet<FlowId> flowsIn(const CompiledDesign& compiled, const Analysis& analysis)
{
    return odds::flowsInvolvedIn(
        compiled, compiled.symbols.flows.value(indexOfName(compiled.symbols.flows, analysis.flow.text)).id);
}

QList<Assignable> assignableIn(const CompiledDesign& compiled, const Analysis& analysis)
{
    const Symbols& symbols = compiled.symbols;
    const FlowSymbol flow = symbols.flows.value(indexOfName(symbols.flows, analysis.flow.text));
    QList<Assignable> values;
    for (const ValueSymbol& parameter : flow.parameters)
        values.append({parameter, {}, Tr::tr("Parameters"), true});
    for (const ValueSymbol& global : symbols.globals) {
        if (global.id)
            values.append({global, {}, global.isSetting ? Tr::tr("Settings") : Tr::tr("Variables")});
    }
    for (const TableSymbol& table : symbols.tables) {
        for (ValueSymbol column : table.deck < 0 ? table.columns : QList<ValueSymbol>()) {
            column.title = Tr::tr("%1: %2").arg(table.title, column.title);
            if (column.id)
                values.append({column, {table.name}, Tr::tr("Columns")});
        }
    }
    return values;
}

Assignable assignableOf(const CompiledDesign& compiled, const Analysis& analysis,
                        const Assignment& assignment)
{
    for (const Assignable& value : assignableIn(compiled, analysis)) {
        if (value.isSetBy(assignment))
            return value;
    }
    return {{{{}, assignment.name.text, humanised(assignment.name.text)}}, assignment.sheet, {}};
}

QList<MilestoneChoice> milestonesIn(const CompiledDesign& compiled, const Analysis& analysis)
{
    const QHash<QString, QString> titles = odds::outcomeTitles(compiled.design);
    QList<MilestoneChoice> offers;
    for (const QString& tag : outcomesIn(compiled, analysis))
        offers.append({{tag}, titles.value(tag), Tr::tr("Outcomes")});
    const QSet<FlowId> involved = flowsIn(compiled, analysis);
    QList<const Flow*> flows;
    for (const Flow& flow : compiled.design.flows) {
        if (involved.contains(flow.id))
            flows.insert(flow.name == analysis.flow.text ? 0 : flows.size(), &flow);
    }
    const Wording wording(compiled.design);
    for (const Flow* flow : std::as_const(flows)) {
        const Wording words = wording.inFlow(*flow);
        const auto offer = [&](const Step& step, const Row* row) {
            const QString caption = odds::captionOf(words, step, row);
            offers.append(
                {{.flow = {flow->name}, .step = targetLabel(&step, {step.id, row ? row->id : RowId{}})},
                 flow->name == analysis.flow.text ? caption
                                                  : Tr::tr("%1: %2").arg(displayName(*flow), caption),
                 Tr::tr("Steps and rows")});
        };
        for (const Step& step : flow->steps) {
            offer(step, nullptr);
            for (qsizetype index = 0; !kindInfo(step.kind()).hasOneRow && index < step.rows.size(); ++index)
                offer(step, &step.rows[index]);
        }
    }
    return offers;
}

QStringList outcomesIn(const CompiledDesign& compiled, const Analysis& analysis)
{
    const auto isInvolved = involvementIn(compiled, analysis);
    QStringList tags;
    for (const SiteInfo& site : compiled.sites) {
        if (site.kind == SiteInfo::Kind::Outcome && isInvolved(site.place))
            tags << site.source;
    }
    tags.removeDuplicates();
    return tags;
}

QList<MeasureChoice> measuresIn(const CompiledDesign& compiled, const Analysis& analysis)
{
    const Symbols& symbols = compiled.symbols;
    if (analysis.view == Analysis::View::Records)
        return columnMeasures(symbols.tables.value(indexOfName(symbols.tables, analysis.sheet.text)));
    const auto isInvolved = involvementIn(compiled, analysis);
    QSet<int> changed;
    for (const engine::Instruction& instruction : compiled.program.code) {
        const engine::InstructionInfo info = engine::infoOf(compiled.program, instruction);
        if (info.writes(engine::StatePart::Global) && isInvolved(compiled.site(instruction.site).place))
            changed << info.access.location.index;
    }
    QList<MeasureChoice> offers;
    QList<MeasureChoice> others;
    for (const ValueSymbol& value : symbols.globals) {
        if (changed.contains(value.slot))
            offers.append({{value.name}, value.title, Tr::tr("Variables that change")});
        else if (!value.isSetting)
            others.append({{value.name}, value.title, Tr::tr("Other variables")});
    }
    offers.append({{odds::stepCount.toString()}, Tr::tr("Steps taken"), Tr::tr("Length")});
    offers.append({{"turn"}, Tr::tr("Last turn"), Tr::tr("Length")});
    for (const FormulaSymbol& formula : symbols.formulas) {
        if (formula.parameters.isEmpty())
            offers.append({{formula.name}, formula.title, Tr::tr("Formulas")});
    }
    return offers + others;
}

Analysis withUsualChoices(const CompiledDesign& compiled, Analysis analysis)
{
    using enum Analysis::View;
    const QList<Sheet>& sheets = compiled.design.sheets;
    if (analysis.view == Records && analysis.sheet.isEmpty() && !sheets.isEmpty()) {
        const auto pairs =
            std::ranges::find_if(sheets, [](const Sheet& sheet) { return sheet.kind != Sheet::Kind::Plain; });
        analysis.sheet = {(pairs == sheets.end() ? sheets.first() : *pairs).name};
    }
    if (analysis.view == Sweep)
        chooseSweep(compiled, analysis);
    if (analysis.view == Turns && !analysis.turns)
        analysis.turns = usualTurns;
    if (analysis.view == Dice && analysis.dice.isEmpty())
        analysis.dice = {{"1D100"}, {"10D10"}};
    const bool measures = analysis.view != Outcomes && analysis.view != Dice &&
                          (analysis.view != Sweep || analysis.outcome.isEmpty());
    if (measures && analysis.measure.isEmpty())
        analysis.measure = measuresIn(compiled, analysis).value(0).measure;
    return analysis;
}

} // namespace clockmaker
