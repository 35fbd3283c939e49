#include "editor/play/card_column.h"

#include "editor/play/lower_panel.h"
#include "editor/play/step_card.h"

#include <QEvent>

namespace clockmaker {

CardColumn::CardColumn(StepCard* card, LowerPanel* lower, int spacing, QWidget* parent)
    : QWidget(parent), m_card(card), m_lower(lower)
{
    setLayout(vbox({card, {lower, 1}}, spacing));
}

QSize CardColumn::minimumSizeHint() const
{
    constexpr int leastHeight = 300;
    return {m_lower->minimumSizeHint().width(), leastHeight};
}

bool CardColumn::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const int shared = height() - layout()->spacing();
        m_card->setRoom({.usual = shared - m_lower->sizeHint().height(),
                         .most = shared - m_lower->minimumSizeHint().height()});
    }
    return QWidget::event(event);
}

} // namespace clockmaker
