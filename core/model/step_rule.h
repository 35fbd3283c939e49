#pragma once

#include "core/model/rules/check_rule.h"
#include "core/model/rules/choose_rule.h"
#include "core/model/rules/draw_rule.h"
#include "core/model/rules/each_rule.h"
#include "core/model/rules/pick_rule.h"
#include "core/model/rules/roll_rule.h"
#include "core/model/rules/say_rule.h"

namespace clockmaker {

struct Step;

/// How a step finds its row: every kind of step, in the order of their menus. Each declares:
/// - `key`, its stored name and its icon's;
/// - `describeFields(field)` for the schema, `declaration()` and `footprint()`;
/// - `create(hints)`, the rule of a new step;
/// - `badge()`, a word or two for the corner of its box, which may be empty;
/// - `form(form)`, its fields in the inspector, as calls on a RuleForm.
using StepRule = std::variant<SayRule, CheckRule, RollRule, ChooseRule, DrawRule, PickRule, EachRule>;

/// The index of an alternative of StepRule.
enum class StepKind {};

template <class Rule>
inline constexpr auto kindOf = static_cast<StepKind>(schema::indexOf<Rule>(schema::Of<StepRule>{}));

/// Of a step that is made without asking which kind.
inline constexpr StepKind defaultStepKind = kindOf<SayRule>;

inline constexpr auto allStepKinds = [] {
    std::array<StepKind, std::variant_size_v<StepRule>> kinds{};
    for (std::size_t index = 0; index < kinds.size(); ++index)
        kinds[index] = static_cast<StepKind>(index);
    return kinds;
}();

/// All that a kind of step declares, for code that learns the kind at run time.
struct StepKindInfo : KindDeclaration {
    StepKind kind{};
    QString key;
    StepRule newRule; ///< Created with no hints.
    StepRule (*create)(const RuleHints& hints) = nullptr;
    QString (*badge)(const Step& step) = nullptr;
};

const StepKindInfo& kindInfo(StepKind kind);
Footprint footprintOf(const StepRule& rule);

} // namespace clockmaker
