#include "core/game/clocks.h"
#include "core/game/dashboard/embassies.h"
#include "core/render/theme/painting.h"
#include "editor/campaign/hotspot_view.h"
#include "editor/campaign/panels/panels.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/surface.h"

#include <QMenu>
#include <QPainter>
#include <QScrollArea>

namespace clockmaker::campaign {
namespace {

constexpr int envoyHeadHeight = 24;
constexpr int envoyLineHeight = 31;
constexpr int envoysAbreast = 4;
constexpr int pipCount = 4;

void paintPip(QPainter& painter, const Theme& theme, QPointF centre, bool filled)
{
    painter.setPen(filled ? theme.text : theme.edge);
    painter.setBrush(filled ? QBrush(theme.text) : Qt::NoBrush);
    painter.drawEllipse(centre, 3.5 * theme.scale, 3.5 * theme.scale);
}

/// A die larger than the smallest is drawn as a hexagon.
void paintDie(QPainter& painter, const Theme& theme, const QRect& area, bool isLarger)
{
    const Swatch swatch = theme.swatch(Tone::Dice);
    QColor edge = swatch.ink;
    edge.setAlphaF(0.4F);
    if (isLarger) {
        const QRectF box = QRectF(area).adjusted(-1, -1.5, 1, 1.5);
        const double quarter = box.height() / 4;
        painter.setPen(edge);
        painter.setBrush(swatch.tint);
        painter.drawPolygon(QPolygonF({{box.center().x(), box.top()},
                                       {box.right(), box.top() + quarter},
                                       {box.right(), box.bottom() - quarter},
                                       {box.center().x(), box.bottom()},
                                       {box.left(), box.bottom() - quarter},
                                       {box.left(), box.top() + quarter}}));
    } else {
        paintBox(painter, area, Theme::chipRadius, swatch.tint, edge);
    }
}

int linesOf(const Embassy& embassy)
{
    return std::max(1, static_cast<int>((embassy.envoys.size() + envoysAbreast - 1) / envoysAbreast));
}

class EnvoyTable : public HotspotView {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::EnvoyTable)

public:
    explicit EnvoyTable(CampaignController& controller) : HotspotView(controller)
    {
        setAccessibleName(tr("Envoys of every party"));
        connect(&controller, &CampaignController::changed, this, &EnvoyTable::present);
        followTheme(this, [this](const Theme&) { present(); });
    }

private:
    void present()
    {
        m_embassies = embassiesOf(m_controller.pageValues());
        m_ranks.clear();
        m_smallestDie = std::numeric_limits<Value>::max();
        int lines = 0;
        for (const Embassy& embassy : std::as_const(m_embassies)) {
            lines += linesOf(embassy);
            for (qsizetype index = 0; index < embassy.envoys.size(); ++index) {
                if (index == m_ranks.size() && index < envoysAbreast)
                    m_ranks << embassy.envoys[index].rank;
                m_smallestDie = std::min(m_smallestDie, embassy.envoys[index].die);
            }
        }
        setMinimumHeight(currentTheme().scaled(envoyHeadHeight) +
                         (lines * currentTheme().scaled(envoyLineHeight)));
        redraw();
    }

