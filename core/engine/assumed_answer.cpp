#include "core/engine/assumed_answer.h"

#include "core/dice/throwing.h"

namespace clockmaker::engine {

Value assumedAnswer(const Request& request, dice::Generator& generator)
{
    if (request.kind == Request::Kind::Roll)
        return dice::roll(request.term, generator);
    Value total = 0;
    for (const WeightedAnswer& option : request.options)
        total += option.weight;
    Value ticket = generator.below(total);
    for (const WeightedAnswer& option : request.options) {
        ticket -= option.weight;
        if (ticket < 0)
            return option.answer;
    }
    return request.options.back().answer;
}

} // namespace clockmaker::engine
