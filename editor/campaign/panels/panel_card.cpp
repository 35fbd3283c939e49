#include "editor/campaign/panels/panel_card.h"

#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/present_theme.h"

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

QWidget* turnSlider(Desk& desk)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(PanelCard::tr("Turn on show"));
    slider->setToolTip(PanelCard::tr("Look back at any turn"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setPageStep(1);
    const auto follow = [slider, &desk] {
        const QSignalBlocker quiet(slider);
        slider->setRange(0, static_cast<int>(desk.timeline().present()));
        slider->setValue(static_cast<int>(desk.moment()));
    };
    follow();
    QObject::connect(&desk, &Desk::changed, slider, follow);
    QObject::connect(slider, &QSlider::valueChanged, &desk, &Desk::turnTo);
    return withScaledWidth(slider, 170);
}

} // namespace clockmaker::campaign
