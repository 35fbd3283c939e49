#include "editor/play/side/track_drawing.h"

#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {

void TrackDrawing::present(const scene::Track& track)
{
    m_track = track;
    QStringList spoken;
    for (const scene::Track::Box& box : track.boxes)
        spoken << QString::number(spoken.size() + 1) + u' ' + toQt(box.name);
    refresh(spoken.join(QStringLiteral(", ")));
}

int TrackDrawing::layOut()
{
    const Theme& theme = currentTheme();
    int widest = theme.scaled(32);
    for (const scene::Track::Box& box : m_track.boxes)
        widest = std::max(widest, textWidth(toQt(box.name), theme.font(TextRole::Control)));
    const auto count = static_cast<int>(m_track.boxes.size());
    const int room = width() - Theme::smallGap;
    const int abreast = std::clamp(room / (widest + Theme::gutter), 1, std::max(1, count));
    const QSize pitch(room / abreast, theme.scaled(42));
    m_areas.clear();
    for (int index = 0; index < count; ++index)
        m_areas << QRect(Theme::smallGap + ((index % abreast) * pitch.width()),
                         (index / abreast) * pitch.height(), pitch.width() - Theme::smallGap,
                         pitch.height() - Theme::smallGap);
    return ((count + abreast - 1) / abreast) * pitch.height();
}

void TrackDrawing::draw(QPainter& painter) const
{
    const Theme& theme = currentTheme();
    for (qsizetype index = 0; index < m_areas.size(); ++index) {
        const scene::Track::Box& box = m_track.boxes[static_cast<std::size_t>(index)];
        const QRect area = m_areas[index];
        const Swatch resting = box.isChanged ? theme.caution : Swatch{theme.edge, theme.header};
        const Swatch swatch = box.isActing ? theme.accent : resting;
        paintBox(painter, area, Theme::controlRadius, swatch.tint, swatch.ink, box.isActing ? 2 : 1);
        const int split = area.height() * 9 / 20;
        paintLine(painter, area.adjusted(0, 2, 0, split - area.height()), QString::number(index + 1),
                  theme.font(TextRole::Small), theme.secondaryText, Qt::AlignHCenter);
        paintLine(painter, area.adjusted(2, split - 2, -2, -2), toQt(box.name), theme.font(TextRole::Control),
                  theme.text, Qt::AlignHCenter);
    }
}

} // namespace clockmaker
