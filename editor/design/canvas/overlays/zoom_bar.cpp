#include "editor/design/canvas/overlays/zoom_bar.h"

#include "core/render/theme/painting.h"
#include "editor/design/canvas/viewport.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/surface.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>

namespace clockmaker {

ZoomBar::ZoomBar(const Viewport& viewport, QAction* out, QAction* lifeSize, QAction* in, QAction* fit,
                 QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* percent = new Button(QString(), Button::Look::Flat);
    percent->setToolTip(lifeSize->text());
    connect(percent, &Button::clicked, lifeSize, &QAction::trigger);
    const auto showZoom = [percent, &viewport] {
        percent->setText(tr("%1%").arg(std::max(1, qRound(viewport.zoom() * 100))));
    };
    connect(&viewport, &Viewport::changed, percent, showZoom);
    showZoom();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 1, 2, 1);
    row->setSpacing(0);
    row->addWidget(new Button(out, Button::Look::Icon));
    row->addWidget(percent);
    row->addWidget(new Button(in, Button::Look::Icon));
    row->addWidget(divider(Qt::Vertical));
    row->addWidget(new Button(fit, Button::Look::Icon));
    // The keys for these are the canvas's, so it keeps the focus.
    for (Button* button : findChildren<Button*>())
        button->setFocusPolicy(Qt::NoFocus);
}

void ZoomBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), Theme::controlRadius, presentTheme().card, presentTheme().edge);
}

} // namespace clockmaker
