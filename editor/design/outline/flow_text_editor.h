#pragma once

#include "editor/design/outline/flow_text_line.h"
#include "editor/kit/widgets/card.h"

namespace clockmaker {

class Document;

/// The fields of one line, placed over it. Enter or losing focus finishes, and Escape cancels.
class FlowTextEditor : public Card {
    Q_OBJECT

public:
    /// `flow` is the one on show. It keeps its own height, and stays within its parent.
    FlowTextEditor(Document& document, const Flow& flow, const FlowTextLine& line, QWidget* parent);

    /// Shows it over a line.
    void open(const QRect& line);

    /// Emits finished() or cancelled(), once, and deletes itself later.
    void finish(bool keep);

signals:
    /// `changed` has the fields that were edited.
    void finished(const QList<clockmaker::FlowTextField>& changed);
    void cancelled();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitHeight();
    bool finishByKey(QEvent* event);

    QList<FlowTextField> m_fields;
    QList<std::function<QString()>> m_typed; ///< For each field.
    bool m_finished = false;
};

} // namespace clockmaker
