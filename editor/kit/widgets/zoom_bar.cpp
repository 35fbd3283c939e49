#include "editor/kit/widgets/zoom_bar.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/surface.h"
#include "editor/kit/widgets/viewport.h"

#include <QAction>
#include <QPainter>

namespace clockmaker {

ZoomBar::ZoomBar(const Viewport& viewport, QAction* out, QAction* lifeSize, QAction* in, QAction* fit,
                 QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    Button* percent = newButton({}, lifeSize, &QAction::trigger, Button::Look::Flat);
    percent->setToolTip(lifeSize->text());
    const auto showZoom = [percent, &viewport] {
        percent->setText(tr("%1%").arg(std::max(1, qRound(viewport.zoom() * 100))));
    };
    connect(&viewport, &Viewport::changed, percent, showZoom);
    // With room for three digits, the bar keeps its size at every zoom.
    followTheme(percent, [percent, showZoom](const Theme&) {
        percent->setText(tr("%1%").arg(200));
        percent->setMinimumWidth(percent->sizeHint().width());
        showZoom();
    });

    setLayout(hbox({new Button(out, Button::Look::Icon), percent, new Button(in, Button::Look::Icon),
                    divider(Qt::Vertical), new Button(fit, Button::Look::Icon)},
                   0, padding(2, 1)));
    // The keys for these are the view's, so it keeps the focus.
    for (Button* button : findChildren<Button*>())
        button->setFocusPolicy(Qt::NoFocus);
}

void ZoomBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), Theme::controlRadius, currentTheme().card, currentTheme().edge);
}

} // namespace clockmaker
