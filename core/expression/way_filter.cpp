#include "core/expression/way_filter.h"

namespace clockmaker {
namespace {

bool readsCandidate(const Syntax& test, int index)
{
    return anyPart(test, [index](const Syntax& part) {
        const auto& local = part.refers.local;
        return local && local->role == Local::Role::Candidate && local->index == index;
    });
}

void sortTests(const Syntax& test, int link, WayFilter& filter)
{
    if (test.is(Syntax::Operator::And)) {
        for (const Syntax& side : test.operands)
            sortTests(side, link, filter);
    } else if (!readsCandidate(test, link - 1)) {
        filter.links.push_back(&test);
    } else if (readsCandidate(test, link)) {
        filter.mixed = &test;
    } else {
        filter.spaces.push_back(&test);
    }
}

} // namespace

WayFilter wayFilterOf(const Syntax& links)
{
    WayFilter filter;
    if (links.kind == Syntax::Kind::Records && links.refers.local && !links.operands.empty())
        sortTests(links.operands.front(), links.refers.local->index, filter);
    return filter;
}

} // namespace clockmaker
