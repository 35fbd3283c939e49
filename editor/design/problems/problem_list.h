#pragma once

#include "core/analysis/checker/finding.h"

#include <QListView>

namespace clockmaker {

class Document;

/// Every finding, with its severity and its place.
class ProblemList : public QListView {
    Q_OBJECT

public:
    explicit ProblemList(const Document& document, QWidget* parent = nullptr);

    void setFindings(const QList<Finding>& findings);
    /// Highlights a finding, without chosen().
    void highlight(int index);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

signals:
    /// By a click or a key.
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
};

} // namespace clockmaker
