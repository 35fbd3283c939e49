#pragma once

#include "core/analysis/checker/finding.h"
#include "core/model/problem.h"
#include "core/render/theme/theme.h"

#include <QListView>

class QPainter;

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
    /// The user chose a finding, by a click or a key.
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
};

Tone toneOf(Problem::Severity severity);
/// Each severity has a shape of its own, so that colour is never the only sign.
QString iconNameOf(Problem::Severity severity);

/// Paints a strong headline and its detail: on one line if they fit and `mayJoin`, and otherwise on two.
void paintSentences(QPainter& painter, const QRect& area, const QString& headline, const QString& detail,
                    bool mayJoin);

} // namespace clockmaker
