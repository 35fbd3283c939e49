#include "editor/play/path_strip.h"

#include "core/render/theme/painting.h"
#include "editor/kit/game/passage_labels.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {

void PathStrip::present(const scene::Route& route)
{
    m_stages = route.stages;
    QStringList spoken;
    for (const scene::Route::Stage& stage : m_stages)
        spoken << toQt(stage.heading);
    setAccessibleName(spoken.join(u'\n'));
    update();
}

QSize PathStrip::sizeHint() const
{
    return {0, currentTheme().scaled(37)};
}

void PathStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const int line = theme.scaled(19);
    const int arrow = theme.iconSize() + (2 * Theme::gap);
    const QFont font = theme.font(TextRole::Body);
    const QFont small = theme.font(TextRole::Secondary);
    QPainter painter(this);
    int left = 0;
    for (int index = 0; index < std::ssize(m_stages); ++index) {
        const scene::Route::Stage& stage = m_stages[index];
        const QString heading = toQt(stage.heading);
        const QString when = toQt(stage.when);
        if (index > 0) {
            paintIcon(painter, "arrow-right", QRect(left + Theme::gap, 0, theme.iconSize(), line),
                      theme.secondaryText);
            left += arrow;
        }
        const auto toCome = static_cast<int>(m_stages.size()) - index;
        const int end = left + ((width() - left - ((toCome - 1) * arrow)) / toCome);
        left = paintMark(painter, {left, 0}, chipOf(stage.mark)).right() + Theme::gap;
        const int wide = std::min(end - left, std::max(textWidth(heading, font), textWidth(when, small)));
        paintLine(painter, {left, 0, wide, line}, heading, font, theme.text);
        paintLine(painter, {left, line, wide, height() - line}, when, small, theme.secondaryText);
        left += wide;
    }
}

} // namespace clockmaker
