#include "core/analysis/ranges/range_analysis.h"

#include "core/analysis/ranges/range_interpreter.h"

namespace clockmaker::ranges {

Doubts findDoubts(const CompiledDesign& compiled, const search::PlayOutline& play, std::int64_t work,
                  const std::function<bool()>& isCancelled)
{
    RangeInterpreter first(compiled, play, {});
    const Doubts doubts = first.run(work, isCancelled);
    if (doubts.all.empty() || !doubts.complete)
        return doubts;
    // A count may have been given up as unbounded although no rule stores more than some bound in it.
    const Doubts fewer = RangeInterpreter(compiled, play, first.hintsLearnt()).run(work, isCancelled);
    return fewer.complete ? fewer : doubts;
}

} // namespace clockmaker::ranges
