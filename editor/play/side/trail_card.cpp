#include "editor/play/side/trail_card.h"

#include "core/game/narration/headings.h"
#include "core/game/play_scene.h"
#include "core/model/lookup.h"
#include "core/render/theme/painting.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/passage_labels.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"

#include <QMenu>
#include <QPainter>

namespace clockmaker {

/// A countdown: a pip for each turn, filled once it has passed.
class TrailCard::Pips : public QWidget {
public:
    void setCountdown(const game::Trail::Countdown& countdown)
    {
        m_countdown = countdown;
        setAccessibleName(
            TrailCard::tr("%1 of %2 gone").arg(countdown.total - countdown.left).arg(countdown.total));
        update();
    }

    QSize sizeHint() const override { return {0, currentTheme().scaled(16)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr engine::Value mostPips = 12;
        const Theme& theme = currentTheme();
        const QFont font = theme.font(TextRole::Secondary);
        QPainter painter(this);
        paintLine(painter, rect(), accessibleName(), font, theme.secondaryText, Qt::AlignRight);
        const auto pips = static_cast<int>(std::clamp<engine::Value>(m_countdown.total, 1, mostPips));
        const engine::Value filled =
            (m_countdown.total - m_countdown.left) * pips / std::max<engine::Value>(1, m_countdown.total);
        const int indent = theme.iconSize() + Theme::gap;
        const int pitch = std::min(
            theme.scaled(24), (width() - indent - textWidth(accessibleName(), font) - Theme::gap) / pips);
        for (int pip = 0; pip < pips; ++pip) {
            const QRect area(indent + (pip * pitch), (height() - Theme::gap) / 2, pitch - Theme::smallGap,
                             Theme::gap);
            paintBox(painter, area, Theme::chipRadius, pip < filled ? theme.text : QColor(),
                     pip < filled ? QColor() : theme.arrow);
        }
    }

private:
    game::Trail::Countdown m_countdown;
};

TrailCard::TrailCard(OpenGame& game, QMenu* menu, QWidget* parent)
    : Card(parent), m_game(game), m_name(elidedLabel({}, TextRole::PanelTitle)), m_step(new Chip({})),
      m_place(elidedLabel({}, TextRole::Body, Tone::Secondary)), m_glyph(new Glyph({})),
      m_condition(paragraph({})), m_pips(new Pips)
{
    setClickable(true);
    setSpacing(Theme::gap - 2, {Theme::gutter, Theme::gap, Theme::gutter, Theme::gutter - 2});
    auto* more = new Button(tr("Rename, merge or close"), Button::Look::Icon, "more");
    add({hbox({{m_name, 1}, more}), hbox({m_step, {m_place, 1}}), hbox({m_glyph, {m_condition, 1}}), m_pips});

    connect(this, &Card::clicked, this, [this] { emit chosen(m_trail); });
    connect(more, &Button::clicked, this, [this, more, menu] {
        emit chosen(m_trail);
        menu->popup(pointUnder(more));
    });
}

void TrailCard::present(const PlayScene& scene, const game::Trail& trail)
{
    using enum game::Trail::Status;
    m_trail = trail.id;
    const Tone tone = trail.status == Paused ? Tone::Trouble : Tone::Accent;
    setTone(trail.id == scene.chosen ? std::optional(tone) : std::nullopt);
    setAccessibleName(trail.name);
    m_name->setText(trail.name);

    const Design& design = scene.design;
    const Step* step = findStep(design, trail.place.flow, trail.place.step);
    m_step->setVisible(step != nullptr);
    m_place->setVisible(step != nullptr);
    if (step) {
        const PassageMark mark = markOf({.stepKind = step->kind(), .label = step->label});
        m_step->setContent(mark.text, mark.tone, mark.icon);
        // A trail is first named after its row, and need not say that twice.
        const QString title = game::placeTitle(design, trail.place);
        const QString where = title == trail.name || trail.status != Waiting || !trail.place.row
                                  ? game::stepHeading(scene.position, trail.place)
                                  : title;
        m_place->setText(game::dotted({trail.passFor == trail.name ? QString() : trail.passFor, where}));
    }

    const bool callsOut = trail.status == Asking || trail.status == Paused;
    m_glyph->setIcon(trail.status == Waiting ? "wait" : (trail.status == Paused ? "warning" : "run"),
                     callsOut ? tone : Tone::Plain);
    m_condition->setText(trail.status == Paused ? tr("Paused: it needs a way on") : trail.condition);
    m_condition->setRole(callsOut ? TextRole::Strong : TextRole::Body);
    m_condition->setTone(callsOut ? tone : Tone::Plain);
    m_pips->setVisible(trail.countdown.has_value());
    if (trail.countdown)
        m_pips->setCountdown(*trail.countdown);
    presentEvents(scene, trail);
}

void TrailCard::presentEvents(const PlayScene& scene, const game::Trail& trail)
{
    m_reports = game::eventReports(scene.position, trail);
    showFirst(m_buttons, m_reports.size(), [this](qsizetype index) {
        Button* button =
            newButton({}, this, [this, index] { m_game.attempt(m_reports.value(index).operation); });
        add({button});
        return button;
    });
    for (qsizetype index = 0; index < m_reports.size(); ++index) {
        const int event = trail.events[index];
        m_buttons.at(index)->setText(m_reports.at(index).label);
        m_buttons.at(index)->setKeyCap(scene.trailAwaiting(event)->id == m_trail ? scene.eventKeys[event]
                                                                                 : QString());
    }
}

} // namespace clockmaker
