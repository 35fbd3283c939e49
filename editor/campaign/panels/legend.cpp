#include "editor/campaign/panels/legend.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/flow_layout.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/surface.h"

#include <QPainter>

namespace clockmaker::campaign {

LegendKey::LegendKey(QString meaning, int sampleWidth, Sample sample, QWidget* parent)
    : QWidget(parent), m_meaning(std::move(meaning)), m_sampleWidth(sampleWidth), m_sample(std::move(sample))
{
    setAccessibleName(m_meaning);
}

LegendKey::LegendKey(QString meaning, const QString& icon, Tone tone, QWidget* parent)
    : LegendKey(
          std::move(meaning), 14,
          [icon, tone](QPainter& painter, const Theme& theme, const QRectF& area) {
              paintIcon(painter, icon, area, theme.swatch(tone).ink);
          },
          parent)
{}

QSize LegendKey::sizeHint() const
{
    const Theme& theme = presentTheme();
    return {theme.scaled(m_sampleWidth) + textWidth(m_meaning, theme.font(TextRole::Secondary)) +
                (2 * Theme::gap),
            theme.scaled(16)};
}

void LegendKey::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = presentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int side = theme.scaled(14);
    const QRect sample(0, (height() - side) / 2, theme.scaled(m_sampleWidth), side);
    m_sample(painter, theme, sample);
    paintLine(painter, rect().adjusted(sample.width() + Theme::smallGap + 1, 0, 0, 0), m_meaning,
              theme.font(TextRole::Secondary), theme.secondaryText);
}

QWidget* legendOf(const QWidgetList& keys)
{
    auto* lines = new FlowLayout;
    lines->setContentsMargins(Theme::gutter - 1, Theme::gap, Theme::smallGap, Theme::gap);
    lines->setSpacing(Theme::smallGap);
    for (QWidget* key : keys)
        lines->addWidget(key);
    return widgetWith(vbox({divider(), lines}, 0));
}

} // namespace clockmaker::campaign
