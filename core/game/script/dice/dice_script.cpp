#include "core/game/script/dice_script.h"

#include "core/game/script/dice/purposes.h"
#include "core/game/script/dice/table_script.h"
#include "core/game/script/dice/throw_reading.h"
#include "core/game/script/script.h"

#include <span>

namespace clockmaker::game {
namespace {

/// How many throws that are written alike come before this one in its place.
std::size_t likeThrowsBefore(const CompiledDesign& compiled, engine::Site site)
{
    const SiteInfo& own = compiled.site(site);
    std::size_t count = 0;
    for (const engine::Instruction& instruction : compiled.program.code) {
        if (instruction.op != engine::Op::Roll && instruction.op != engine::Op::Chance)
            continue;
        if (instruction.site == site)
            break;
        const SiteInfo& other = compiled.site(instruction.site);
        count += other.place == own.place && other.source == own.source ? 1 : 0;
    }
    return count;
}

/// Each column of a grid has its own copy of the dice, which ends with a note of their total.
qsizetype gridColumnOf(const CompiledDesign& compiled, engine::Site site)
{
    const auto earlier = std::span(compiled.sites).first(static_cast<std::size_t>(site));
    return std::ranges::count_if(earlier, [&](const SiteInfo& other) {
        return other.place == compiled.site(site).place &&
               (other.kind == SiteInfo::Kind::Total || other.kind == SiteInfo::Kind::Margin);
    });
}

/// A site says only where its dice are and how they are written, so they are found again by counting.
std::optional<DiceScript> scriptFromUses(const CompiledDesign& compiled, engine::Site site,
                                         const FrameQueries& queries, const Wording& words)
{
    const SiteInfo& info = compiled.site(site);
    const std::vector<DiceUse> uses = diceUsesAt(words, info.place);
    std::vector<std::vector<ThrowPath>> throws;
    throws.reserve(uses.size());
    std::vector<std::pair<std::size_t, const ThrowPath*>> alike;
    for (const DiceUse& use : uses) {
        throws.push_back(throwsIn(use.words.scope(), {&use.tree, &use.source}));
        for (const ThrowPath& path : throws.back()) {
            if (path.back().written() == info.source)
                alike.emplace_back(throws.size() - 1, &path);
        }
    }
    if (alike.empty())
        return std::nullopt;
    const auto [index, path] = alike[likeThrowsBefore(compiled, site) % alike.size()];
    return scriptOfThrow(queries, uses[index], throws[index], *path);
}

DiceScript diceScriptOf(const CompiledDesign& compiled, engine::Site site)
{
    const SiteInfo& info = compiled.site(site);
    const Wording words(compiled.design, findById(compiled.design.flows, info.place.flow));
    const FrameQueries queries(compiled, info.place.flow);
    const Step* step = findStep(compiled.design, info.place.flow, info.place.step);
    DiceScript script = scriptFromUses(compiled, site, queries, words).value_or(DiceScript{});
    const auto* rule = step ? std::get_if<RollRule>(&step->rule) : nullptr;
    if (rule && info.kind == SiteInfo::Kind::RollDice) {
        script.passing = rule->passing;
        const Wording inStep = words.inStep(step->id).beforeRows();
        TableScript& table = script.table.emplace(tableScriptOf(queries, inStep, *step, *rule));
        if (const Resolved column = inStep.scope().resolve(rule->column.text);
            column && column->refers.kind == Reference::Kind::Question)
            table.answeredColumn = gridColumnOf(compiled, site);
    } else if (step && script.purpose.kind == DicePurpose::Kind::None) {
        const WrittenPurpose heading = resultPurpose(step->title);
        script.purpose = {heading.kind, queries.text(words, heading.words)};
    }
    return script;
}

} // namespace

const DiceScript& Script::dice(engine::Site site) const
{
    return remembered<DiceScript>(static_cast<std::int64_t>(site),
                                  [&] { return diceScriptOf(*m_compiled, site); });
}

} // namespace clockmaker::game
