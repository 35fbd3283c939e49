#include "editor/campaign/panels/commander_card.h"

#include "core/render/theme/painting.h"
#include "editor/campaign/panels/looks.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

#include <QMenu>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace clockmaker::campaign {
namespace {

constexpr int buttonsTop = 110;
constexpr int standsTop = 182;
constexpr int standLineHeight = 22;

int rowsOf(const Division& division)
{
    return static_cast<int>((division.lines.size() + 1) / 2);
}

} // namespace

CommanderCard::CommanderCard(CampaignController& controller, QWidget* parent)
    : HotspotView(controller, parent)
{
    QHBoxLayout* row = hbox({}, Theme::smallGap + 2);
    setLayout(row);
    row->setAlignment(Qt::AlignTop);
    for (const BoundRole& action : controller.page().all(Role::HitAction)) {
        auto* button = m_buttons.emplace_back(new Button(action.label));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setRole(TextRole::Caption);
        row->addWidget(button);
        connect(button, &Button::clicked, this,
                [this, action] { m_controller.start(action, m_division.commander); });
    }
    followTheme(this, [this, row](const Theme& theme) {
        row->setContentsMargins(Theme::gutter, theme.scaled(buttonsTop), Theme::gutter, 0);
        present(Division(m_division));
    });
}

