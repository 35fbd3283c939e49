#pragma once

#include "core/model/paper.h"
#include "core/model/schema/description.h"

namespace clockmaker::schema {

void describe(Of<BoxPlace>, auto&& field)
{
    field("chart", &BoxPlace::chart);
    field("part", &BoxPlace::part);
    field("page", &BoxPlace::page);
    field("area", &BoxPlace::area);
}

constexpr auto namesOf(Of<PageItem::Kind>)
{
    return std::array{"note", "title", "key", "picture"};
}

void describe(Of<PageItem>, auto&& field)
{
    field("id", &PageItem::id);
    field("kind", &PageItem::kind);
    field("text", &PageItem::text);
    field("picture", &PageItem::picture);
    field("places", &PageItem::places);
}

void describe(Of<Paper>, auto&& field)
{
    field("title", &Paper::title);
    field("lead", &Paper::lead);
    field("dice", &Paper::dice);
    field("if", &Paper::when);
    field("then", &Paper::result);
    field("next", &Paper::next);
    field("footnote", &Paper::footnote);
    field("leave out", &Paper::isLeftOut);
    field("items", &Paper::items);
    field("places", &Paper::places);
    field("stamp", &Paper::stamp);
}

} // namespace clockmaker::schema
