#include "core/compile/compiler.h"

namespace clockmaker {

std::shared_ptr<const CompiledDesign> compile(const Design& design, Detail /*detail*/)
{
    return std::make_shared<const CompiledDesign>(CompiledDesign{.design = design});
}

} // namespace clockmaker
