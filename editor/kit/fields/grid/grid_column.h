#pragma once

#include "core/render/theme/theme.h"
#include "editor/kit/fields/picker_options.h"

class QAbstractItemDelegate;
class QAbstractItemView;

namespace clockmaker {

struct Design;

/// One column of a FormGrid. Each function is given the row, and only `text` must be set.
struct GridColumn {
    QString title;
    int width = 0; ///< In unscaled pixels. Zero shares the remaining width by content.
    TextRole role = TextRole::Body;
    Tone tone = Tone::Plain;
    Qt::Alignment alignment = Qt::AlignLeft;

    std::function<QString(int)> text;
    std::function<QString(int)> source;              ///< What typing starts from, if that is not `text`.
    std::function<void(int, const QString&)> type;   ///< Called after each keystroke.
    std::function<void(int, const QString&)> commit; ///< Or: called with the finished text.
    std::function<PickerOptions(int)> options;       ///< Or: the options of a picker.
    std::function<bool(int)> isTicked;               ///< Or: a tick box, which gives `write` "yes" or "no".
    /// Stores pasted text, even if it does not fit, in a design that is being edited and may have more rows
    /// than the grid. Pasting and copying pass over a column without it, unless it holds the rows' headings.
    std::function<void(Design&, int, const QString&)> write;
    /// What is wrong with the cell.
    std::function<QString(int)> trouble = [](int) { return QString(); };
    /// The cell cannot be edited, though others of its column can.
    std::function<bool(int)> isFixed = [](int) { return false; };
    /// The cell has its default value, and is drawn faintly.
    std::function<bool(int)> isQuiet = [](int) { return false; };
    /// The cell heads its row or column. It is typed in, if at all.
    std::function<bool(int)> isHeading = [](int) { return false; };

    bool isTyped() const { return type || commit; }
    bool picksIn(int row) const { return options && !isHeading(row) && !isFixed(row); }
    bool ticksIn(int row) const { return isTicked && !isHeading(row) && !isFixed(row); }
};

/// Paints the cells of these columns in the theme, and hands what is typed in them to their columns. The
/// view filters the events of its editors.
QAbstractItemDelegate* newGridDelegate(const QList<GridColumn>& columns, QAbstractItemView* view);

} // namespace clockmaker
