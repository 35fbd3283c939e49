#include "core/game/scene/dice/pending_table.h"

#include "core/engine/assumed_answer.h"
#include "core/engine/observer.h"
#include "core/game/scene/dice/frame_values.h"
#include "core/game/script/script.h"
#include "core/game/secret_reads.h"
#include "core/game/secrets.h"
#include "core/model/lookup.h"

namespace clockmaker::game {
namespace {

/// Finds the values in a table's faces by rolling on it in a copy of the game. Unlike a query, that can use
/// remembered answers, and means by each name just what the step does.
class TrialRoll : public engine::Observer {
public:
    explicit TrialRoll(const Position& position)
        : m_position(position), m_step(position.requestSite().place.step), m_trail(position.request.trail),
          m_dice(position.state().frames[position.request.frame].next)
    {}

    /// Leaves out those that are secret, or that wait for a question.
    FaceValues faceValues()
    {
        // Each term of the dice is a request of its own, but a row may also have them rolled again.
        constexpr int mostTerms = 8;
        dice::Generator generator(0, 0);
        m_position.machine.setObserver(this);
        for (int term = 0; term < mostTerms && !m_isRead && asksForOwnDice(); ++term) {
            m_position.machine.answer(engine::assumedAnswer(m_position.request, generator));
            m_position.request = m_position.machine.run();
        }
        return m_values;
    }

    void noted(const engine::Note& note) override
    {
        const SiteInfo& site = m_position.compiled->site(note.site);
        if (m_isRead || note.trail != m_trail || site.place.step != m_step)
            return;
        m_isRead = site.kind == SiteInfo::Kind::Row;
        if (m_isRead)
            m_position.machine.abandon();
        if (site.kind == SiteInfo::Kind::FaceValue && site.place.row && note.value != engine::none &&
            !isSecret(m_position, note) && !mayHaveReadSecret())
            m_values.insert(site.source, note.value);
    }

private:
    /// The engine does not conceal what is read from a card that lies face down.
    bool mayHaveReadSecret() const
    {
        const engine::Frame* frame = m_position.frameOf(m_trail);
        const FlowSymbol* flow = frame ? m_position.flowOf(*frame) : nullptr;
        const Step* step = flow ? findStep(m_position.design(), flow->id, m_step) : nullptr;
        return !step || mayReadSecret(m_position, *frame, m_dice, flow->rows.value(step->rows.first().id));
    }

    bool asksForOwnDice() const
    {
        return m_position.request.kind == engine::Request::Kind::Roll &&
               m_position.request.trail == m_trail &&
               m_position.requestSite().kind == SiteInfo::Kind::RollDice;
    }

    Position m_position;
    StepId m_step;
    engine::TrailId m_trail;
    engine::Address m_dice;
    FaceValues m_values;
    bool m_isRead = false;
};

/// `own` is what the dice's own expression adds.
PendingTable::Modifiers modifiersOfSide(const FrameValues& frame, const TableScript::Side& side,
                                        engine::Value own)
{
    PendingTable::Modifiers modifiers;
    if (own != 0)
        modifiers.applied.append({QString(), own});
    bool isKnown = true;
    engine::Value sum = own;
    for (const TableScript::Modifier& modifier : side.modifiers) {
        const std::optional<engine::Value> applies =
            modifier.isConditional ? frame.valueOf(modifier.when) : 1;
        const std::optional<engine::Value> known = applies == 1 ? frame.valueOf(modifier.amount) : 0;
        const engine::Value amount = known.value_or(0);
        isKnown = isKnown && applies && known;
        sum += amount;
        if (amount != 0)
            modifiers.applied.append({modifier.name, amount});
    }
    if (isKnown)
        modifiers.sum = sum;
    return modifiers;
}

/// It is the frame's first working value.
std::optional<engine::Value> totalOfFirstSide(const Position& position)
{
    const engine::Frame& frame = position.state().frames[position.request.frame];
    const engine::Value total =
        frame.values[position.compiled->program.routines[frame.routine].initialValues.size()];
    return total == engine::none ? std::nullopt : std::optional(total);
}

std::optional<qsizetype> pickedColumn(const Position& position, const PendingTable& table)
{
    if (table.rule.column.isEmpty())
        return 0;
    if (table.script.answeredColumn)
        return table.script.answeredColumn;
    const std::optional<FrameQuery>& query = table.script.column;
    const std::optional<engine::Value> value = FrameValues(position).valueOf(query);
    for (qsizetype column = 0; query && value && column < table.rule.columns.size(); ++column) {
        if (const auto heading = parseValue(position.words(), query->type, table.rule.columns[column]);
            heading && *heading == *value)
            return column;
    }
    return std::nullopt;
}

} // namespace

std::optional<PendingTable> pendingTableOf(const Position& position)
{
    const SiteInfo& site = position.requestSite();
    const DiceScript& script = position.script->dice(position.request.site);
    const Step* step = findStep(position.design(), site.place.flow, site.place.step);
    const RollRule* rule = step ? std::get_if<RollRule>(&step->rule) : nullptr;
    if (!rule || !script.table)
        return std::nullopt;

    const FrameValues frame(position);
    PendingTable table{*step, *rule, *script.table, site.index == 1 ? 1U : 0U};
    for (std::size_t side = 0; side < table.modifiers.size(); ++side) {
        const engine::Value own = side == table.side ? frame.valueOf(script.added).value_or(0) : 0;
        table.modifiers[side] = modifiersOfSide(frame, table.script.sides[side], own);
    }
    if (table.side == 1)
        table.firstTotal = totalOfFirstSide(position);
    table.column = pickedColumn(position, table);
    bool facesHaveValues = false;
    for (qsizetype row = 0; table.column && row < std::ssize(table.script.rows); ++row) {
        const TableScript::Cell& cell = table.script.rows[row].cells[*table.column];
        facesHaveValues = facesHaveValues || !cell.values.isEmpty();
        if (!cell.label.isEmpty())
            table.rows << row;
    }
    if (facesHaveValues)
        table.values = TrialRoll(position).faceValues();
    // A modifier may ask a question before the trial gets as far as the faces.
    for (const auto& [source, query] : table.script.values) {
        if (const auto number = table.values.contains(source) ? std::nullopt : frame.valueOf(query))
            table.values.insert(source, *number);
    }
    return table;
}

} // namespace clockmaker::game
