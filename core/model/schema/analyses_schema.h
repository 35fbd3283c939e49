#pragma once

#include "core/model/saved_analyses.h"
#include "core/model/schema/description.h"

namespace clockmaker::schema {

void describe(Of<Assignment>, auto&& field)
{
    field("name", &Assignment::name);
    field("sheet", &Assignment::sheet);
    field("record", &Assignment::record);
    field("value", &Assignment::value);
}

void describe(Of<FixedAnswer>, auto&& field)
{
    field("question", &FixedAnswer::question);
    field("answer", &FixedAnswer::answer);
}

void describe(Of<Milestone>, auto&& field)
{
    field("outcome", &Milestone::outcome);
    field("flow", &Milestone::flow);
    field("step", &Milestone::step);
}

constexpr auto namesOf(Of<RecordRole>)
{
    return std::array{"subject", "loop", "found"};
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
    field("answers", &Analysis::answers);
    field("turns", &Analysis::turns);
    field("runs", &Analysis::runs);
    field("split", &Analysis::split);
    field("by", &Analysis::splitBy);
    field("measure", &Analysis::measure);
    field("count", &Analysis::counted);
    field("sheet", &Analysis::sheet);
    field("vary", &Analysis::vary);
    field("vary sheet", &Analysis::varySheet);
    field("vary record", &Analysis::varyRecord);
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
