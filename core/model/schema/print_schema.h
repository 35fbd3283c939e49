#pragma once

#include "core/model/print_settings.h"
#include "core/model/schema/description.h"

namespace clockmaker::schema {

constexpr auto namesOf(Of<PrintSettings::Aid>)
{
    return std::array{"chart", "overview", "book", "tables", "cards", "sheets"};
}

constexpr auto namesOf(Of<PrintSettings::Paper>)
{
    return std::array{"a4", "letter", "a5", "a3"};
}

constexpr auto namesOf(Of<PrintSettings::Filling>)
{
    return std::array{"blank", "opening", "game"};
}

void describe(Of<PrintSettings>, auto&& field)
{
    field("aids", &PrintSettings::aids);
    field("flow", &PrintSettings::flow);
    field("paper", &PrintSettings::paper);
    field("landscape", &PrintSettings::landscape);
    field("margin", &PrintSettings::margin);
    field("type size", &PrintSettings::typeSize);
    field("black and white", &PrintSettings::blackAndWhite);
    field("own layout", &PrintSettings::ownLayout);
    field("odds", &PrintSettings::odds);
    field("notes", &PrintSettings::notes);
    field("bookkeeping", &PrintSettings::bookkeeping);
    field("card backs", &PrintSettings::cardBacks);
    field("filling", &PrintSettings::filling);
}

} // namespace clockmaker::schema
