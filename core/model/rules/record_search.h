#pragma once

#include "core/model/footprint.h"
#include "core/model/schema/description.h"

namespace clockmaker {

/// Ranks records: those for which a condition holds come first, or those with the least or most of a value.
/// A judged one has no value: the player is asked which record is what its label says, such as "nearest".
struct Priority {
    enum class Kind { Prefer, Least, Most, Judged };

    Kind kind = Kind::Prefer;
    Expression value;
    QString label;
    Shared<Paper> paper{};

    bool operator==(const Priority&) const = default;

    static void describeFields(auto&& field)
    {
        field("kind", &Priority::kind);
        field("value", &Priority::value);
        field("label", &Priority::label);
        field("paper", &Priority::paper);
    }
};

/// The records of a sheet that pass a filter, ranked. The filter and priorities read a record's columns by
/// their bare names, and the record itself by `as`.
struct RecordSearch {
    Name sheet;
    Name as; ///< A local that is given the record. Empty is `it`.
    Expression filter;
    QList<Priority> priorities;

    bool operator==(const RecordSearch&) const = default;

    static void describeFields(auto&& field)
    {
        field("among", &RecordSearch::sheet);
        field("as", &RecordSearch::as);
        field("where", &RecordSearch::filter);
        field("priorities", &RecordSearch::priorities);
    }
};

/// The record as a search's own filter and priorities read it, columns included.
inline BoundName candidateOf(const RecordSearch& search)
{
    return {search.as.isEmpty() ? QString("it") : search.as.text, &search.as, &search.sheet, true};
}

namespace schema {

constexpr auto namesOf(Of<Priority::Kind>)
{
    return std::array{"prefer", "least", "most", "judged"};
}

} // namespace schema
} // namespace clockmaker
