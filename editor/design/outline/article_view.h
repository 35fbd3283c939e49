#pragma once

#include "editor/design/outline/article_line.h"

#include <QListView>
#include <QPointer>

namespace clockmaker {

class ArticleEditor;
class ArticleModel;
class Document;

/// The flow on show as a numbered outline, each line of which can be typed over.
class ArticleView : public QListView {
    Q_OBJECT

public:
    explicit ArticleView(Document& document, QWidget* parent = nullptr);

    /// Appends a step, and begins on its title.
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
    /// Has Escape undo the open editor's edits of `step`, but none back beyond an edit of anything else.
    void undoOnCancel(StepId step);
    void addRowBelow();
    void removeLine();

    Document& m_document;
    ArticleModel* m_model;
    QPointer<ArticleEditor> m_editor;
    bool m_following = false; ///< The list is being made to match the document.
};

} // namespace clockmaker
