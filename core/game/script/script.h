#pragma once

#include "core/compile/compiled_design.h"

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace clockmaker::game {

struct DesignScript;
struct DiceScript;
struct QuestionScript;
struct RemedyScript;
struct SearchScript;
struct SheetScript;
struct SiteScript;
struct StepScript;
struct YesNoScript;

/// All that a game needs from the compiler, the wording and the analyses: phrases, and compiled queries. Each
/// part depends on the design alone, never on a position, so all of them can be worked out ahead for a place
/// that has no compiler. Here each is worked out when it is first wanted. Any thread may read it.
class Script {
public:
    explicit Script(std::shared_ptr<const CompiledDesign> compiled) : m_compiled(std::move(compiled)) {}

    const DesignScript& design() const;
    const StepScript& step(FlowId flow, StepId step) const;
    const RemedyScript& remedies(FlowId flow, StepId step) const;
    /// For a Pick or an Each.
    const SearchScript& search(FlowId flow, StepId step) const;
    const SiteScript& site(engine::Site site) const;
    /// For the site of a request for dice.
    const DiceScript& dice(engine::Site site) const;
    const QuestionScript& question(int question) const;
    const SheetScript& sheet(int table) const;
    /// For a yes/no column of `table`, or a variable if that is −1.
    const YesNoScript& yesNo(int table, const ValueSymbol& symbol) const;

private:
    /// The part of this type and key, which `make` gives the first time.
    template <class Part>
    const Part& remembered(std::int64_t key, const auto& make) const
    {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<const void>& part = m_parts[{typeid(Part), key}];
        if (!part)
            part = std::make_shared<const Part>(make());
        return *static_cast<const Part*>(part.get());
    }

    std::shared_ptr<const CompiledDesign> m_compiled;
    mutable std::recursive_mutex m_mutex;
    mutable std::map<std::pair<std::type_index, std::int64_t>, std::shared_ptr<const void>> m_parts;
};

} // namespace clockmaker::game
