#include "editor/campaign/panels/panel_card.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/flow_layout.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"

#include <QPainter>
#include <QSlider>

namespace clockmaker::campaign {

PanelCard::PanelCard(const QString& title, int leastHeight, QWidget* parent)
    : Card(parent), m_heading(new SectionHeading(title, TextRole::PanelTitle))
{
    setAccessibleName(title);
    setSpacing(0, padding(1));
    add({m_heading});
    m_heading->setContentsMargins(Theme::gutter - 1, 0, Theme::gap, 0);
    followTheme(this, [this, leastHeight](const Theme& theme) {
        m_heading->setFixedHeight(theme.scaled(42));
        setMinimumHeight(theme.scaled(leastHeight));
    });
}

QWidget* turnSlider(CampaignController& controller)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(PanelCard::tr("Turn on show"));
    slider->setToolTip(PanelCard::tr("Look back at any turn"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setPageStep(1);
    controller.keepShowing(slider, [slider, &controller] {
        const QSignalBlocker quiet(slider);
        slider->setRange(0, static_cast<int>(controller.timeline().present()));
        slider->setValue(static_cast<int>(controller.moment()));
    });
    QObject::connect(slider, &QSlider::valueChanged, &controller, &CampaignController::turnTo);
    return withScaledWidth(slider, 170);
}

LegendKey::LegendKey(QString meaning, int sampleWidth, Sample sample)
    : m_meaning(std::move(meaning)), m_sampleWidth(sampleWidth), m_sample(std::move(sample))
{
    setAccessibleName(m_meaning);
}

LegendKey::LegendKey(QString meaning, const QString& icon, Tone tone)
    : LegendKey(std::move(meaning), 14,
                [icon, tone](QPainter& painter, const Theme& theme, const QRectF& area) {
                    paintIcon(painter, icon, area, theme.swatch(tone).ink);
                })
{}

QSize LegendKey::sizeHint() const
{
    const Theme& theme = currentTheme();
    return {theme.scaled(m_sampleWidth) + textWidth(m_meaning, theme.font(TextRole::Secondary)) +
                (2 * Theme::gap),
            theme.scaled(16)};
}

void LegendKey::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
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
