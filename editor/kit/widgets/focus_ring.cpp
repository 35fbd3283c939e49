#include "editor/kit/widgets/focus_ring.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/present_theme.h"

#include <QFocusEvent>
#include <QPainter>
#include <QWidget>

namespace clockmaker {
namespace {

constexpr QLatin1String focusRingName("focusRing");

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* ringed) : QWidget(ringed)
    {
        setObjectName(focusRingName);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        ringed->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
            const auto* focus = static_cast<QFocusEvent*>(event);
            setVisible(focus->gotFocus() &&
                       (focus->reason() == Qt::TabFocusReason || focus->reason() == Qt::BacktabFocusReason));
            raise();
        }
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), Theme::chipRadius, {}, presentTheme().accent.ink, 2);
    }
};

} // namespace

void addFocusRing(QWidget* widget)
{
    if (!widget->findChild<QWidget*>(focusRingName, Qt::FindDirectChildrenOnly))
        new FocusRing(widget);
}

} // namespace clockmaker
