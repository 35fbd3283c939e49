#include "core/render/theme/painting.h"
#include "editor/campaign/hotspot_view.h"
#include "editor/campaign/panels/looks.h"
#include "editor/campaign/panels/panels.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QMenu>
#include <QPainter>

namespace clockmaker::campaign {
namespace {

constexpr int smallestCell = 16;
constexpr int roomyCell = 34;

class MatrixView : public HotspotView {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::MatrixView)

public:
    explicit MatrixView(CampaignController& controller) : HotspotView(controller)
    {
        setAccessibleName(tr("Levels of every pair"));
        connect(&controller, &CampaignController::pairChosen, this, qOverload<>(&MatrixView::update));
    }

private:
    void draw(QPainter& painter, const Theme& theme) override
    {
        const QList<Relations::Party>& parties = m_controller.relations().parties;
        const auto count = static_cast<int>(parties.size());
        if (count == 0)
            return;
        const QRect room = rect().adjusted(Theme::gutter - 1, 0, -Theme::gutter + 2, -Theme::gap);
        const bool isTight = room.width() < (count + 2) * theme.scaled(roomyCell);
        const QFont nameFont = theme.font(isTight ? TextRole::Small : TextRole::Control);
        int names = 0;
        for (const Relations::Party& party : parties)
            names = std::max(names, textWidth(party.name, nameFont) + Theme::gap);
        names =
            std::min({names, room.width() / 3,
                      std::max(theme.scaled(56), room.width() - (count * theme.scaled(smallestCell + 1)))});
        const int across = std::min(theme.scaled(72), (room.width() - names) / count);
        // Over narrow columns the names are drawn vertically.
        const bool onEnd = across < theme.scaled(roomyCell - 4);
        const int top = theme.scaled(onEnd ? 52 : 26);
        const int down = std::min(theme.scaled(64), (room.height() - top) / count);
        const int joint = onEnd ? 1 : 3;

        for (int first = 0; first < count; ++first) {
            const QString& name = parties[first].name;
            const QRect head(room.left() + names + (first * across), 0, across - joint, top);
            painter.save();
            if (onEnd) {
                painter.translate(head.bottomLeft());
                painter.rotate(-90);
                paintLine(painter, {2, 0, top - 2, across}, name, nameFont, theme.secondaryText);
            } else {
                const bool fits = count <= 4 && textWidth(name, theme.font(TextRole::Badge)) <= head.width();
                paintLine(painter, head, fits ? name : name.left(3), theme.font(TextRole::Badge),
                          theme.secondaryText, Qt::AlignHCenter);
            }
            painter.restore();
            paintLine(painter, {room.left(), top + (first * down), names - 2, down - joint}, name, nameFont,
                      theme.text);
            for (int second = 0; second < count; ++second)
                drawCell(painter, theme,
                         {room.left() + names + (second * across), top + (first * down), across - joint,
                          down - joint},
                         first, second);
        }
    }

    void drawCell(QPainter& painter, const Theme& theme, const QRect& cell, qsizetype first, qsizetype second)
    {
        const Relations& relations = m_controller.relations();
        const Relations::Tie& tie = relations.tie(first, second);
        const bool isRoomy = cell.width() >= theme.scaled(roomyCell);
        if (tie.level == none) {
            paintLine(painter, cell, first == second ? QStringLiteral("–") : QStringLiteral("?"),
                      theme.font(TextRole::Small), theme.disabledText, Qt::AlignHCenter);
            return;
        }
        const CampaignController::Pair pair =
            std::minmax(relations.parties[first].record, relations.parties[second].record);
        const Swatch swatch = swatchOfGrade(theme, relations.scale.grade(tie.level));
        const bool isPending = tie.coming != tie.level;
        const bool hasChanged = tie.before != tie.level;
        const int radius = isRoomy ? Theme::chipRadius : 2;
        paintBox(painter, cell, radius, swatch.tint);
        if (isPending)
            paintBox(painter, cell, radius, {}, swatch.ink, 1.5, Qt::DashLine);
        else if (m_controller.chosenPairs().contains(pair) || (hasChanged && !isRoomy))
            paintBox(painter, cell, radius, {}, theme.text, isRoomy ? 2 : 1);

        QRect figure = cell;
        if (isRoomy && hasChanged && !isPending) {
            const int side = theme.scaled(13);
            figure.adjust(0, 0, -side, 0);
            paintIcon(painter, iconOfChange(tie.before, tie.level),
                      QRect(cell.center().x() + 1, cell.center().y() - (side / 2), side, side), swatch.ink);
        }
        const QString level = QString::number(tie.level);
        const TextRole large =
            isPending ? TextRole::Strong : (hasChanged ? TextRole::RowStrong : TextRole::Row);
        paintLine(painter, figure, isRoomy && isPending ? level + u'→' + QString::number(tie.coming) : level,
                  theme.font(isRoomy ? large : TextRole::Small), swatch.ink, Qt::AlignHCenter);

        const auto press = [this, pair, record = tie.record](QPoint at) {
            if (m_controller.chosenPairs().endsWith(pair) && m_controller.isPresent())
                offerLevels(record, at);
            else
                m_controller.choosePair(pair);
        };
        addSpot({cell, [this, first, second] { return m_controller.relations().describe(first, second); },
                 press});
    }

    void offerLevels(Value record, QPoint at)
    {
        constexpr Value mostListed = 20;
        const LevelScale scale = m_controller.relations().scale;
        QMenu* menu = temporaryMenu(this);
        for (Value level = scale.least; level <= scale.most && scale.most - scale.least < mostListed;
             ++level) {
            const game::SetTo change =
                m_controller.pageValues().change(Role::Level, record, QString::number(level));
            QAction* action = menu->addAction(plainMenuText(scale.describe(level)), this,
                                              [this, change] { m_controller.correct({change}); });
            action->setCheckable(true);
            action->setChecked(level == m_controller.pageValues().value(Role::Level, record));
        }
        menu->addSeparator();
        m_controller.addCorrection(*menu, Role::Pairs, record);
        menu->popup(at);
    }
};

} // namespace

PanelCard* newMatrixPanel(CampaignController& controller, const QString& title)
{
    auto* card = new PanelCard(title, 400);
    const LevelScale scale = controller.relations().scale;
    if (!scale.nameOf(scale.most).isEmpty())
        card->heading().setRemark(
            MatrixView::tr("from %1 to %2").arg(scale.describe(scale.least), scale.describe(scale.most)));
    QWidgetList keys{new LegendKey(MatrixView::tr("Rose this turn"), "arrow-up"),
                     new LegendKey(MatrixView::tr("Fell"), "arrow-down")};
    if (controller.page().find(Role::ComingLevel) ||
        !controller.pageValues().position().compiled->program.deferred.empty()) {
        keys << new LegendKey(MatrixView::tr("A change is still to land"), 16,
                              [](QPainter& painter, const Theme& theme, const QRectF& area) {
                                  paintBox(painter, area, 2, {}, theme.text, 1, Qt::DashLine);
                              });
    }
    keys << elidedLabel(MatrixView::tr("Choose a pair for its history, and again to set its level."),
                        TextRole::Secondary);
    card->add({{new MatrixView(controller), 1}, legendOf(keys)});

    controller.keepShowing(card, [card, &controller] {
        constexpr int around = 160;
        card->setMinimumHeight(currentTheme().scaled(std::max(
            400, around + (smallestCell * static_cast<int>(controller.relations().parties.size())))));
    });
    return card;
}

} // namespace clockmaker::campaign
