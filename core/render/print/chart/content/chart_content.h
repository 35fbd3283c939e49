#pragma once

#include "core/model/step_rule.h"
#include "core/render/print/chart/words/chart_words.h"

#include <memory>
#include <vector>

namespace clockmaker {
struct SpaceMap;
}

/// What a chart holds, before anything is measured or placed. Boxes refer to one another by index.
namespace clockmaker::print {

class PrintedDesign;

/// A way on from a box or from one of its lines. The layout makes it an arrow, or else a "go to" chip.
struct ChartExit {
    enum class Sense { Plain, Yes, No };

    int to = 0;
    int line = -1; ///< The line that it enters at, or -1 for the box as a whole.
    Sense sense = Sense::Plain;
    ChartWords label{}; ///< A word or two, and only on the exit of a box: "Yes", "No".
};

struct ChartLine {
    enum class Style {
        Row,
        Item, ///< A modifier or a priority, which is set more quietly, above the rows.
    };

    Style style = Style::Row;
    QString marker;         ///< A letter or a number, where the order or the name of the line matters.
    ChartWords when;        ///< On the left. If a line has only one of the two, that runs across it.
    ChartWords result;      ///< On the right.
    QStringList cells;      ///< In a grid: one for each column, between the two.
    QList<ChartExit> exits; ///< All are taken. If there are several, they are chips.
    /// It goes on from the line above, with no rule or stripe between them, and has only a `result`.
    bool continues = false;
};

/// BoxKey::part of the boxes that the layout adds. The content's own parts are below these.
inline constexpr int firstFootnotePart = 10'000;
inline constexpr int mostFootnotesInBox = 20;
inline constexpr int partsPerContinuation = 1'000'000;

struct ChartBox {
    enum class Shape {
        Start,    ///< A dark pill with the title.
        Question, ///< A hexagon with the title and the lead. It has a Yes exit and a No exit.
        Table,    ///< A heading with the title and the badge; then the lead, the lines and the foot.
        Action,   ///< A rectangle with the title and the lead, from which the trail goes on.
        Ending,   ///< The same in a pill. The trail, or the pass of a loop, ends there.
        Nothing,  ///< A faint Ending.
        Band,     ///< A loop: a tinted frame, with the title and the lead in a line above the boxes in it.
        Section,  ///< A flow among several: the same with no tint. It has no exits.
        Note,     ///< The title and the lead, with no frame.
        Title,    ///< The title, in large type.
        Key,      ///< A strip of coloured cells, one for each line's `when`.
        Picture,
        Map, ///< With the title above it and the lead below.
    };

    Shape shape = Shape::Table;
    BoxKey key;      ///< Unique in the chart.
    int parent = -1; ///< The Band or Section that holds it. Only an exit to a sibling can be an arrow.
    std::optional<StepKind> kind{}; ///< Gives a Table its colour.
    QString number{}; ///< Printed before the title. A chip names a box by it, or else by its title.
    StepId step{};    ///< The step that begins here, if one does.
    FlowId flow{};    ///< The flow that begins here, for words that cite it.

    ChartWords title{};
    ChartWords badge{};
    ChartWords lead{};
    QString corner{};      ///< In a grid: the heading above the lines' `when`.
    QStringList columns{}; ///< In a grid.
    QList<ChartLine> lines{};
    ChartWords foot{}; ///< What holds after any line.
    /// One; a Yes and a No; or several that are all taken, which are chips. A Table's serve the lines that
    /// have none of their own.
    QList<ChartExit> exits{};

    QByteArray picture{}; ///< As Picture::data. On any shape but a Question.
    std::shared_ptr<const SpaceMap> map{};
    std::optional<QPoint> onCanvas{}; ///< The middle of its top there, if the chart keeps that arrangement.
    QList<ItemId> groups{};           ///< Those of the canvas that hold it, in the same case.
    QList<BoxPlace> places{};         ///< Those of its owner that are for this chart and this part.

    bool isFrame() const { return shape == Shape::Band || shape == Shape::Section; }
};

struct ChartContent {
    ChartWords title;    ///< Of each page: the chosen flow's, or the design's.
    ChartWords subtitle; ///< At the right of the head.
    /// A frame comes before the boxes in it, and the first of those that is a step is where it begins. Boxes
    /// that no exit joins are placed in this order.
    std::vector<ChartBox> boxes;
};

/// Those of `places` that are for this chart and this part.
QList<BoxPlace> placesOnChart(const PrintedDesign& printedDesign, QList<BoxPlace> places, int part);

ChartContent chartContentOf(const PrintedDesign& printedDesign);

} // namespace clockmaker::print
