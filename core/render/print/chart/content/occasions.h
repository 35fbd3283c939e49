#pragma once

#include "core/render/print/chart/content/box_list.h"
#include "core/render/print/chart/content/chart_plan.h"

namespace clockmaker::print {

/// When each flow of a chart is played: the opening, the phases, the actions and the triggers.
class Occasions {
public:
    Occasions(const PrintedDesign& printedDesign, const ChartPlan& plan);

    /// "each turn", "as soon as 3 engines are lost", or the designer's words under the flow's title.
    ChartWords of(const Flow& flow) const;
    /// The phases, actions and triggers that are printed.
    const QSet<ItemId>& parts() const { return m_parts; }
    /// Adds a table for each clock whose phases need more words than of() can give them.
    void addTurnSequences(BoxList& boxes) const;

private:
    void addClock(const Clock& clock);
    void add(const Flow* flow, ItemId part, const Paper& paper, const QString& words);
    ChartLine lineOf(const Phase& phase) const;
    QString eachTurnOf(const Clock& clock, const Expression& when) const;
    /// Null unless it has a section.
    const Flow* shownFlow(const Name& name) const;

    const PrintedDesign& m_printed;
    QSet<const Flow*> m_shown;
    QHash<const Flow*, QList<ChartWords>> m_words;
    QList<std::pair<const Clock*, QList<const Phase*>>> m_sequences;
    QSet<ItemId> m_parts;
};

} // namespace clockmaker::print
