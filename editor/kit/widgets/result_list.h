#pragma once

#include "core/model/place.h"
#include "core/render/theme/theme.h"

#include <QListWidget>

namespace clockmaker {

/// One thing found. Everything in it is plain text.
struct ResultLine {
    QString text;
    Span emphasis; ///< The part of `text` to highlight and keep visible.
    QString above; ///< A line of secondary text above it.
    QString aside; ///< Secondary text at its right.
    QString iconName;
    Tone tone = Tone::Secondary; ///< The icon's tone.
};

/// A frameless list of results, whose arrow keys can be worked from a search field.
class ResultList : public QListWidget {
    Q_OBJECT

public:
    explicit ResultList(QWidget* parent = nullptr);

    void setLines(const QList<ResultLine>& lines);
    const ResultLine& line(int row) const { return m_lines.at(row); }
    /// Up, Down, Page Up and Page Down in `field` then move through the list.
    void steerFrom(QWidget* field) { field->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<ResultLine> m_lines;
};

} // namespace clockmaker
