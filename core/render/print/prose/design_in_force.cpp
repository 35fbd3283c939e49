#include "core/render/print/prose/design_in_force.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/compile/values.h"
#include "core/model/lookup.h"

namespace clockmaker::print {

Design designInForce(const game::Position& now, const Design* present)
{
    Design design = now.compiled->design;
    for (Variable& setting : design.settings) {
        const ValueSymbol* symbol = findById(now.symbols().globals, setting.id);
        if (symbol && now.valueOf(*symbol) != symbol->initial)
            setting.value = literalOf(now.words(), symbol->type, now.valueOf(*symbol));
    }
    return present ? withPaperOf(*present, design) : design;
}

} // namespace clockmaker::print
