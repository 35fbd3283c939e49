#pragma once

#include "core/model/saved_analyses.h"
#include "core/model/schema/description.h"

namespace clockmaker::schema {

void describe(Of<Assignment>, auto&& field)
{
    field("name", &Assignment::name);
    field("value", &Assignment::value);
}

constexpr auto namesOf(Of<Analysis::View>)
{
    return std::array{"outcomes", "spread", "turns", "records", "sweep", "dice"};
}

void describe(Of<Analysis>, auto&& field)
{
    field("title", &Analysis::title);
    field("view", &Analysis::view);
    field("flow", &Analysis::flow);
    field("for", &Analysis::subject);
    field("set", &Analysis::set);
    field("turns", &Analysis::turns);
    field("runs", &Analysis::runs);
    field("measure", &Analysis::measure);
    field("sheet", &Analysis::sheet);
    field("vary", &Analysis::vary);
    field("from", &Analysis::from);
    field("to", &Analysis::to);
    field("outcome", &Analysis::outcome);
    field("target", &Analysis::target);
    field("dice", &Analysis::dice);
}

void describe(Of<SavedAnalyses>, auto&& field)
{
    field("saved", &SavedAnalyses::saved);
}

} // namespace clockmaker::schema
