#pragma once

#include "core/model/step_rule.h"

#include <QListView>
#include <QPointer>

namespace clockmaker {

class FlowTextEditor;
class FlowTextModel;
class Document;

/// The displayed flow as numbered text, in which each line can be edited.
class FlowTextView : public QListView {
    Q_OBJECT

public:
    explicit FlowTextView(Document& document, QWidget* parent = nullptr);

    /// Appends a step, and starts editing its title.
    void appendStep(StepKind kind);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addLineActions();
    void follow();
    void selectLine(const QModelIndex& index);
    void editLine();
    void addRowBelow();
    void removeLine();

    Document& m_document;
    FlowTextModel* m_model;
    QPointer<FlowTextEditor> m_editor;
    bool m_following = false; ///< The list is being synchronised with the document.
};

} // namespace clockmaker
