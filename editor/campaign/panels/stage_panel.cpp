#include "core/base/tr.h"
#include "core/render/theme/painting.h"
#include "editor/campaign/hotspot_view.h"
#include "editor/campaign/panels/panels.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

#include <QPainter>

namespace clockmaker::campaign {
namespace {

void goToNextStage(CampaignController& controller)
{
    if (controller.canStart(Role::NextStage))
        controller.start(*controller.page().find(Role::NextStage));
}

/// The number of the page's turn, and its stages as a row of arrows. The next one can be pressed.
class StageStrip : public HotspotView {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::StageStrip)

public:
    explicit StageStrip(CampaignController& controller) : HotspotView(controller)
    {
        setAccessibleName(tr("Stages of the turn"));
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void draw(QPainter& painter, const Theme& theme) override
    {
        const PageValues& pageValues = m_controller.pageValues();
        const bool runs = m_controller.clockRuns() && pageValues.turn() > 0;
        const QString word = pageValues.position().symbols().clocks[pageValues.page().clock()].title;
        const int head = theme.scaled(20);
        int left = std::max(theme.scaled(40), textWidth(word, theme.font(TextRole::Caption))) + Theme::gap;
        paintLine(painter, {0, 0, left, head}, word, theme.font(TextRole::Caption), theme.secondaryText);
        paintLine(painter, {0, head, left, height() - head},
                  runs ? QString::number(pageValues.turn()) : QStringLiteral("–"),
                  theme.font(TextRole::Heading), theme.text);

        const QList<BoundRole>& stages = pageValues.page().all(Role::StageName);
        const auto opensGroup = [&stages](qsizetype index) {
            return index == 0 || !stages[index].text.isEmpty();
        };
        const int between = Theme::gutter + Theme::gap;
        int room = width() - left;
        for (qsizetype index = 0; index < stages.size(); ++index)
            room -= opensGroup(index) ? between : 0;
        const int across = room / static_cast<int>(stages.size());
        const Value present = runs ? pageValues.number(Role::Stage) : 0;
        for (qsizetype index = 0; index < stages.size(); ++index) {
            if (opensGroup(index)) {
                qsizetype end = index + 1;
                while (end < stages.size() && !opensGroup(end))
                    ++end;
                painter.fillRect(left + Theme::gap + 2, Theme::smallGap, 1, height() - Theme::gap,
                                 theme.hairline);
                left += between;
                paintLine(painter, {left, 0, across * static_cast<int>(end - index), head - 2},
                          pageValues.text(stages[index]), theme.font(TextRole::Badge),
                          present > index && present <= end ? theme.text : theme.secondaryText);
            }
            drawStage(painter, theme, {left, head, across, height() - head - 1}, stages[index].label,
                      index + 1 - present, opensGroup(index));
            left += across;
        }
    }

private:
    /// `ahead` is how many stages it comes after the current one.
    void drawStage(QPainter& painter, const Theme& theme, const QRect& area, const QString& name, Value ahead,
                   bool opensGroup)
    {
        const QRectF box = QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5);
        const double tip = theme.scaled(8);
        const double notch = opensGroup ? 0 : tip - 3;
        painter.setPen(ahead == 0 ? QPen(theme.accent.ink, 1.5)
                                  : QPen(ahead > 0 ? theme.hairline : theme.canvas));
        painter.setBrush(ahead == 0 ? theme.accent.tint : (ahead < 0 ? theme.canvas : theme.card));
        painter.drawPolygon(QPolygonF({{box.left() + notch - (opensGroup ? 0 : tip), box.top()},
                                       {box.right() - tip, box.top()},
                                       {box.right() - 1, box.center().y()},
                                       {box.right() - tip, box.bottom()},
                                       {box.left() + notch - (opensGroup ? 0 : tip), box.bottom()},
                                       {box.left() + notch - 1 + (opensGroup ? 1 : 0), box.center().y()}}));
        const QColor ink = ahead == 0 ? theme.accent.ink : theme.secondaryText;
        const int side = theme.scaled(13);
        const QRect words = area.adjusted(Theme::gap + qRound(notch), 0, -qRound(tip), 0);
        if (ahead <= 0)
            paintIcon(painter, ahead == 0 ? "run" : "tick",
                      QRect(words.left(), words.center().y() - (side / 2) + 1, side, side), ink);
        paintLine(painter, words.adjusted(ahead <= 0 ? side + Theme::smallGap : 0, 0, 0, 0), name,
                  theme.font(ahead == 0 ? TextRole::Strong : TextRole::Body), ink);
        if (ahead == 1 && m_controller.canStart(Role::NextStage))
            addSpot({area, [name] { return tr("Go on to “%1”").arg(name); },
                     [this](QPoint) { goToNextStage(m_controller); }});
    }
};

} // namespace

QWidget* newStagePanel(CampaignController& controller)
{
    Button* next = newButton(
        controller.pageValues().label(Role::NextStage), &controller,
        [&controller] { goToNextStage(controller); }, Button::Look::Icon, "next");
    Button* run = newButton({}, &controller, &CampaignController::run, Button::Look::Filled);
    run->setKeyCap(Tr::tr("Enter"));
    auto* card = new Card;
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    card->setSpacing(Theme::gap, {Theme::gutter, Theme::gap - 2, Theme::gutter, Theme::gap - 1});
    card->add({hbox({{new StageStrip(controller), 1}, next, run})});
    next->setVisible(controller.page().find(Role::NextStage) != nullptr);
    followTheme(card, [card, run](const Theme& theme) {
        card->setFixedHeight(theme.scaled(62));
        run->setMinimumSize(theme.scaled(150), theme.scaled(38));
    });
    controller.keepShowing(card, [&controller, next, run] {
        next->setEnabled(controller.canStart(Role::NextStage));
        run->setText(controller.runLabel());
        run->setEnabled(controller.canRun() && controller.clockRuns());
    });
    return card;
}

} // namespace clockmaker::campaign
