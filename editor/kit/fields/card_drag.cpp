#include "editor/kit/fields/card_drag.h"

#include "editor/kit/widgets/card.h"

#include <QApplication>
#include <QMouseEvent>

namespace clockmaker {
namespace {

class CardDrag : public QObject {
public:
    CardDrag(Card* card, ListMove move) : QObject(card), m_card(card), m_move(std::move(move)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove &&
            type != QEvent::MouseButtonRelease)
            return false;
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const int y = m_card->mapToParent(mouse->position().toPoint()).y();
        if (type == QEvent::MouseButtonPress)
            m_start = mouse->button() == Qt::LeftButton ? std::optional(y) : std::nullopt;
        if (type == QEvent::MouseButtonRelease)
            return drop();
        if (m_start && (m_target >= 0 || std::abs(y - *m_start) >= QApplication::startDragDistance()))
            aimAt(y);
        return false;
    }

private:
    QList<Card*> cards() const
    {
        return m_card->parentWidget()->findChildren<Card*>(Qt::FindDirectChildrenOnly);
    }

    void aimAt(int y)
    {
        const QList<Card*> all = cards();
        const auto begins = [y](const Card* card) { return card->y() <= y; };
        m_target = std::max<qsizetype>(0, std::ranges::count_if(all, begins) - 1);
        for (Card* card : all)
            card->setTone(card == all[m_target] ? std::optional(Tone::Accent) : std::nullopt);
    }

    /// Returns whether there was a drag, which is then no click.
    bool drop()
    {
        m_start.reset();
        const qsizetype to = std::exchange(m_target, -1);
        if (to < 0)
            return false;
        cards()[to]->setTone({});
        if (const qsizetype from = cards().indexOf(m_card); from != to)
            m_move(from, to);
        return true;
    }

    Card* m_card;
    ListMove m_move;
    std::optional<int> m_start;
    qsizetype m_target = -1;
};

} // namespace

void enableCardDragging(Card* card, const ListMove& move)
{
    card->installEventFilter(new CardDrag(card, move));
}

} // namespace clockmaker
