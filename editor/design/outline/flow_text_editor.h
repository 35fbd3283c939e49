#pragma once

#include "core/edits/links.h"
#include "editor/design/outline/flow_text_line.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {

/// The fields of one line of the displayed flow, placed over it. Enter or losing focus keeps what was typed,
/// and Escape cancels. It keeps its own height, and stays within its parent.
class FlowTextEditor : public Card {
    Q_OBJECT

public:
    FlowTextEditor(Document& document, const FlowTextLine& line, QWidget* parent);

    /// Shows it over a line.
    void open(const QRect& line);
    /// Acts only once, and deletes it later.
    void finish(bool keep);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Stores what was typed in a field, or replaces the design with the reason why not.
    using Writer = std::function<void(Result<Design>&, const QString&)>;

    void addHeadingFields();
    void addParagraphFields();
    void addRowFields(RowId id);
    /// A field for the first of `jumps`, which are those of `slot`.
    void addBranchField(const QString& caption, const QList<Jump>& jumps, JumpSlot slot);
    QWidget* addLine(const QString& caption, const QString& text, int stretch, const Writer& write);
    QWidget* addLine(const QString& caption, const Binding<QString>& text, int stretch = 1);
    QWidget* addProse(const Binding<QString>& text);
    Form addPickers();
    void fitHeight();

    Document& m_document;
    Binding<Step> m_step;
    QHBoxLayout* m_lineFields;
    QList<std::function<void(Result<Design>&)>> m_writers; ///< Each stores one field, if it has changed.
    int m_historyKept; ///< Escape undoes the pickers' edits back to here: the last edit of anything else.
    bool m_finished = false;
};

} // namespace clockmaker
