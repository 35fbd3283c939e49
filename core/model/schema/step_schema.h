#pragma once

#include "core/model/schema/description.h"
#include "core/model/schema/paper_schema.h"
#include "core/model/step.h"

namespace clockmaker::schema {

void describe(Of<Argument>, auto&& field)
{
    field("name", &Argument::name);
    field("value", &Argument::value);
}

/// The names of Effect::Operation and of StepRule, whose alternatives are described in their own files.
template <class... Kinds>
    requires(requires { Kinds::key; } && ...)
constexpr auto namesOf(Of<std::variant<Kinds...>>)
{
    return std::array{Kinds::key...};
}

void describe(Of<Effect>, auto&& field)
{
    field("kind", &Effect::operation);
    field("for each", &Effect::each);
    field("where", &Effect::filter);
    field("times", &Effect::times);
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
    field("paper", &Jump::paper);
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
    field("confirm", &Row::confirm);
    field("fallback", &Row::fallback);
    field("text", &Row::text);
    field("note", &Row::note);
    field("value", &Row::value);
    field("outcomes", &Row::outcomes);
    field("effects", &Row::effects);
    field("read on", &Row::readOn);
    field("roll again", &Row::rollAgain);
    field(flat, &Row::exit);
    field("else", &Row::otherwise);
    field("paper", &Row::paper);
}

void describe(Of<Step>, auto&& field)
{
    field("id", &Step::id);
    field("step", &Step::label);
    field("title", &Step::title);
    field("text", &Step::text);
    field("note", &Step::note);
    field("picture", &Step::picture);
    field("paper", &Step::paper);
    field("bookkeeping", &Step::bookkeeping);
    field("summary", &Step::summary);
    field("secret", &Step::secret);
    field("kind", &Step::rule);
    field("gives", &Step::gives);
    field("effects", &Step::effects);
    field("rows", &Step::rows);
    field(flat, &Step::exit);
    field("at", &Step::position);
}

} // namespace clockmaker::schema
