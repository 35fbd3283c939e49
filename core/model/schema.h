#pragma once

#include "core/model/design.h"
#include "core/model/schema/analyses_schema.h"
#include "core/model/schema/dashboard_schema.h"
#include "core/model/schema/paper_schema.h"
#include "core/model/schema/print_schema.h"
#include "core/model/schema/step_schema.h"

/// The keys of the model, in the order in which they are written. The text form, the project file and the
/// search of a design all follow from this file, schema/, rules/ and effects/, so a new member needs one
/// line. A key is part of both file formats: add keys, but never rename one or change its member's default.
namespace clockmaker::schema {

template <class IdType>
void describeNamed(auto&& field)
{
    field("id", &Named<IdType>::id);
    field("name", &Named<IdType>::name);
    field("title", &Named<IdType>::title);
    field("note", &Named<IdType>::note);
    field("origin", &Named<IdType>::origin);
    field("paper", &Named<IdType>::paper);
}

constexpr auto namesOf(Of<ValueType::Kind>)
{
    return std::array{"number", "yes/no", "text", "one of"};
}

void describe(Of<ValueType>, auto&& field)
{
    field("kind", &ValueType::kind);
    field("of", &ValueType::of);
}

constexpr auto namesOf(Of<Variable::Clash>)
{
    return std::array{"last", "most", "least"};
}

void describe(Of<Variable>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("type", &Variable::type);
    field("value", &Variable::value);
    field("least", &Variable::least);
    field("most", &Variable::most);
    field("hidden", &Variable::hidden);
    field("house rule", &Variable::houseRule);
    field("clash", &Variable::clash);
    field("back", &Variable::onBack);
}

void describe(Of<NameList>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("names", &NameList::names);
}

void describe(Of<Formula>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("parameters", &Formula::parameters);
    field("value", &Formula::value);
    field("summary", &Formula::summary);
}

void describe(Of<LookupTable>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("row title", &LookupTable::rowTitle);
    field("column title", &LookupTable::columnTitle);
    field("type", &LookupTable::type);
    field("rows", &LookupTable::rows);
    field("columns", &LookupTable::columns);
    field("cells", &LookupTable::cells);
}

void describe(Of<Cell>, auto&& field)
{
    field("column", &Cell::column);
    field("value", &Cell::value);
}

void describe(Of<Record>, auto&& field)
{
    field("id", &Record::id);
    field("name", &Record::name);
    field("first", &Record::first);
    field("second", &Record::second);
    field("copies", &Record::copies);
    field("cells", &Record::cells);
    field("note", &Record::note);
    field("on map", &Record::position);
    field("face picture", &Record::picture);
}

void describe(Of<ValidityRule>, auto&& field)
{
    field("holds", &ValidityRule::holds);
    field("message", &ValidityRule::message);
}

constexpr auto namesOf(Of<Sheet::Kind>)
{
    return std::array{"plain", "symmetric", "directed", "links"};
}

void describe(Of<Sheet>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("kind", &Sheet::kind);
    field("of", &Sheet::of);
    field("cost", &Sheet::cost);
    field("ordered", &Sheet::ordered);
    field("out when", &Sheet::outWhen);
    field("columns", &Sheet::columns);
    field("records", &Sheet::records);
    field("rules", &Sheet::rules);
    field("picture", &Sheet::picture);
}

void describe(Of<Deck>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("columns", &Deck::columns);
    field("cards", &Deck::cards);
    field("piles", &Deck::piles);
    field("face down", &Deck::faceDown);
    field("back picture", &Deck::backPicture);
}

void describe(Of<AnswerWeight>, auto&& field)
{
    field("answer", &AnswerWeight::answer);
    field("weight", &AnswerWeight::weight);
}

constexpr auto namesOf(Of<Question::Lasts>)
{
    return std::array{"trail", "turn", "game"};
}

void describe(Of<Question>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("text", &Question::text);
    field("parameters", &Question::parameters);
    field("type", &Question::type);
    field("least", &Question::least);
    field("most", &Question::most);
    field("chance", &Question::chance);
    field("odds", &Question::odds);
    field("lasts", &Question::lasts);
}

void describe(Of<Event>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("report", &Event::report);
    field("chance", &Event::chance);
    field("clock", &Event::clock);
}

void describe(Of<Phase>, auto&& field)
{
    field("id", &Phase::id);
    field("title", &Phase::title);
    field("text", &Phase::text);
    field("when", &Phase::when);
    field("flow", &Phase::flow);
    field("note", &Phase::note);
    field("paper", &Phase::paper);
}

void describe(Of<Calendar>, auto&& field)
{
    field("periods", &Calendar::periods);
    field("first year", &Calendar::firstYear);
}

void describe(Of<Clock>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("runs while", &Clock::runsWhile);
    field("calendar", &Clock::calendar);
    field("phases", &Clock::phases);
}

void describe(Of<Action>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("flow", &Action::flow);
    field("when", &Action::when);
}

void describe(Of<Trigger>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("when", &Trigger::when);
    field("flow", &Trigger::flow);
    field("once", &Trigger::once);
}

void describe(Of<GivenAnswer>, auto&& field)
{
    field("question", &GivenAnswer::question);
    field("answer", &GivenAnswer::answer);
}

void describe(Of<WorkedExample>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("given", &WorkedExample::given);
    field(flat, &WorkedExample::run);
    field("dice", &WorkedExample::dice);
    field("answers", &WorkedExample::answers);
    field("choices", &WorkedExample::choices);
    field("ends at", &WorkedExample::endsAt);
    field("outcomes", &WorkedExample::outcomes);
    field("expect", &WorkedExample::expect);
}

constexpr auto namesOf(Of<Annotation::Kind>)
{
    return std::array{"note", "group"};
}

void describe(Of<Annotation>, auto&& field)
{
    field("id", &Annotation::id);
    field("kind", &Annotation::kind);
    field("text", &Annotation::text);
    field("area", &Annotation::area);
}

void describe(Of<Subject>, auto&& field)
{
    field("sheet", &Subject::sheet);
    field("as", &Subject::as);
}

void describe(Of<Flow>, auto&& field)
{
    describeNamed<FlowId>(field);
    field("for", &Flow::subject);
    field("parameters", &Flow::parameters);
    field("locals", &Flow::locals);
    field("side", &Flow::side);
    field("start", &Flow::start);
    field("steps", &Flow::steps);
    field("annotations", &Flow::annotations);
}

void describe(Of<Picture>, auto&& field)
{
    describeNamed<ItemId>(field);
    field("data", &Picture::data);
}

void describe(Of<UsedDesign>, auto&& field)
{
    field("name", &UsedDesign::name);
    field("credit", &UsedDesign::credit);
}

void describe(Of<Design>, auto&& field)
{
    field("title", &Design::title);
    field("summary", &Design::summary);
    field("version", &Design::version);
    field("credit", &Design::credit);
    field("note", &Design::note);
    field("picture", &Design::picture);
    field("paper", &Design::paper);
    field("uses", &Design::uses);
    field("opening", &Design::opening);
    field("lists", &Design::lists);
    field("settings", &Design::settings);
    field("variables", &Design::variables);
    field("formulas", &Design::formulas);
    field("lookups", &Design::lookups);
    field("sheets", &Design::sheets);
    field("decks", &Design::decks);
    field("questions", &Design::questions);
    field("events", &Design::events);
    field("clocks", &Design::clocks);
    field("actions", &Design::actions);
    field("triggers", &Design::triggers);
    field("flows", &Design::flows);
    field("worked examples", &Design::workedExamples);
    field("dashboard", &Design::dashboard);
    field("analyses", &Design::analyses);
    field("print", &Design::print);
    field("pictures", &Design::pictures);
}

} // namespace clockmaker::schema
