#pragma once

#include "core/render/print/chart/content/box_list.h"

#include <span>

namespace clockmaker::print {

using RowSpan = std::span<const RowPlan>;

/// BoxKey::part for the boxes of a step or a row. They are stored in designs, so they never change.
enum class BoxPart {
    Main = 0,     ///< A step's question, table or band; a row's result.
    Before = 1,   ///< What a step does before that.
    Rest = 2,     ///< The rows from this one on, after a question.
    NoRow = 3,    ///< What follows when no row is obeyed.
    Failure = 4,  ///< What follows when a chance fails.
    Pass = 5,     ///< The opening of a pass.
    WaysOf = 100, ///< Added to one of the others, for the ways on from that box.
};

/// The words at the head of a question or a table.
struct BoxHeading {
    Place owner;
    BoxPart part = BoxPart::Main;
    ChartWords title;
    ChartWords badge;
    ChartWords lead;
};

/// Makes the boxes of one step. A function that returns an index returns that of its main box.
class StepDrawing {
public:
    /// `entered` are the rows that are jumped to.
    StepDrawing(BoxList& boxes, const StepPlan& step, int parent, const QSet<RowId>& entered)
        : m_boxes(boxes), m_printed(boxes.printed()), m_step(step), m_parent(parent), m_entered(entered)
    {}

    /// Of any step but a loop with a body.
    void draw();
    /// With the headings of `inner`, the loops that are all that its body does.
    int drawBand(const QList<const StepPlan*>& inner);

private:
    // step_drawing.cpp
    int add(ChartBox::Shape shape, const BoxHeading& heading);
    void findTitle(BoxHeading& heading) const;
    void addPreface(BoxHeading& heading);
    void begin(int first, int main);
    int drawStatement(BoxHeading heading);
    void finishStatement(int box, const Branch& branch);
    /// Exits for one way with nothing to say, and otherwise to a table of the ways.
    QList<ChartExit> exitsOf(const QList<Way>& ways, BoxKey from);
    /// An exit to the branch's own box, or past it if it has nothing to say.
    ChartExit exitThrough(const Branch& branch, const Place& owner, BoxPart part);
    BoxHeading headingOfRest(const RowPlan& first) const;
    const Paper& paperAt(const Place& place) const;
    bool isEntered(RowSpan rows) const;

    // question_drawing.cpp
    struct Question;
    std::optional<Question> questionOf(RowSpan rows, const BoxHeading& heading) const;
    std::optional<Question> questionOfTwo(RowSpan rows, BoxHeading heading) const;
    std::optional<Question> questionOfPick(RowSpan rows, const BoxHeading& heading) const;
    /// As a question if they can be, and otherwise as a table.
    int drawRows(RowSpan rows, const BoxHeading& heading);
    ChartExit answerTo(RowSpan rows);
    ChartExit labelled(ChartExit exit, bool isYes, const RowPlan* row) const;

    // table_drawing.cpp
    int drawTable(RowSpan rows, const BoxHeading& heading);
    int addTable(RowSpan rows, BoxHeading heading, const QString& badge);
    std::optional<int> drawChances(RowSpan rows, const BoxHeading& heading);
    void tidy(ChartLine& line, const RowPlan& row, RowSpan rows) const;
    QList<ChartLine> linesOf(const RowPlan& row, const QList<Way>& ways, bool mustSayEnd);
    void addLines(int box, const RowPlan& row, QList<ChartLine> lines);

    BoxList& m_boxes;
    const PrintedDesign& m_printed;
    const StepPlan& m_step;
    int m_parent;
    const QSet<RowId>& m_entered;
    std::optional<bool> m_hasOwnLetters;
    QString m_lastLetter; ///< Of the last row that was given a line.
};

} // namespace clockmaker::print
