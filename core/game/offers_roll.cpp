// The table that is shown while its dice are asked for.

#include "core/analysis/expression_distribution.h"
#include "core/analysis/name_substitution.h"
#include "core/analysis/row_chances.h"
#include "core/dice/term_distribution.h"
#include "core/engine/assumed_answer.h"
#include "core/engine/instruction_table.h"
#include "core/engine/observer.h"
#include "core/game/narration/frame_reader.h"
#include "core/game/offers.h"
#include "core/game/secrets.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

#include <functional>

namespace clockmaker::game {
namespace {

using RollOdds = std::optional<dice::Distribution>;

/// Finds the values in a table's faces by rolling on it in a copy of the game. Unlike a query, that can use
/// remembered answers, and means by each name just what the step does.
class TrialRoll : public engine::Observer {
public:
    explicit TrialRoll(const Position& position)
        : m_position(position), m_step(position.requestSite().place.step), m_trail(position.request.trail)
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
        if (site.kind == SiteInfo::Kind::FaceValue && site.place.row && note.value != engine::none &&
            !isSecret(m_position, note))
            m_values.insert(site.source, note.value);
    }

private:
    bool asksForOwnDice() const
    {
        return m_position.request.kind == engine::Request::Kind::Roll &&
               m_position.request.trail == m_trail &&
               m_position.requestSite().kind == SiteInfo::Kind::RollDice;
    }

    Position m_position;
    StepId m_step;
    engine::TrailId m_trail;
    FaceValues m_values;
    bool m_isRead = false;
};

/// Reads what the player may know of the Roll step whose dice are asked for.
class PendingRoll {
public:
    PendingRoll(const Position& position, const Step& step, const RollRule& rule)
        : m_position(position), m_step(step), m_rule(rule),
          m_frame(position.state().frames[position.request.frame]), m_reader(position, m_frame),
          m_wording(
              Wording(position.design(), findById(position.design().flows, position.requestSite().place.flow))
                  .inStep(step.id)),
          m_isSecondSide(rule.against && position.requestSite().index == 1)
    {}

    PendingRollTable table()
    {
        const std::optional<qsizetype> column = m_reader.columnOf(m_rule);
        if (!column)
            return {};
        PendingRollTable table;
        const std::optional<engine::Value> modifier = sumOf(modifiersOf(m_isSecondSide), &table.modifiers);
        const FaceValues values = faceValues(*column);
        const RollOdds totals = modifier ? oddsOfTotals(*modifier) : std::nullopt;
        const auto coverage = totals ? rollCoverage(m_step, *column, *totals, values) : std::nullopt;
        const auto chances = coverage ? finalChances(m_step, *coverage) : QList<std::optional<double>>();
        table.modifier = coverage ? modifier.value_or(0) : 0;

        RollRule named = m_rule;
        named.side = withRecordsNamed(named.side);
        if (named.against)
            named.against->name = withRecordsNamed(named.against->name);
        for (qsizetype index = 0; index < m_step.rows.size(); ++index) {
            const Row& row = m_step.rows[index];
            if (const Faces faces = row.faces.value(*column); !faces.isEmpty())
                table.rows << PendingRollRow{m_wording.faces(named, filledIn(faces, values)),
                                             m_wording.rowCaption(m_step, m_reader.withRecordsNamed(row)),
                                             chances.value(index)};
        }
        return table;
    }

private:
    const Expression& diceOfSide(bool second) const
    {
        return second && m_rule.against ? m_rule.against->dice : m_rule.dice;
    }
    const QList<Modifier>& modifiersOf(bool second) const
    {
        return second && m_rule.against ? m_rule.against->modifiers : m_rule.modifiers;
    }
    Text withRecordsNamed(const Text& text) const
    {
        return m_reader.withRecordsNamed(Row{.text = text}).text;
    }

    std::optional<engine::Value> numberOf(const QString& expression)
    {
        const std::optional<engine::Value> number = m_reader.read({expression});
        return number == engine::none ? std::nullopt : number;
    }

    /// Nothing if any of them is unknown. Those that are known to count are added to `applied`.
    std::optional<engine::Value> sumOf(const QList<Modifier>& modifiers,
                                       QList<PendingRollTable::AppliedModifier>* applied = nullptr)
    {
        bool isKnown = true;
        engine::Value sum = 0;
        for (const Modifier& modifier : modifiers) {
            const std::optional<engine::Value> known = m_reader.amountOf(modifier);
            const engine::Value amount = known.value_or(0);
            isKnown = isKnown && known;
            sum += amount;
            if (applied && amount != 0)
                applied->append({modifier.label.isEmpty() ? capitalised(m_wording.condition(modifier.when))
                                                          : modifier.label,
                                 amount});
        }
        return isKnown ? std::optional(sum) : std::nullopt;
    }

