#pragma once

#include "editor/outline/article_line.h"
#include "editor/widgets/card.h"

namespace clockmaker {

/// The fields of one line of the article, laid over it. Enter or leaving it finishes, and Escape cancels.
class ArticleEditor : public Card {
    Q_OBJECT

public:
    ArticleEditor(QList<ArticleField> fields, QWidget* parent);

    /// Emits finished(), once, and deletes itself later.
    void finish(bool keep);

signals:
    /// `changed` has the fields that were typed over, and none if it was cancelled.
    void finished(const QList<clockmaker::ArticleField>& changed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<ArticleField> m_fields;
    QList<std::function<QString()>> m_typed; ///< For each field.
    bool m_finished = false;
};

} // namespace clockmaker
