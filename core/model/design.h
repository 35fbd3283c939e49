#pragma once

#include "core/base/shared.h"
#include "core/model/clock.h"
#include "core/model/flow.h"
#include "core/model/lookup_table.h"
#include "core/model/picture.h"
#include "core/model/question.h"
#include "core/model/sheet.h"
#include "core/model/worked_example.h"

namespace clockmaker {

struct Dashboard;
struct PrintSettings;
struct SavedAnalyses;

/// Another design whose parts have been copied into this one, each with `name` as its origin. A part of this
/// design overrides a used part with the same name.
struct UsedDesign {
    QString name;
    QString credit;

    bool operator==(const UsedDesign&) const = default;
};

/// Flows and the data that they use. A plain value, cheap to copy, that may be unfinished or wrong.
struct Design {
    // Out of line, or every unit would instantiate the copying and destroying of every part.
    Design();
    Design(const Design& other);
    Design(Design&& other) noexcept;
    Design& operator=(const Design& other);
    Design& operator=(Design&& other) noexcept;
    ~Design();

    QString title;
    QString summary; ///< A sentence for the gallery.
    QString version; ///< The designer's version text, for print.
    QString credit;
    QString note;
    Name picture; ///< In the head of each printed page.
    Shared<Paper> paper;
    QList<UsedDesign> uses;

    /// Runs when a game begins, before the first turn's phases. When it is empty and the design has neither
    /// phases nor actions, the first flow does.
    Name opening;

    QList<NameList> lists;
    QList<Variable> settings;
    QList<Variable> variables;
    QList<Formula> formulas;
    QList<LookupTable> lookups;
    QList<Sheet> sheets;
    QList<Deck> decks;
    QList<Question> questions;
    QList<Event> events;
    QList<Clock> clocks;
    QList<Action> actions;
    QList<Trigger> triggers;
    QList<Flow> flows;
    QList<WorkedExample> workedExamples;
    QList<Picture> pictures;

    Shared<Dashboard> dashboard;
    Shared<SavedAnalyses> analyses;
    Shared<PrintSettings> print;

    std::uint32_t lastId = 0; ///< Only ever grows, even through undo, so that no id is given twice.

    template <class IdType>
    IdType newId()
    {
        return IdType{++lastId};
    }

    /// Compares everything except lastId.
    bool operator==(const Design& other) const;
};

} // namespace clockmaker
