#pragma once

#include "core/model/schema/description.h"
#include "core/model/step.h"

namespace clockmaker::schema {

void describe(Of<Argument>, auto&& field)
{
    field("name", &Argument::name);
    field("value", &Argument::value);
}

/// Each deed is named after its first key, which is how the text form tells them apart.
constexpr auto namesOf(Of<Effect::Deed>)
{
    return std::array{"set",           "add", "move card", "rebuild", "add record",
                      "remove record", "run", "restart",   "end game"};
}

void describe(Of<SetValue>, auto&& field)
{
    field("set", &SetValue::target);
    field("to", &SetValue::value);
}

void describe(Of<AddAmount>, auto&& field)
{
    field("add", &AddAmount::amount);
    field("to", &AddAmount::target);
}

void describe(Of<MoveCard>, auto&& field)
{
    field("move card", &MoveCard::card);
    field("from", &MoveCard::from);
    field("to", &MoveCard::to);
}

void describe(Of<RebuildDeck>, auto&& field)
{
    field("rebuild", &RebuildDeck::deck);
}

void describe(Of<AddRecord>, auto&& field)
{
    field("add record", &AddRecord::sheet);
    field("as", &AddRecord::as);
    field("values", &AddRecord::values);
}

void describe(Of<RemoveRecord>, auto&& field)
{
    field("remove record", &RemoveRecord::record);
}

void describe(Of<RunFlow>, auto&& field)
{
    field("run", &RunFlow::flow);
    field("for", &RunFlow::subject);
    field("with", &RunFlow::arguments);
    field("alongside", &RunFlow::alongside);
}

void describe(Of<RestartClock>, auto&& field)
{
    field("restart", &RestartClock::clock);
}

void describe(Of<EndGame>, auto&& /*field*/) {}

void describe(Of<Effect>, auto&& field)
{
    field("kind", &Effect::deed);
    field("when", &Effect::when);
}

void describe(Of<Target>, auto&& field)
{
    field("step", &Target::step);
    field("row", &Target::row);
    field("lost", &Target::lost);
}

void describe(Of<Jump>, auto&& field)
{
    field("to", &Jump::to);
    field("when", &Jump::when);
    field("arrow", &Jump::arrow);
}

void describe(Of<Wait>, auto&& field)
{
    field("event", &Wait::event);
    field("turns", &Wait::turns);
    field("clock", &Wait::clock);
    field("go", &Wait::jumps);
}

void describe(Of<Exit>, auto&& field)
{
    field("wait", &Exit::waits);
    field("go", &Exit::jumps);
    field("end", &Exit::end);
}

void describe(Of<Row>, auto&& field)
{
    field("id", &Row::id);
    field("letter", &Row::letter);
    field("faces", &Row::faces);
    field("label", &Row::label);
    field("when", &Row::when);
    field("percent", &Row::percent);
    field("weight", &Row::weight);
    field("fallback", &Row::fallback);
    field("text", &Row::text);
    field("note", &Row::note);
    field("outcomes", &Row::outcomes);
    field("effects", &Row::effects);
    field("read on", &Row::readOn);
    field(flat, &Row::exit);
}

constexpr auto namesOf(Of<StepRule>)
{
    return std::array{"say", "check", "roll", "choose", "draw", "pick", "each"};
}

void describe(Of<SayRule>, auto&& /*field*/) {}

void describe(Of<CheckRule>, auto&& /*field*/) {}

void describe(Of<Modifier>, auto&& field)
{
    field("label", &Modifier::label);
    field("when", &Modifier::when);
    field("amount", &Modifier::amount);
}

constexpr auto namesOf(Of<RollRule::OffTable>)
{
    return std::array{"stop", "end row"};
}

void describe(Of<RollRule>, auto&& field)
{
    field("dice", &RollRule::dice);
    field("modifiers", &RollRule::modifiers);
    field("off table", &RollRule::offTable);
    field("column", &RollRule::column);
    field("columns", &RollRule::columns);
    field("as", &RollRule::as);
}

void describe(Of<ChooseRule>, auto&& field)
{
    field("player decides", &ChooseRule::playerDecides);
}

void describe(Of<DrawRule>, auto&& field)
{
    field("deck", &DrawRule::deck);
    field("from", &DrawRule::from);
    field("to", &DrawRule::to);
    field("as", &DrawRule::as);
}

constexpr auto namesOf(Of<Priority::Kind>)
{
    return std::array{"prefer", "least", "most"};
}

void describe(Of<Priority>, auto&& field)
{
    field("kind", &Priority::kind);
    field("value", &Priority::value);
    field("label", &Priority::label);
}

void describe(Of<RecordSearch>, auto&& field)
{
    field("among", &RecordSearch::sheet);
    field("as", &RecordSearch::as);
    field("where", &RecordSearch::filter);
    field("priorities", &RecordSearch::priorities);
}

void describe(Of<PickRule>, auto&& field)
{
    field(flat, &PickRule::among);
    field("player decides", &PickRule::playerDecides);
}

void describe(Of<EachRule>, auto&& field)
{
    field(flat, &EachRule::among);
    field("times", &EachRule::times);
    field(flat, &EachRule::run);
}

void describe(Of<Step>, auto&& field)
{
    field("id", &Step::id);
    field("step", &Step::label);
    field("title", &Step::title);
    field("text", &Step::text);
    field("note", &Step::note);
    field("bookkeeping", &Step::bookkeeping);
    field("summary", &Step::summary);
    field("secret", &Step::secret);
    field("kind", &Step::rule);
    field("effects", &Step::effects);
    field("rows", &Step::rows);
    field(flat, &Step::exit);
    field("at", &Step::position);
}

} // namespace clockmaker::schema
