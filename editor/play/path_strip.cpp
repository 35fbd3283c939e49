#include "editor/play/path_strip.h"

#include "core/game/clocks.h"
#include "core/game/play_scene.h"
#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {

void PathStrip::present(const PlayScene& scene)
{
    constexpr qsizetype mostStages = 3;
    m_items.clear();
    QStringList spoken;
    for (auto index = scene.path.rbegin(); index != scene.path.rend() && m_items.size() < mostStages;
         ++index) {
        if (*index == scene.asking)
            continue;
        const game::Passage& passage = scene.story[*index];
        const QString heading = passageHeading(scene.design, passage);
        m_items.prepend(
            {markOf(passage), heading,
             game::dotted({passage.subject, game::turnName(scene.game.compiled(), 0, passage.turn)})});
        spoken.prepend(heading);
    }
    if (m_items.isEmpty())
        m_items << PathItem{{{}, Tone::Plain, "play"},
                            tr("The trail starts here"),
                            game::turnName(scene.game.compiled(), 0, scene.position.turn())};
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
    for (int index = 0; index < m_items.size(); ++index) {
        const PathItem& item = m_items.at(index);
        if (index > 0) {
            paintIcon(painter, "arrow-right", QRect(left + Theme::gap, 0, theme.iconSize(), line),
                      theme.secondaryText);
            left += arrow;
        }
        const auto toCome = static_cast<int>(m_items.size()) - index;
        const int end = left + ((width() - left - ((toCome - 1) * arrow)) / toCome);
        left = paintMark(painter, {left, 0}, item.mark).right() + Theme::gap;
        const int wide =
            std::min(end - left, std::max(textWidth(item.headline, font), textWidth(item.when, small)));
        paintLine(painter, {left, 0, wide, line}, item.headline, font, theme.text);
        paintLine(painter, {left, line, wide, height() - line}, item.when, small, theme.secondaryText);
        left += wide;
    }
}

} // namespace clockmaker
