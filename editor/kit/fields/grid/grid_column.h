#pragma once

#include "core/render/theme/theme.h"
#include "editor/kit/fields/picker_options.h"

namespace clockmaker {

/// One column of a FormGrid. Each function is given the row, and all but `text` may be unset.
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
    std::function<QString(int)> trouble;             ///< What is wrong with the cell.
    std::function<bool(int)> isFixed; ///< The cell cannot be edited, though others of its column can.
    std::function<bool(int)> isQuiet; ///< The cell has its default value, and is drawn faintly.

    bool isTyped() const { return type || commit; }
};

} // namespace clockmaker
