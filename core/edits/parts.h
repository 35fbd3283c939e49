#pragma once

#include "core/base/result.h"
#include "core/edits/usages.h"

/// The flows and data that a design lists at its top level, treated alike.
namespace clockmaker {

enum class PartKind {
    Flow,
    Sheet,
    Deck,
    Setting,
    Variable,
    Question,
    Event,
    Formula,
    Lookup,
    List,
    Clock,
    Action,
    Trigger,
    WorkedExample,
};

/// Whether parts of this kind are data, whose names must differ from one another.
constexpr bool isData(PartKind kind)
{
    return kind != PartKind::Flow && kind != PartKind::Action && kind != PartKind::Trigger &&
           kind != PartKind::WorkedExample;
}

/// Calls `visit(kind, list)` for each list of parts, in the order of PartKind. `Designs` may be const, and
/// with several, `visit` gets the same list of each.
template <class Visitor, class... Designs>
void forEachPartList(Visitor visit, Designs&... designs)
{
    visit(PartKind::Flow, designs.flows...);
    visit(PartKind::Sheet, designs.sheets...);
    visit(PartKind::Deck, designs.decks...);
    visit(PartKind::Setting, designs.settings...);
    visit(PartKind::Variable, designs.variables...);
    visit(PartKind::Question, designs.questions...);
    visit(PartKind::Event, designs.events...);
    visit(PartKind::Formula, designs.formulas...);
    visit(PartKind::Lookup, designs.lookups...);
    visit(PartKind::List, designs.lists...);
    visit(PartKind::Clock, designs.clocks...);
    visit(PartKind::Action, designs.actions...);
    visit(PartKind::Trigger, designs.triggers...);
    visit(PartKind::WorkedExample, designs.workedExamples...);
}

inline Referent referentOf(FlowId id)
{
    return {.flow = id};
}

inline Referent referentOf(ItemId id)
{
    return {.item = id};
}

struct PartSummary {
    PartKind kind = PartKind::Flow;
    Referent part;
    QString name;
    QString title; ///< Its displayName().
    QString origin;

    bool operator==(const PartSummary&) const = default;
};

/// By kind, and within a kind in the design's order.
QList<PartSummary> partsOf(const Design& design);

/// Appends an empty part, with a name made from `title` that no other part has.
Referent addPart(Design& design, PartKind kind, const QString& title);

/// References to the part are left as written, for the checker to report.
void removePart(Design& design, const Referent& part);

/// Moves a part up (negative) or down its list, as far as it can go. The opening flow stays the same.
void movePart(Design& design, const Referent& part, int places);

/// Gives a part a new title. If its name was derived from the old title, it is renamed too; see renamed().
Result<Design> retitled(const CompiledDesign& compiled, const Referent& part, const QString& title);
/// Gives a part a new name, as renamed() does, and leaves the title that it shows as it is.
Result<Design> renamedKeepingTitle(const CompiledDesign& compiled, const Referent& part, const QString& name);

} // namespace clockmaker
