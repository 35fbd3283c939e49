#include "core/compile/compiler.h"

#include "core/compile/lowering/passes.h"
#include "core/compile/validity.h"

namespace clockmaker {

std::shared_ptr<const CompiledDesign> compile(const Design& design, Detail detail)
{
    const auto compiled = std::make_shared<CompiledDesign>(CompiledDesign{.design = design});
    lowering::Compilation compilation(*compiled, detail);
    lowering::compileDesign(compilation);
    compiled->problems << lowering::checkOdds(*compiled);
    for (const InvalidRecord& invalid :
         findInvalidRecords(*compiled, compiled->program.initial, compiled->symbols.texts))
        compiled->problems << Problem{.code = Problem::Code::InvalidValue,
                                      .place = {.item = compiled->symbols.tables.at(invalid.table).id},
                                      .message = invalid.message};
    return compiled;
}

} // namespace clockmaker
