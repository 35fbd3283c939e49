#pragma once

#include "core/render/print/chart/content/chart_content.h"
#include "core/render/print/chart/content/step_plan.h"

namespace clockmaker::print {

/// BoxKey::part for the boxes of a flow or the design. They are stored in designs, so they never change.
enum class FlowPart { Section = 0, Start = 1, SetUp = 2, Note = 3, FirstOfCanvas = 10 };

/// The boxes of a chart while they are made. An exit may name a step that has no box yet.
class BoxList {
public:
    explicit BoxList(const PrintedDesign& printedDesign) : m_printed(printedDesign) {}

    const PrintedDesign& printed() const { return m_printed; }
    int size() const { return static_cast<int>(m_boxes.size()); }
    /// It lasts until the next box is added.
    ChartBox& operator[](int box) { return m_boxes[static_cast<std::size_t>(box)]; }

    /// Gives the box those of its owner's `places` that are for it, and returns its index.
    int add(ChartBox box, const QList<BoxPlace>& places);
    /// Lists a box just before a sibling that was added earlier.
    void putBefore(int box, int sibling) { m_putBefore.insert(box, sibling); }
    QByteArray pictureNamed(const Name& name) const;

    /// Says where jumps to a step or a row arrive.
    void setEntry(const Target& target, int box, int line = -1);
    QList<ChartExit> exitsTo(const QList<Target>& targets);

    /// Offers a table of ways to the other steps that go on alike. It takes `number` once one does.
    void setWays(int box, const QList<Way>& ways, const QString& number);
    std::optional<int> boxOfWays(const QList<Way>& ways, int parent);

    /// With every exit leading to its box, and each frame followed by the boxes in it.
    std::vector<ChartBox> finished() &&;

private:
    struct WaysBox {
        int box = 0;
        QList<Way> ways;
        QString number;
    };

    void resolve(QList<ChartExit>& exits) const;

    const PrintedDesign& m_printed;
    std::vector<ChartBox> m_boxes;
    QHash<std::pair<StepId, RowId>, ChartExit> m_entries;
    QHash<int, int> m_putBefore;
    QMultiHash<StepId, WaysBox> m_ways; ///< By the first step that they lead to.
    QList<Target> m_targets;            ///< An exit to -1 is for the first, and so on.
};

} // namespace clockmaker::print
