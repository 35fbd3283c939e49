#include "core/model/design.h"

#include "core/model/dashboard.h"
#include "core/model/print_settings.h"
#include "core/model/saved_analyses.h"

#include <tuple>

namespace clockmaker {

Design::Design() = default;
Design::Design(const Design& other) = default;
Design::Design(Design&& other) noexcept = default;
Design& Design::operator=(const Design& other) = default;
Design& Design::operator=(Design&& other) noexcept = default;
Design::~Design() = default;

bool Design::operator==(const Design& other) const
{
    const auto contents = [](const Design& d) {
        return std::tie(d.title, d.summary, d.version, d.credit, d.note, d.uses, d.opening, d.lists,
                        d.settings, d.variables, d.formulas, d.lookups, d.sheets, d.decks, d.questions,
                        d.events, d.clocks, d.actions, d.triggers, d.flows, d.workedExamples, d.dashboard,
                        d.analyses, d.print, d.picture, d.paper, d.pictures);
    };
    return contents(*this) == contents(other);
}

} // namespace clockmaker
