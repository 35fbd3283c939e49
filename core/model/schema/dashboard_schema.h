#pragma once

#include "core/model/dashboard.h"
#include "core/model/schema/description.h"

namespace clockmaker::schema {

constexpr auto namesOf(Of<DashboardRole>)
{
    return std::array{"heading",
                      "run label",
                      "idle text",
                      "page action",
                      "parties",
                      "party colour",
                      "party played",
                      "party x",
                      "party y",
                      "party caption",
                      "party action",
                      "due",
                      "due action",
                      "pairs",
                      "level",
                      "coming level",
                      "level name",
                      "neighbours",
                      "exposed",
                      "supported",
                      "barred until",
                      "envoys",
                      "envoy owner",
                      "envoy rank",
                      "envoy die",
                      "envoy post",
                      "envoy turns",
                      "envoy influence",
                      "envoy rival",
                      "envoy action",
                      "headline",
                      "dispatch",
                      "small matter",
                      "trend",
                      "log",
                      "log turn",
                      "log series",
                      "stage",
                      "stage name",
                      "next stage",
                      "sides",
                      "side caption",
                      "side action",
                      "commanders",
                      "commander side",
                      "commander caption",
                      "threshold",
                      "hits",
                      "tests due",
                      "carry",
                      "commander out",
                      "hit action",
                      "commander action",
                      "units",
                      "unit commander",
                      "unit kind",
                      "unit order",
                      "unit stands",
                      "unit fled",
                      "unit rallying",
                      "unit destroyed",
                      "unit action"};
}

constexpr auto namesOf(Of<RoleBinding::Mark>)
{
    return std::array{"none", "swords", "up",   "down", "ban",    "equal",
                      "link", "person", "flag", "tick", "warning"};
}

void describe(Of<RoleBinding>, auto&& field)
{
    field("role", &RoleBinding::role);
    field("name", &RoleBinding::name);
    field("label", &RoleBinding::label);
    field("value", &RoleBinding::value);
    field("text", &RoleBinding::text);
    field("mark", &RoleBinding::mark);
}

constexpr auto namesOf(Of<DashboardPanel::Kind>)
{
    return std::array{"map", "matrix", "envoys", "dispatches", "history", "stages", "hit sheets"};
}

void describe(Of<DashboardPanel>, auto&& field)
{
    field("kind", &DashboardPanel::kind);
    field("title", &DashboardPanel::title);
    field("width", &DashboardPanel::width);
    field("beside", &DashboardPanel::beside);
}

void describe(Of<DashboardPage>, auto&& field)
{
    field("id", &DashboardPage::id);
    field("name", &DashboardPage::name);
    field("title", &DashboardPage::title);
    field("note", &DashboardPage::note);
    field("origin", &DashboardPage::origin);
    field("clock", &DashboardPage::clock);
    field("panels", &DashboardPage::panels);
    field("roles", &DashboardPage::roles);
}

void describe(Of<Dashboard>, auto&& field)
{
    field("pages", &Dashboard::pages);
}

} // namespace clockmaker::schema
