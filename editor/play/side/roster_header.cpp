#include "editor/play/side/roster_header.h"

#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/game/sheet_delegate.h"
#include "editor/kit/game/sheet_model.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>
#include <QtMath>

namespace clockmaker {
namespace {

constexpr double headingSlant = 40;
constexpr int longestSlantedLine = 84;

QFont headingFont()
{
    return currentTheme().font(TextRole::Small);
}

int headingLineHeight()
{
    return currentTheme().scaled(12);
}

int widestOf(const QStringList& lines)
{
    int widest = 0;
    for (const QString& line : lines)
        widest = std::max(widest, textWidth(line, headingFont()));
    return widest;
}

/// In one line if that is no wider than `room`, and otherwise in the two that are most even.
QStringList headingLines(const QString& title, int room)
{
    QStringList best{title};
    if (widestOf(best) <= room)
        return best;
    for (qsizetype at = title.indexOf(u' '); at > 0; at = title.indexOf(u' ', at + 1)) {
        if (const QStringList split{title.left(at), title.mid(at + 1)}; widestOf(split) < widestOf(best))
            best = split;
    }
    return best;
}

} // namespace

RosterHeader::RosterHeader(const SheetModel& sheet, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), m_sheet(sheet)
{
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
}

int RosterHeader::widthFor(const QString& title, bool isSlanted)
{
    const Theme& theme = currentTheme();
    if (!isSlanted)
        return widestOf(headingLines(title, 0)) + Theme::gap;
    return theme.scaled(headingLines(title, theme.scaled(longestSlantedLine)).size() > 1 ? 36 : 24);
}

QStringList RosterHeader::linesOf(int section) const
{
    return headingLines(toQt(m_sheet.columnAt(section)->title),
                        m_isSlanted ? currentTheme().scaled(longestSlantedLine)
                                    : sectionSize(section) - Theme::gap);
}

void RosterHeader::arrange(bool isSlanted)
{
    m_isSlanted = isSlanted;
    m_height = 0;
    for (int section = 1; section < count(); ++section) {
        if (isSectionHidden(section))
            continue;
        const QStringList lines = linesOf(section);
        const int thickness = static_cast<int>(lines.size()) * headingLineHeight();
        const double angle = isSlanted ? qDegreesToRadians(headingSlant) : 0;
        m_height = std::max(m_height, qCeil((widestOf(lines) * qSin(angle)) + (thickness * qCos(angle))) + 6);
    }
    viewport()->update();
}

void RosterHeader::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(viewport());
    painter.fillRect(rect(), theme.card);
    painter.fillRect(0, height() - 1, width(), 1, theme.edge);
    for (int section = 1; section < count(); ++section) {
        if (isSectionHidden(section))
            continue;
        const QStringList lines = linesOf(section);
        const int thickness = static_cast<int>(lines.size()) * headingLineHeight();
        const int left = sectionViewportPosition(section);
        const bool isCentred = SheetDelegate::isCentred(*m_sheet.columnAt(section));
        QRect area(left + Theme::smallGap, height() - 4 - thickness, sectionSize(section) - Theme::gap,
                   headingLineHeight());
        Qt::Alignment alignment = isCentred ? Qt::AlignHCenter : Qt::AlignLeft;
        painter.resetTransform();
        if (m_isSlanted) {
            // The text runs down to the middle of its column, where its lower corner rests on the line.
            const double middle =
                isCentred ? sectionSize(section) / 2.0 : std::min(sectionSize(section) / 2, theme.scaled(30));
            const double secondLine =
                (thickness - headingLineHeight()) / qSin(qDegreesToRadians(headingSlant));
            painter.translate(left + middle - (secondLine / 2), height() - 2);
            painter.rotate(headingSlant);
            area.setRect(-widestOf(lines), -thickness, widestOf(lines), headingLineHeight());
            alignment = Qt::AlignRight;
        }
        for (const QString& line : lines) {
            paintLine(painter, area.adjusted(0, -2, 0, 2), line, headingFont(), theme.secondaryText,
                      alignment);
            area.translate(0, headingLineHeight());
        }
    }
}

} // namespace clockmaker
