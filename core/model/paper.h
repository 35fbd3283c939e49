#pragma once

#include "core/model/ids.h"
#include "core/model/paper_fwd.h"
#include "core/model/written.h"

#include <QList>
#include <QRect>

#include <optional>

namespace clockmaker {

/// Where the designer has put a box on one chart.
struct BoxPlace {
    Name chart;            ///< The flow that the chart is of. Empty is the chart of the whole design.
    std::int64_t part = 0; ///< Which of its owner's boxes it is.
    std::int64_t page = 1; ///< Of the chart, from 1.
    /// In tenths of a millimetre from the corner of the paper. A box is never less tall than its words need.
    QRect area;

    bool operator==(const BoxPlace&) const = default;
};

/// Something that the designer adds to a chart. It has no effect on play.
struct PageItem {
    enum class Kind { Note, Title, Key, Picture };

    ItemId id;
    Kind kind = Kind::Note;
    Text text; ///< A key has one entry on each line.
    Name picture;
    QList<BoxPlace> places; ///< On a chart that is not among them, it is placed automatically.

    bool operator==(const PageItem&) const = default;
};

/// How one part of a design appears on a chart. Its words stand in for the generated ones, and `**` marks
/// bold in them. Words that are set but empty print nothing.
struct Paper {
    enum class Slot { Title, Lead, Dice, When, Result, Next, Footnote };

    std::optional<Text> title;    ///< A heading or a question, or what a named part is called.
    std::optional<Text> lead;     ///< The line under a heading.
    std::optional<Text> dice;     ///< The badge in a heading.
    std::optional<Text> when;     ///< A condition, or a row's faces.
    std::optional<Text> result;   ///< What is done: it stands for the label, the text and the effects.
    std::optional<Text> next;     ///< What comes before a jump, such as a wait.
    std::optional<Text> footnote; ///< Marked beside the part's words, and given below.
    QString stamp;                ///< Identifies the rules as they were when the words were written.

    bool isLeftOut = false; ///< The chart omits the part, and the sheets omit such a column.
    QList<BoxPlace> places;
    QList<PageItem> items; ///< Of a flow or the design.

    std::optional<Text>& words(Slot slot);
    const std::optional<Text>& words(Slot slot) const;

    bool operator==(const Paper&) const = default;
};

} // namespace clockmaker
