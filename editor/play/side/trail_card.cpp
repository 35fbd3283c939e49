#include "editor/play/side/trail_card.h"

#include "core/game/narration/headings.h"
#include "core/render/theme/painting.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/passage_labels.h"
#include "editor/kit/game/scene_text.h"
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
    void setCountdown(const scene::Trail::Countdown& countdown)
    {
        m_countdown = countdown;
        setAccessibleName(toQt(countdown.words));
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
        const engine::Value filled = m_countdown.gone * pips / std::max<engine::Value>(1, m_countdown.total);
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
    scene::Trail::Countdown m_countdown;
};

TrailCard::TrailCard(OpenGame& game, QMenu* menu, QWidget* parent)
    : Card(parent), m_game(game), m_name(elidedLabel({}, TextRole::PanelTitle)), m_step(new Chip({})),
      m_place(elidedLabel({}, TextRole::Body, Tone::Secondary)), m_order(paragraph({}, TextRole::Row)),
      m_glyph(new Glyph({})), m_condition(paragraph({})), m_pips(new Pips)
{
    setClickable(true);
    setSpacing(Theme::gap - 2, {Theme::gutter, Theme::smallGap, Theme::gutter, Theme::gap + 2});
    auto* more = new Button(tr("Rename, merge or close"), Button::Look::Icon, "more");
    add({hbox({{m_name, 1}, more}), hbox({m_step, {m_place, 1}}), m_order, hbox({m_glyph, {m_condition, 1}}),
         m_pips});

    connect(this, &Card::clicked, this, [this] { emit chosen(m_trail.id); });
    connect(more, &Button::clicked, this, [this, more, menu] {
        emit chosen(m_trail.id);
        menu->popup(pointUnder(more));
    });
}

void TrailCard::present(const scene::Trail& trail, Look look)
{
    using enum scene::Trail::Status;
    if (trail == m_trail && look == m_look)
        return;
    m_trail = trail;
    m_look = look;
    const Tone tone = trail.status == Paused ? Tone::Trouble : Tone::Accent;
    setTone(look == Look::Chosen ? std::optional(tone) : std::nullopt);
    setAccessibleName(toQt(trail.name));
    m_name->setText(toQt(trail.name));

    const bool isBrief = look == Look::Brief;
    const bool showsPlace = trail.mark.kind != scene::Mark::Kind::None && (!isBrief || trail.order.empty());
    m_step->setVisible(showsPlace);
    m_place->setVisible(showsPlace);
    const PassageMark mark = chipOf(trail.mark);
    m_step->setContent(mark.text, mark.tone, mark.icon);
    m_place->setText(toQt(trail.place));
    m_order->setRole(isBrief ? TextRole::Body : TextRole::Row);
    m_order->setTextOrHide(toQt(trail.order));

    const bool callsOut = trail.status == Asking || trail.status == Paused;
    const char* stopped = trail.status == Paused ? "warning" : "wait";
    m_glyph->setIcon(trail.status == Asking || trail.status == Ready ? "run" : stopped,
                     callsOut ? tone : Tone::Plain);
    m_glyph->setVisible(!isBrief || callsOut);
    m_condition->setVisible(!isBrief || callsOut);
    m_condition->setText(toQt(trail.condition));
    m_condition->setRole(callsOut ? TextRole::Strong : TextRole::Body);
    m_condition->setTone(callsOut ? tone : Tone::Secondary);
    m_pips->setVisible(trail.countdown && !isBrief);
    if (trail.countdown)
        m_pips->setCountdown(*trail.countdown);
    presentReports();
}

void TrailCard::presentReports()
{
    showFirst(m_buttons, std::ssize(m_trail.reports), [this](qsizetype index) {
        Button* button = newButton(
            {}, this, [this, index] { m_game.attempt(scene::Move(m_trail.reports.at(index).move)); });
        add({button});
        return button;
    });
    for (qsizetype index = 0; index < std::ssize(m_trail.reports); ++index) {
        const scene::Offer& report = m_trail.reports[index];
        m_buttons.at(index)->setText(toQt(report.label));
        m_buttons.at(index)->setKeyCap(toQt(report.key));
        m_buttons.at(index)->setVisible(m_look != Look::Brief || !report.key.empty());
    }
}

} // namespace clockmaker
