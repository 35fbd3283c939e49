#pragma once

#include "core/engine/program.h"
#include "core/expression/type.h"
#include "core/model/rules/record_search.h"

#include <optional>
#include <vector>

namespace clockmaker::game {

/// The words for something that a search asks of a record.
struct Demand {
    QString brief;             ///< To follow a number or a name: "with a base", "alive". It may be empty.
    QString relative;          ///< To follow a number above one: "that have not acted". It may be empty.
    QString predicate;         ///< "has a base". Empty unless the record is its subject.
    QString denial;            ///< What is so of a record that fails: "has no base", "level is not 6".
    QString denialOfSeveral{}; ///< "have no base"
    bool isDenial = false;     ///< It asks that something is not so.

    const QString& denialOf(qsizetype records) const { return records == 1 ? denial : denialOfSeveral; }
};

/// One of the conditions that a filter joins with `and`.
struct FilterClause {
    Demand demand;
    bool readsRecord = true;
    /// It takes the record, and then the frame's `arguments`. There is none if it asks or rolls.
    std::optional<engine::Query> query;
    std::vector<int> arguments;
};

/// An instruction that narrows the candidates down.
struct SearchStage {
    enum class Kind { Preferred, Ranked, Judged, Picked, Lot };

    Kind kind = Kind::Lot;
    engine::Address address = 0;
    QString measure; ///< "population"; or, unless it is a column, the designer's label in quotation marks.
    QString best;    ///< "highest population", or the label.
    Demand demand{}; ///< For a preference that is a column or has no label.
    Type type{};     ///< Of the values that it ranks. Unknown if they are not worth showing.
    bool isLeast = false;
};

/// How a Pick or an Each finds its records, and the words for it.
struct SearchScript {
    enum class Kind {
        None,    ///< It has no sheet, or a mistake.
        Pick,    ///< It takes the best record.
        InOrder, ///< It takes all that pass the filter.
        UpTo,    ///< It takes the best of those that it has not yet taken, several times.
        Judged,  ///< The same, of those that passed the filter at first.
    };

    Kind kind = Kind::None;
    int table = -1;
    int recordSlot = -1;
    engine::Address start = 0;    ///< Of the code that it depends on.
    engine::Address filtered = 0; ///< The first instruction at which the engine tells of its candidates.
    engine::Address end = 0;      ///< The last.
    QString one;                  ///< "space"
    QString many;
    Demand filter; ///< All that it asks of the record itself. It has no denial.
    std::vector<FilterClause> clauses;
    std::vector<SearchStage> stages;
    /// What an Each with no sheet calls a pass, to begin a line and within one: "Shell", "shell".
    QString passTitle;
    QString passNoun;
};

} // namespace clockmaker::game