    FaceValues faceValues(qsizetype column)
    {
        const QStringList wanted = faceValuesOf(m_step, column);
        FaceValues values = wanted.isEmpty() ? FaceValues() : TrialRoll(m_position).faceValues();
        // A modifier may ask a question before the trial gets that far.
        for (const QString& value : wanted) {
            if (const auto number = values.contains(value) ? std::nullopt : numberOf(value))
                values.insert(value, *number);
        }
        return values;
    }

    /// With numbers for the values, if they are all known. Ranges that cover nothing are left out.
    static Faces filledIn(const Faces& faces, const FaceValues& values)
    {
        const FacePattern pattern = parseFacePattern(faces.text).value_or(FacePattern{});
        QList<std::int64_t> numbers;
        for (const Span& span : pattern.values) {
            if (const auto value = values.find(faces.text.mid(span.start, span.length));
                value != values.end())
                numbers << *value;
        }
        if (numbers.isEmpty() || numbers.size() < pattern.values.size())
            return faces;
        QList<FaceRange> ranges = pattern.with(numbers);
        ranges.removeIf(
            [](const FaceRange& range) { return range.low && range.high && *range.low > *range.high; });
        return ranges.isEmpty() ? Faces{QStringLiteral("–")} : facesFrom(ranges);
    }

    RollOdds oddsOfTotals(engine::Value modifier)
    {
        // The request is only one term of its side's dice, unless that is all there is to them.
        if (m_position.requestSite().source.trimmed() != diceOfSide(m_isSecondSide).text.trimmed())
            return std::nullopt;
        dice::Term term = m_position.request.term;
        term.reading = dice::Term::Reading::Total;
        dice::Budget budget(workForDisplay);
        const RollOdds own = shifted(dice::distributionOf(term, budget), modifier);
        if (!m_rule.against)
            return own;
        const RollOdds other = m_isSecondSide ? firstTotal() : oddsOfSecondSide();
        if (!own || !other)
            return std::nullopt;
        return dice::combinationOf(m_isSecondSide ? *other : *own, m_isSecondSide ? *own : *other,
                                   std::minus(), budget);
    }

    /// It lies on the stack, under the operands of the second side's dice.
    RollOdds firstTotal() const
    {
        const engine::Instruction& roll = m_position.compiled->program.code[m_frame.next];
        const engine::Value total = m_frame.values.end()[-1 - engine::RollShape::of(roll).stack().taken];
        return total == engine::none ? std::nullopt : std::optional(dice::Distribution::certain(total));
    }

    RollOdds oddsOfSecondSide()
    {
        const std::optional<QString> plain =
            withoutNames(m_wording.scope(), diceOfSide(true).text,
                         [this](const Syntax&, const QString& written) { return numberOf(written); });
        const std::optional<engine::Value> modifier = sumOf(modifiersOf(true));
        if (!plain || !modifier)
            return std::nullopt;
        const auto odds = distributionOf(*plain, dice::Budget(workForDisplay));
        return odds ? shifted(*odds, *modifier) : std::nullopt;
    }

    static RollOdds shifted(RollOdds odds, engine::Value amount)
    {
        for (std::size_t index = 0; odds && index < odds->entries.size(); ++index)
            odds->entries[index].value += amount;
        return odds;
    }

    const Position& m_position;
    const Step& m_step;
    const RollRule& m_rule;
    const engine::Frame& m_frame;
    FrameReader m_reader;
    const Wording m_wording;
    const bool m_isSecondSide;
};

} // namespace

PendingRollTable pendingRollTable(const Position& position)
{
    if (position.request.kind != engine::Request::Kind::Roll)
        return {};
    const SiteInfo& site = position.requestSite();
    const Step* step = findStep(position.design(), site.place.flow, site.place.step);
    const RollRule* rule = step && site.kind == SiteInfo::Kind::RollDice && !asksInSecret(position)
                               ? std::get_if<RollRule>(&step->rule)
                               : nullptr;
    return rule ? PendingRoll(position, *step, *rule).table() : PendingRollTable();
}

} // namespace clockmaker::game