void CommanderCard::present(const Division& division)
{
    m_division = division;
    setAccessibleName(division.name);
    setMinimumHeight(currentTheme().scaled(standsTop + (rowsOf(division) * standLineHeight) + Theme::gap));
    for (qsizetype index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setEnabled(m_controller.canStart(Role::HitAction, index, division.commander));
    redraw();
}

QRect CommanderCard::band(int top, int depth) const
{
    return {Theme::gutter, currentTheme().scaled(top), width() - (2 * Theme::gutter),
            currentTheme().scaled(depth)};
}

void CommanderCard::draw(QPainter& painter, const Theme& theme)
{
    paintBox(painter, rect(), Theme::cardRadius, m_division.out ? theme.panel : theme.card,
             m_division.out ? theme.edge : theme.hairline, 1, m_division.out ? Qt::DashLine : Qt::SolidLine);
    drawHeading(painter, theme);
    drawCounts(painter, theme);
    drawBoxes(painter, theme);
    drawStands(painter, theme);
}

void CommanderCard::drawHeading(QPainter& painter, const Theme& theme)
{
    QRect area = band(12, 26);
    const QString threshold =
        m_controller.pageValues().label(Role::Threshold) + u' ' +
        (m_division.threshold > 0 ? QString::number(m_division.threshold) : QStringLiteral("?"));
    QRect pill = area;
    pill.setLeft(
        area.right() -
        std::min(area.width() / 2, textWidth(threshold, theme.font(TextRole::Strong)) + theme.scaled(24)));
    paintBox(painter, pill, pill.height() / 2.0, theme.text);
    paintLine(painter, pill, threshold, theme.font(TextRole::Strong), theme.card, Qt::AlignHCenter);
    area.setRight(pill.left() - Theme::gap);
    paintLine(painter, area, m_division.name, theme.font(TextRole::PanelTitle),
              m_division.out ? theme.secondaryText : theme.text);
    const int nameWidth =
        std::min(area.width(), textWidth(m_division.name, theme.font(TextRole::PanelTitle)) + Theme::gap);
    paintLine(painter, area.adjusted(nameWidth, 1, 0, 1), m_division.caption, theme.font(),
              m_division.out ? theme.trouble.ink : theme.secondaryText);
    if (m_controller.isPresent())
        addSpot({area.adjusted(-Theme::smallGap, 0, 0, 0),
                 [] { return tr("Correct this sheet, or add a unit"); },
                 [this](QPoint at) { offerForCommander(at); }});
}

void CommanderCard::drawCounts(QPainter& painter, const Theme& theme)
{
    const BoundPage& page = m_controller.page();
    QRect area = band(44, 20);
    const QString hits = tr("%n hit(s)", nullptr, countOf(m_division.hits));
    paintLine(painter, area, hits, theme.font(TextRole::Strong), theme.text);
    area.setLeft(area.left() + textWidth(hits, theme.font(TextRole::Strong)) + Theme::gap + Theme::smallGap);
    if (page.find(Role::Carry)) {
        const QString carry =
            m_division.carry > 0 ? tr("%1 to carry over").arg(m_division.carry) : tr("Nothing to carry over");
        paintLine(painter, area, carry, theme.font(), theme.secondaryText, Qt::AlignRight);
        area.setRight(area.right() - textWidth(carry, theme.font()) - Theme::gap);
    }
    if (m_division.testsDue > 0) {
        const int side = theme.scaled(15);
        paintIcon(painter, "warning", QRect(area.left(), area.center().y() - (side / 2), side, side),
                  theme.trouble.ink);
        paintLine(painter, area.adjusted(side + Theme::smallGap, 0, 0, 0),
                  tr("%n test(s) due", nullptr, countOf(m_division.testsDue)), theme.font(TextRole::Strong),
                  theme.trouble.ink);
    } else if (page.find(Role::TestsDue)) {
        paintLine(painter, area, tr("No test due"), theme.font(), theme.secondaryText);
    }
}

/// Blocks of one threshold each. When they do not all fit, the first stands for all that are left out.
void CommanderCard::drawBoxes(QPainter& painter, const Theme& theme)
{
    constexpr Value usualBoxes = 24;
    const QRect area = band(69, 18);
    const Value size = m_division.threshold;
    if (size <= 0 || size > usualBoxes)
        return;
    const Value blocks = std::max<Value>(2, (usualBoxes + (size / 2)) / size);
    const Value hits = std::max<Value>(0, m_division.hits);
    const Value folded = std::max<Value>(0, (hits / size) + 1 - blocks);
    const double between = Theme::gap;
    const double blockWidth = (area.width() + between) / static_cast<double>(blocks);
    const double pitch = (blockWidth - between + 2) / static_cast<double>(size);
    for (Value block = 0; block < blocks; ++block) {
        const Value marked = std::clamp<Value>(hits - ((block + folded) * size), 0, size);
        const double left = area.left() + (blockWidth * static_cast<double>(block));
        for (Value index = 0; index < size; ++index) {
            const QRectF box(std::round(left + (pitch * static_cast<double>(index))), area.top(),
                             std::floor(pitch - 2), area.height());
            paintBox(painter, box, 2, marked == size ? theme.trouble.ink : theme.panel,
                     marked == size ? QColor() : (index < marked ? theme.text : theme.edge));
            if (marked < size && index < marked) {
                painter.setPen(QPen(theme.text, 1.5));
                painter.drawLine(box.bottomLeft() + QPointF(3, -4), box.topRight() + QPointF(-3, 4));
            }
        }
        const QRect under(qRound(left), area.bottom() + 2, qRound(blockWidth - between), theme.scaled(16));
        if (marked == size)
            paintLine(painter, under,
                      block == 0 && folded > 0 ? QStringLiteral("×%1").arg(folded + 1) : tr("test"),
                      theme.font(TextRole::Small), theme.trouble.ink, Qt::AlignHCenter);
        else if (marked > 0)
            paintLine(painter, under, tr("carry"), theme.font(TextRole::Small), theme.secondaryText);
    }
}

void CommanderCard::drawStands(QPainter& painter, const Theme& theme)
{
    if (!m_controller.page().find(Role::UnitCommander))
        return;
    const QRect heading = band(160, 18);
    painter.fillRect(QRect(heading.left(), theme.scaled(153), heading.width(), 1), theme.hairline);
    const QString count = tr("%1 of %2 in the field").arg(m_division.inField).arg(m_division.stands);
    paintLine(painter, heading, count, theme.font(TextRole::Secondary), theme.secondaryText, Qt::AlignRight);
    paintLine(painter,
              heading.adjusted(0, 0, -textWidth(count, theme.font(TextRole::Secondary)) - Theme::gap, 0),
              m_controller.pageValues().label(Role::Units), theme.font(TextRole::Badge), theme.secondaryText);

    const int rows = rowsOf(m_division);
    const int half = (heading.width() + Theme::gutter) / 2;
    for (int column = 0; column < 2; ++column) {
        const QList<Division::Line> lines = m_division.lines.mid(qsizetype{column} * rows, rows);
        int nameWidth = 0;
        for (const Division::Line& line : lines)
            nameWidth = std::max(nameWidth, textWidth(line.kind, theme.font()) + Theme::gap);
        for (int row = 0; row < lines.size(); ++row) {
            QRect area = band(standsTop + (row * standLineHeight), standLineHeight);
            area = column == 0 ? QRect(area.topLeft(), QSize(half - Theme::gap, area.height()))
                               : area.adjusted(half, 0, 0, 0);
            drawLine(painter, theme, area, std::min(nameWidth, area.width() * 3 / 5), lines[row]);
        }
    }
}

void CommanderCard::drawLine(QPainter& painter, const Theme& theme, const QRect& area, int nameWidth,
                             const Division::Line& line)
{
    constexpr double unitGap = 0.3; // A fraction of a stand's width.
    double needed = -unitGap;
    bool anyInField = false;
    for (const Unit& unit : line.units) {
        needed += static_cast<double>(unit.stands.size()) + unitGap;
        anyInField = anyInField || unit.stands.contains(Stand::InField);
    }
    paintLine(painter, {area.left(), area.top(), nameWidth - 2, area.height()}, line.kind, theme.font(),
              anyInField ? theme.text : theme.secondaryText);
    const double pitch =
        std::min<double>(theme.scaled(17), (area.width() - nameWidth) / std::max(1.0, needed));
    const int depth = theme.scaled(14);
    const int top = area.top() + ((area.height() - depth) / 2);
    double left = area.left() + nameWidth;
    for (const Unit& unit : line.units) {
        const QRect whole(qRound(left) - 2, area.top(),
                          qRound(pitch * static_cast<double>(unit.stands.size())) + 3, area.height());
        for (const Stand stand : unit.stands) {
            paintStand(painter, theme, QRectF(std::round(left), top, std::floor(pitch - 1), depth), stand);
            left += pitch;
        }
        left += pitch * unitGap;
        const auto explain = [unit] {
            return tr("%1: %2 of %3 in the field")
                .arg(unit.name, QString::number(unit.stands.count(Stand::InField)),
                     QString::number(unit.stands.size()));
        };
        addSpot({whole, explain,
                 inPresent([this, record = unit.record](QPoint at) { offerForUnit(record, at); })});
    }
}

void CommanderCard::offerForCommander(QPoint at)
{
    const Value commander = m_division.commander;
    QMenu* menu = recordMenu(Role::Commanders, Role::CommanderAction, commander);
    if (m_controller.page().find(Role::UnitCommander))
        menu->addAction(tr("Add a unit…"), this, [this, commander] {
            m_controller.addRecord(Role::Units, none, Role::UnitCommander, commander);
        });
    menu->addAction(tr("Add a commander to this side…"), this, [this, commander] {
        m_controller.addRecord(Role::Commanders, commander, Role::CommanderSide,
                               m_controller.pageValues().value(Role::CommanderSide, commander));
    });
    menu->addAction(tr("Remove this commander"), this,
                    [this, commander] { m_controller.removeRecord(Role::Commanders, commander); });
    menu->popup(at);
}

void CommanderCard::offerForUnit(Value unit, QPoint at)
{
    QMenu* menu = recordMenu(Role::Units, Role::UnitAction, unit);
    menu->addAction(tr("Remove this unit"), this,
                    [this, unit] { m_controller.removeRecord(Role::Units, unit); });
    menu->popup(at);
}

} // namespace clockmaker::campaign