    void draw(QPainter& painter, const Theme& theme) override
    {
        const int left = Theme::gutter - 1;
        const int names = std::min(theme.scaled(112), width() / 5);
        const int bans =
            m_controller.page().find(Role::BarredUntil) ? std::min(theme.scaled(150), width() / 5) : 0;
        const int across =
            (width() - left - names - bans - Theme::gap) / std::max(1, static_cast<int>(m_ranks.size()));
        const int bansLeft = width() - bans - Theme::gap;
        const int head = theme.scaled(envoyHeadHeight);
        const int line = theme.scaled(envoyLineHeight);

        const auto heading = [&](int from, int room, const QString& text) {
            paintLine(painter, {from, 0, room, head}, text, theme.font(TextRole::Badge), theme.secondaryText);
        };
        painter.fillRect(0, 0, width(), head, theme.header);
        painter.fillRect(0, 0, width(), 1, theme.hairline);
        heading(left, names, m_controller.pageValues().label(Role::Parties));
        for (int column = 0; column < m_ranks.size(); ++column)
            heading(left + names + (column * across), across, m_ranks[column]);
        heading(bansLeft, bans, bans > 0 ? tr("Barred from") : QString());

        int top = head;
        for (const Embassy& embassy : std::as_const(m_embassies)) {
            painter.fillRect(0, top, width(), 1, theme.hairline);
            drawParty(painter, theme, {left - Theme::smallGap, top + 1, names, line - 1}, embassy);
            for (int index = 0; index < embassy.envoys.size(); ++index)
                drawEnvoy(painter, theme,
                          {left + names + (index % envoysAbreast * across) - Theme::smallGap,
                           top + 1 + (index / envoysAbreast * line), across - Theme::gap, line - 1},
                          embassy.envoys[index]);
            if (bans > 0)
                drawBans(painter, theme, {bansLeft, top + 1, bans, line - 1}, embassy);
            top += line * linesOf(embassy);
        }
    }

    void drawParty(QPainter& painter, const Theme& theme, const QRect& cell, const Embassy& embassy)
    {
        const int side = embassy.played ? theme.scaled(14) : 0;
        const QRect words = cell.adjusted(Theme::smallGap, 0, -side, 0);
        paintLine(painter, words, embassy.name, theme.font(TextRole::Strong),
                  embassy.played ? theme.accent.ink : theme.text);
        const int end =
            words.left() + std::min(words.width(), textWidth(embassy.name, theme.font(TextRole::Strong)) + 2);
        if (embassy.played)
            paintIcon(painter, "chevron-down", QRect(end, cell.center().y() - (side / 2) + 1, side, side),
                      theme.accent.ink);
        addSpot({cell,
                 [embassy] { return embassy.played ? tr("You play %1.").arg(embassy.name) : embassy.name; },
                 menuFor(Role::Parties, Role::PartyAction, embassy.party)});
    }

    void drawEnvoy(QPainter& painter, const Theme& theme, QRect cell, const Envoy& envoy)
    {
        addSpot({cell, [envoy] { return explain(envoy); },
                 menuFor(Role::Envoys, Role::EnvoyAction, envoy.record)});
        cell.adjust(Theme::smallGap, 0, -Theme::smallGap, 0);
        if (const int side = theme.scaled(23); envoy.die != none) {
            const QRect die(cell.left(), cell.top() + ((cell.height() - side) / 2), side, side);
            paintDie(painter, theme, die, envoy.die > m_smallestDie);
            paintLine(painter, die.adjusted(-3, 0, 3, 0), tr("D%1").arg(envoy.die),
                      theme.font(envoy.die < 10 ? TextRole::Badge : TextRole::Small),
                      theme.swatch(Tone::Dice).ink, Qt::AlignHCenter);
            cell.setLeft(cell.left() + side + Theme::gap - 1);
        }
        if (envoy.post.isEmpty()) {
            paintLine(painter, cell, tr("At home"), theme.font(), theme.secondaryText);
            return;
        }
        const int pitch = theme.scaled(10);
        const QRect standing(cell.right() - (pipCount * pitch) - theme.scaled(24), cell.top(),
                             (pipCount * pitch) + theme.scaled(24), cell.height());
        const QFont small = theme.font(TextRole::Secondary);
        if (envoy.turns == 0 && envoy.influence == 0) {
            paintLine(painter, standing, tr("just sent"), small, theme.secondaryText);
        } else {
            const bool tooMany = envoy.influence > pipCount || envoy.influence < 0;
            for (int pip = 0; pip < (tooMany ? 1 : pipCount); ++pip)
                paintPip(painter, theme, QPointF(standing.left() + (pip * pitch) + 4, cell.center().y() + 1),
                         pip < envoy.influence);
            if (tooMany)
                paintLine(painter, standing.adjusted(pitch + 2, 0, 0, 0),
                          QStringLiteral("×%1").arg(envoy.influence), small, theme.text);
            if (envoy.turns != none)
                paintLine(painter, standing, tr("%1t", "turns in place").arg(envoy.turns), small,
                          theme.secondaryText, Qt::AlignRight);
        }
        const int side = envoy.rivals.isEmpty() ? 0 : theme.scaled(13);
        cell.setRight(standing.left() - side - Theme::smallGap - 1);
        paintLine(painter, cell, envoy.post, theme.font(), theme.text);
        if (side > 0)
            paintIcon(painter, "swords",
                      QRect(cell.left() + std::min(cell.width(), textWidth(envoy.post, theme.font())) + 2,
                            cell.center().y() - (side / 2) + 1, side, side),
                      theme.trouble.ink);
    }

