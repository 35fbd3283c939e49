#include "editor/document/document.h"

#include "core/compile/compiler.h"
#include "core/edits/pictures.h"
#include "core/model/lookup.h"

#include <QScopedValueRollback>

namespace clockmaker {
namespace {

bool hasItem(const Design& design, ItemId id)
{
    const auto anyHas = [id](const auto&... lists) { return (findById(lists, id) || ...); };
    return anyHas(design.lists, design.settings, design.variables, design.formulas, design.sheets,
                  design.decks, design.questions, design.events, design.clocks, design.actions,
                  design.lookups, design.triggers, design.workedExamples);
}

/// The step that a change edits, if it does nothing else.
StepId onlyStepOf(const Change& change)
{
    return !change.frame && change.orders.isEmpty() && change.steps.size() == 1 ? change.steps.first().id()
                                                                                : StepId{};
}

} // namespace

/// The one undo command: it swaps the records of a change.
class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& description, Design edited, Change change,
                QString mergeKey)
        : QUndoCommand(description), m_document(document), m_edited(std::move(edited)),
          m_change(std::move(change)), m_mergeKey(std::move(mergeKey)), m_flow(document.selection().flow)
    {}

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* later = static_cast<const EditCommand*>(other);
        if (later->m_mergeKey != m_mergeKey)
            return false;
        if (const StepId step = onlyStepOf(m_change); step && step == onlyStepOf(later->m_change)) {
            // Typing in one step must not cost a pass over the whole design.
            Change::StepSwap& typed = m_change.steps.first();
            typed.after = later->m_change.steps.first().after;
            setObsolete(typed.before == typed.after);
            return true;
        }
        const Design& now = m_document.design();
        m_change = difference(applied(applied(now, later->m_change.reversed()), m_change.reversed()), now);
        setObsolete(m_change.isEmpty());
        return true;
    }

    void undo() override
    {
        const QScopedValueRollback applying(m_document.m_isApplying, true);
        swap(m_change.reversed());
    }

    void redo() override
    {
        const QScopedValueRollback applying(m_document.m_isApplying, true);
        if (m_edited)
            m_document.adopt(*std::exchange(m_edited, std::nullopt), m_change);
        else
            swap(m_change);
    }

private:
    void swap(const Change& change)
    {
        m_document.adopt(applied(m_document.design(), change), change);
        // Show the flow, or the undo would seem to do nothing.
        if (!change.steps.isEmpty() && m_document.selection().flow != m_flow)
            m_document.select({.flow = m_flow});
    }

    Document& m_document;
    std::optional<Design> m_edited; ///< Until the edit is first made.
    Change m_change;
    QString m_mergeKey;
    FlowId m_flow;
};

Document::Document(Design design, QObject* parent) : QObject(parent), m_design(std::move(design))
{
    m_selection = existingPartOf({});
}

const Flow* Document::flow() const
{
    return findById(m_design.flows, m_selection.flow);
}

void Document::edit(const QString& description, const std::function<void(Design&)>& change,
                    const QString& mergeKey)
{
    if (m_isApplying)
        return;
    Design edited = m_design;
    change(edited);
    removeAbandonedPictures(edited, m_design);
    Change records = difference(m_design, edited);
    m_design.lastId = edited.lastId = std::max(m_design.lastId, edited.lastId);
    if (records.isEmpty())
        return;
    m_undoStack.push(new EditCommand(*this, description, std::move(edited), std::move(records), mergeKey));
}

std::shared_ptr<const CompiledDesign> Document::compiled() const
{
    if (!m_compiled)
        m_compiled = compile(m_design);
    return m_compiled;
}

void Document::select(const Selection& selection)
{
    const Selection existing = existingPartOf(selection);
    if (existing != std::exchange(m_selection, existing))
        emit selectionChanged();
}

void Document::reveal(const Place& place)
{
    if (place.flow)
        select({.flow = place.flow, .steps = {place.step}, .row = place.row, .annotations = {place.item}});
    else
        select({.flow = m_selection.flow, .item = place.item});
    emit revealed(place);
}

void Document::setProblems(const QList<Problem>& problems)
{
    if (problems != std::exchange(m_problems, problems))
        emit problemsChanged();
}

void Document::adopt(Design design, const Change& change)
{
    m_design = std::move(design);
    m_compiled.reset();
    const Selection before = std::exchange(m_selection, existingPartOf(m_selection));
    emit changed(change);
    if (before != m_selection)
        emit selectionChanged();
}

Selection Document::existingPartOf(Selection selection) const
{
    if (!hasItem(m_design, selection.item))
        selection.item = {};
    const Flow* shown = findById(m_design.flows, selection.flow);
    if (!shown)
        return {.flow = m_design.flows.isEmpty() ? FlowId{} : m_design.flows.first().id,
                .item = selection.item};

    QSet<StepId> missing(selection.steps.cbegin(), selection.steps.cend());
    for (const Step& step : shown->steps)
        missing.remove(step.id);
    selection.steps.removeIf([&missing](StepId id) { return missing.contains(id); });
    selection.annotations.removeIf([shown](ItemId id) { return !findById(shown->annotations, id); });
    const Step* step = findById(shown->steps, selection.step());
    if (!step || !findById(step->rows, selection.row))
        selection.row = {};
    return selection;
}

} // namespace clockmaker
