#include "editor/kit/game/roll_rows.h"

#include "core/analysis/row_chances.h"
#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QPaintEvent>
#include <QPainter>

#include <algorithm>

namespace clockmaker {
namespace {

constexpr int rollRowHeight = 34;
constexpr int rollLinePitch = 20;
constexpr int chanceWidth = 40;
constexpr int columnGap = 24;

} // namespace

void RollRows::setRows(const std::vector<scene::RollRow>& rows)
{
    m_rows = rows;
    QStringList spoken;
    for (const scene::RollRow& row : rows)
        spoken << tr("%1: %2").arg(toQt(row.faces), toQt(row.caption));
    setAccessibleName(spoken.join(u'\n'));
    setVisible(!rows.empty());
    updateGeometry();
    update();
}

int RollRows::heightForWidth(int width) const
{
    int bottom = 0;
    for (const LaidOutRow& row : layOut(width))
        bottom = std::max(bottom, row.area.bottom());
    return bottom + 1;
}

int RollRows::widestFaces() const
{
    const QFont font = currentTheme().font(TextRole::RowStrong);
    int widest = 0;
    for (const scene::RollRow& row : m_rows)
        widest = std::max(widest, textWidth(toQt(row.faces), font));
    return widest + Theme::gutter;
}

int RollRows::widestCaption() const
{
    const QFont font = currentTheme().font(TextRole::Row);
    int widest = 0;
    for (const scene::RollRow& row : m_rows)
        widest = std::max(widest, textWidth(toQt(row.caption), font));
    return widest;
}

int RollRows::rowsPerColumn(int width) const
{
    constexpr int mostInOneColumn = 6;
    const Theme& theme = currentTheme();
    const int half = (width - columnGap) / 2;
    const int room = half - widestFaces() - theme.scaled(chanceWidth);
    const auto count = static_cast<int>(m_rows.size());
    const bool halves = (count > mostInOneColumn && widestFaces() < half / 2) || widestCaption() <= room;
    return halves ? (count + 1) / 2 : count;
}

QList<RollRows::LaidOutRow> RollRows::layOut(int width) const
{
    constexpr int mostLines = 3;
    const Theme& theme = currentTheme();
    const int perColumn = rowsPerColumn(width);
    const int columnWidth = perColumn < std::ssize(m_rows) ? (width - columnGap) / 2 : width;
    // Faces that are worded from a rule can be long, and must leave room for the caption.
    const int spare = columnWidth - widestCaption() - Theme::gap - theme.scaled(chanceWidth);
    const int facesWidth = std::min(widestFaces(), std::max(spare, columnWidth / 2));
    const int captionWidth = columnWidth - facesWidth - theme.scaled(chanceWidth);
    QList<LaidOutRow> rows;
    for (const scene::RollRow& row : m_rows) {
        const auto index = static_cast<int>(rows.size());
        LaidOutRow laid{
            .faces = wrappedLines(toQt(row.faces), theme.font(TextRole::RowStrong), facesWidth - Theme::gap,
                                  mostLines),
            .caption = wrappedLines(toQt(row.caption), theme.font(TextRole::Row), captionWidth, mostLines),
            .facesWidth = facesWidth};
        const auto lines = static_cast<int>(std::max({laid.faces.size(), laid.caption.size(), qsizetype{1}}));
        laid.area = QRect(index / perColumn * (columnWidth + columnGap),
                          index % perColumn == 0 ? 0 : rows.last().area.bottom(), columnWidth,
                          theme.scaled(rollRowHeight + ((lines - 1) * rollLinePitch)) + 1);
        rows << laid;
    }
    return rows;
}

void RollRows::paintEvent(QPaintEvent* event)
{
    const Theme& theme = currentTheme();
    const QList<LaidOutRow> rows = layOut(width());
    QPainter painter(this);
    const auto paintLines = [&](QRect strip, const QStringList& lines, TextRole role, const QColor& ink) {
        for (const QString& line : lines) {
            paintLine(painter, strip, line, theme.font(role), ink);
            strip.translate(0, theme.scaled(rollLinePitch));
        }
    };
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const LaidOutRow& row = rows.at(index);
        if (!row.area.intersects(event->rect()))
            continue;
        for (const int line : {row.area.top(), row.area.bottom()})
            painter.fillRect(row.area.left(), line, row.area.width(), 1, theme.hairline);
        const QRect first(row.area.topLeft(), QSize(row.area.width(), theme.scaled(rollRowHeight) + 1));
        paintLines(first, row.faces, TextRole::RowStrong, theme.swatch(Tone::Dice).ink);
        paintLines(first.adjusted(row.facesWidth, 0, -theme.scaled(chanceWidth), 0), row.caption,
                   TextRole::Row, theme.text);
        if (const std::optional<double> chance = m_rows.at(index).chance)
            paintLine(painter, first, chanceLabel(*chance), theme.font(TextRole::Secondary),
                      theme.secondaryText, Qt::AlignRight);
    }
}

} // namespace clockmaker
