#include "core/game/offers.h"

#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/compile/query.h"
#include "core/game/prompt.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"
#include "core/wording/wording.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

bool hidesAnything(const Symbols& symbols)
{
    const auto canHide = [](const QList<ValueSymbol>& values) {
        return std::ranges::any_of(values,
                                   [](const ValueSymbol& value) { return !value.hiddenWhen.isEmpty(); });
    };
    return canHide(symbols.globals) || std::ranges::any_of(symbols.tables, canHide, &TableSymbol::columns);
}

/// Reads expressions as the frame that is asking would, as far as that takes no dice and no questions.
class FrameReader {
public:
    explicit FrameReader(const Position& position) : m_position(position)
    {
        const engine::Frame& frame =
            position.state().frames[static_cast<std::size_t>(position.request.frame)];
        const FlowSymbol& flow = *position.flowOf(frame);
        if (flow.subjectTable >= 0) {
            m_names << QueryParameter{flow.subjectName, {Type::Kind::Record, flow.subjectTable}};
            m_values.push_back(frame.values[engine::Frame::Subject]);
        }
        for (const ValueSymbol& local : flow.parameters + flow.locals) {
            if (!local.hiddenWhen.isEmpty())
                continue;
            m_names << QueryParameter{local.name, local.type};
            m_values.push_back(frame.values[static_cast<std::size_t>(local.slot)]);
        }
    }

    std::optional<engine::Value> read(const Expression& expression)
    {
        if (readsHidden(expression))
            return {};
        const auto query = compileQuery(*m_position.compiled, expression, m_names);
        m_lastType = query ? query->type : Type{};
        return query ? m_position.machine.evaluate(query->query, m_values) : std::nullopt;
    }

    std::optional<engine::Value> modifierOf(const RollRule& rule)
    {
        engine::Value sum = 0;
        for (const Modifier& modifier : rule.modifiers) {
            const std::optional<engine::Value> applies = modifier.when.isEmpty() ? 1 : read(modifier.when);
            const std::optional<engine::Value> amount = applies == 1 ? read(modifier.amount) : 0;
            if (!applies || !amount || *amount == engine::none)
                return {};
            sum += *amount;
        }
        return sum;
    }

    std::optional<qsizetype> columnOf(const RollRule& rule)
    {
        if (rule.column.isEmpty())
            return 0;
        const std::optional<engine::Value> value = read(rule.column);
        for (qsizetype column = 0; value && column < rule.columns.size(); ++column) {
            if (const auto heading = parseValue(m_position.words(), m_lastType, rule.columns[column]);
                heading && *heading == *value)
                return column;
        }
        return {};
    }

private:
    /// Errs on the side of secrecy: any formula may read a hidden value.
    bool readsHidden(const Expression& expression) const
    {
        const Symbols& symbols = m_position.symbols();
        const auto isNamed = [&expression](const auto& part) {
            return expression.text.contains(part.name, Qt::CaseInsensitive);
        };
        const auto namesHidden = [&](const QList<ValueSymbol>& values) {
            return std::ranges::any_of(values, [&](const ValueSymbol& value) {
                return !value.hiddenWhen.isEmpty() && isNamed(value);
            });
        };
        return namesHidden(symbols.globals) ||
               std::ranges::any_of(symbols.tables, namesHidden, &TableSymbol::columns) ||
               (hidesAnything(symbols) && std::ranges::any_of(m_position.compiled->design.formulas, isNamed));
    }

    const Position& m_position;
    QList<QueryParameter> m_names;
    std::vector<engine::Value> m_values;
    Type m_lastType;
};

} // namespace

QList<Offer> waysOn(const Position& position, const Trail& trail)
{
    const Design& design = position.compiled->design;
    const Step* step = findStep(design, trail.place.flow, trail.place.step);
    QList<Offer> ways;
    if (step) {
        ways << Offer{Tr::tr("Try step %1 again").arg(step->label), WayOn{trail.id, step->id, {}}};
        const Wording wording(design, findById(design.flows, trail.place.flow));
        for (const Row& row : step->secret ? QList<Row>{} : step->rows) {
            if (row.id != trail.place.row && (step->rows.size() > 1 || step->kind() == StepKind::Roll))
                ways << Offer{Tr::tr("Take line %1: %2").arg(row.letter, wording.rowCaption(*step, row)),
                              WayOn{trail.id, step->id, row.id}};
        }
    }
    return ways << Offer{Tr::tr("Close the trail"), CloseTrail{trail.id}};
}

QList<Offer> actionsOnOffer(const Position& position)
{
    const Design& design = position.compiled->design;
    QList<Offer> offers;
    for (const Action& action : design.actions) {
        const Flow* flow = findByName(design.flows, action.flow.text);
        if (flow && !position.state().over && position.holds(action.when))
            offers << Offer{displayName(action), Start{.flow = flow->id, .action = action.id}};
    }
    return offers;
}

TableOnOffer tableOnOffer(const Position& position)
{
    const engine::Request& request = position.request;
    if (request.kind != engine::Request::Kind::Roll)
        return {};
    const Design& design = position.compiled->design;
    const SiteInfo& site = position.compiled->site(request.site);
    const Step* step = findStep(design, site.place.flow, site.place.step);
    const RollRule* rule = step && site.kind == SiteInfo::Kind::RollDice && !site.secret
                               ? std::get_if<RollRule>(&step->rule)
                               : nullptr;
    if (!rule)
        return {};
    FrameReader reader(position);
    const std::optional<qsizetype> column = reader.columnOf(*rule);
    if (!column)
        return {};
    // The request is only one term of the step's dice, unless that is all there is to them.
    const bool isWholeRoll = site.source.trimmed() == rule->dice.text.trimmed();
    const std::optional<engine::Value> modifier = reader.modifierOf(*rule);
    std::optional<RollCoverage> coverage;
    if (isWholeRoll && modifier)
        coverage = rollCoverage(*step, *column, request.term, *modifier);

    TableOnOffer table{.modifier = coverage ? *modifier : 0};
    const Wording wording(design, findById(design.flows, site.place.flow));
    for (qsizetype index = 0; index < step->rows.size(); ++index) {
        const Row& row = step->rows[index];
        if (const Faces faces = row.faces.value(*column); !faces.isEmpty())
            table.rows << RowOnOffer{facesLabel(faces), wording.rowCaption(*step, row),
                                     coverage ? std::optional(coverage->rows.value(index)) : std::nullopt};
    }
    return table;
}

} // namespace clockmaker::game
