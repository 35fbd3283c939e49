#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/render/theme/painting.h"
#include "editor/campaign/panels/panels.h"
#include "editor/campaign/spot_view.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/present_theme.h"

#include <QPainter>

namespace clockmaker::campaign {
namespace {

/// Returns null unless it can be taken now.
const BoundRole* nextStageOf(const Desk& desk)
{
    const BoundRole* next = desk.reading().page().find(Role::NextStage);
    return next && desk.isPresent() && desk.reading().offers(*next) ? next : nullptr;
}

void goToNextStage(Desk& desk)
{
    if (const BoundRole* next = nextStageOf(desk))
        desk.start(*next);
}

/// The number of the page's turn, and its stages as a row of arrows. The next one can be pressed.
class StageStrip : public SpotView {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::StageStrip)

public:
    explicit StageStrip(Desk& desk) : SpotView(desk)
    {
        setAccessibleName(tr("Stages of the turn"));
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void draw(QPainter& painter, const Theme& theme) override
    {
        const Reading& reading = m_desk.reading();
        const bool runs = game::clockRuns(reading.position(), reading.page().clock()) && reading.turn() > 0;
        const QString word = reading.position().symbols().clocks[reading.page().clock()].title;
        const int head = theme.scaled(20);
        int left = std::max(theme.scaled(40), textWidth(word, theme.font(TextRole::Caption))) + Theme::gap;
        paintLine(painter, {0, 0, left, head}, word, theme.font(TextRole::Caption), theme.secondaryText);
        paintLine(painter, {0, head, left, height() - head},
                  runs ? QString::number(reading.turn()) : QStringLiteral("–"), theme.font(TextRole::Heading),
                  theme.text);

        const QList<BoundRole> stages = reading.page().all(Role::StageName);
        const auto opensGroup = [&stages](qsizetype index) {
            return index == 0 || !stages[index].text.isEmpty();
        };
        const int between = Theme::gutter + Theme::gap;
        int room = width() - left;
        for (qsizetype index = 0; index < stages.size(); ++index)
            room -= opensGroup(index) ? between : 0;
        const int across = room / static_cast<int>(stages.size());
        const Value present = runs ? reading.number(Role::Stage) : 0;
        for (qsizetype index = 0; index < stages.size(); ++index) {
            if (opensGroup(index)) {
                qsizetype end = index + 1;
                while (end < stages.size() && !opensGroup(end))
                    ++end;
                painter.fillRect(left + Theme::gap + 2, Theme::smallGap, 1, height() - Theme::gap,
                                 theme.hairline);
                left += between;
                paintLine(painter, {left, 0, across * static_cast<int>(end - index), head - 2},
                          reading.text(stages[index]), theme.font(TextRole::Badge),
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
        if (ahead == 1 && nextStageOf(m_desk))
            addSpot({area, name, [name] { return tr("Go on to “%1”").arg(name); },
                     [this](QPoint) { goToNextStage(m_desk); }});
    }
};

} // namespace

QWidget* newStagePanel(Desk& desk)
{
    Button* next = newButton(
        desk.reading().label(Role::NextStage), &desk, [&desk] { goToNextStage(desk); }, Button::Look::Icon,
        "next");
    Button* run = newButton({}, &desk, &Desk::run, Button::Look::Filled);
    run->setKeyCap(Tr::tr("Enter"));
    auto* card = new Card;
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    card->setSpacing(Theme::gap, {Theme::gutter, Theme::gap - 2, Theme::gutter, Theme::gap - 1});
    card->add({hbox({{new StageStrip(desk), 1}, next, run})});
    next->setVisible(desk.reading().page().find(Role::NextStage) != nullptr);
    followTheme(card, [card, run](const Theme& theme) {
        card->setFixedHeight(theme.scaled(62));
        run->setMinimumSize(theme.scaled(150), theme.scaled(38));
    });
    desk.keepShowing(card, [&desk, next, run] {
        next->setEnabled(nextStageOf(desk) != nullptr);
        run->setText(desk.runLabel());
        run->setEnabled(desk.canRun() &&
                        game::clockRuns(desk.reading().position(), desk.reading().page().clock()));
    });
    return card;
}

} // namespace clockmaker::campaign
