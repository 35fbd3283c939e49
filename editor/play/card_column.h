#pragma once

#include <QWidget>

namespace clockmaker {

class LowerPanel;
class StepCard;

/// The card above the lower panel. It tells the card how much room there is, and the panel takes the rest.
class CardColumn : public QWidget {
    Q_OBJECT

public:
    CardColumn(StepCard* card, LowerPanel* lower, int spacing, QWidget* parent = nullptr);

    /// Neither follows the card, or the window's limits would change with every answer.
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    StepCard* m_card;
    LowerPanel* m_lower;
};

} // namespace clockmaker