    void drawBans(QPainter& painter, const Theme& theme, QRect cell, const Embassy& embassy)
    {
        if (embassy.bans.isEmpty()) {
            paintLine(painter, cell, QStringLiteral("–"), theme.font(), theme.disabledText);
            return;
        }
        const PageValues& pageValues = m_controller.pageValues();
        QStringList brief;
        QStringList full;
        for (const Embassy::Ban& ban : embassy.bans) {
            brief << (embassy.bans.size() == 1 ? tr("%1 until %2").arg(ban.court, QString::number(ban.until))
                                               : ban.court);
            full << tr("Barred from %1 until the end of %2.")
                        .arg(ban.court, game::turnName(*pageValues.position().compiled,
                                                       pageValues.page().clock(), ban.until));
        }
        addSpot({cell, [full] { return full.join(u'\n'); }});
        const int side = theme.scaled(14);
        paintIcon(painter, "ban", QRect(cell.left(), cell.center().y() - (side / 2) + 1, side, side),
                  theme.trouble.ink);
        cell.setLeft(cell.left() + side + Theme::smallGap);
        QString line = brief.join(", ");
        for (qsizetype named = brief.size() - 1; named > 0 && textWidth(line, theme.font()) > cell.width();
             --named)
            line = brief.first(named).join(", ") + " +" + QString::number(brief.size() - named);
        paintLine(painter, cell, line, theme.font(), theme.trouble.ink);
    }

    static QString explain(const Envoy& envoy)
    {
        if (envoy.post.isEmpty())
            return tr("%1 is at home.").arg(envoy.name);
        QStringList lines{tr("%1 is at %2.").arg(envoy.name, envoy.post),
                          tr("Influence: %1").arg(envoy.influence)};
        if (envoy.turns != none)
            lines << tr("Turns in place: %1").arg(envoy.turns);
        if (!envoy.rivals.isEmpty())
            lines << tr("Rivals: %1").arg(envoy.rivals.join(", "));
        return lines.join(u'\n');
    }

    Press menuFor(Role sheet, Role actions, Value record)
    {
        return inPresent([=, this](QPoint at) { recordMenu(sheet, actions, record)->popup(at); });
    }

    QList<Embassy> m_embassies;
    QStringList m_ranks; ///< The rank of each column.
    Value m_smallestDie = 0;
};

void paintPipSample(QPainter& painter, const Theme& theme, const QRectF& area)
{
    paintPip(painter, theme, area.center(), true);
}

void paintTurnsSample(QPainter& painter, const Theme& theme, const QRectF& area)
{
    paintLine(painter, area.toRect(), EnvoyTable::tr("%1t", "turns in place").arg(2),
              theme.font(TextRole::Caption), theme.text);
}

} // namespace

PanelCard* newEnvoyPanel(CampaignController& controller, const QString& title)
{
    auto* card = new PanelCard(title, 256);
    SectionHeading& heading = card->heading();
    if (controller.page().find(Role::EnvoyInfluence))
        heading.addControl(new LegendKey(EnvoyTable::tr("A point of influence"), 10, paintPipSample));
    if (controller.page().find(Role::EnvoyTurns))
        heading.addControl(new LegendKey(EnvoyTable::tr("Turns in place"), 18, paintTurnsSample));
    if (controller.page().find(Role::EnvoyRival))
        heading.addControl(
            new LegendKey(EnvoyTable::tr("A rival is at that court"), "swords", Tone::Trouble));
    card->add({{scrolling(new EnvoyTable(controller)), 1}});
    return card;
}

} // namespace clockmaker::campaign
