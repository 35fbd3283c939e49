#include "editor/play/step_card.h"

#include "core/game/play_scene.h"
#include "core/render/theme/painting.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/answer_bar.h"
#include "editor/kit/game/card_text.h"
#include "editor/kit/game/roll_rows.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/picture_view.h"
#include "editor/kit/widgets/surface.h"
#include "editor/play/path_strip.h"

#include <QPainter>
#include <QResizeEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace clockmaker {
namespace {

constexpr int cardPadding = Theme::gutter + Theme::gap;
constexpr QMargins cardTextPadding = padding(cardPadding, Theme::gutter - 2);

constexpr QSize cardPictureRoom(180, 140);

QLayout* besidePicture(QVBoxLayout* words, PictureView* picture)
{
    words->addStretch();
    return hbox({{words, 1}, {picture, 0, Qt::AlignTop}}, Theme::gutter);
}

int heightIn(const QWidget* part, int width)
{
    return part->hasHeightForWidth() ? part->heightForWidth(width) : part->sizeHint().height();
}

} // namespace

class StepCard::ResultView : public QWidget {
public:
    ResultView()
    {
        setLayout(
            besidePicture(vbox({hbox({m_chip, m_headline, {m_remark, 1}}), m_instruction}, 2), m_picture));
    }

    void present(const CardText::Result& result, bool headsTheCard)
    {
        m_chip->setContent(result.mark.text, result.mark.tone, result.mark.icon);
        m_headline->setRole(headsTheCard ? TextRole::Heading : TextRole::RowStrong);
        m_headline->setTextOrHide(result.headline);
        m_remark->setText(result.remark);
        m_instruction->setTextOrHide(result.instruction);
        m_picture->setPicture(result.picture);
        // A nested layout would keep its old height until the next event, and the card is measured now.
        for (QLayout* part : findChildren<QLayout*>())
            part->invalidate();
        updateGeometry();
    }

private:
    Chip* m_chip = new Chip({});
    Label* m_headline = elidedLabel({}, TextRole::RowStrong);
    Label* m_remark = elidedLabel({}, TextRole::Body, Tone::Secondary);
    Label* m_instruction = paragraph({}, TextRole::Instruction);
    PictureView* m_picture = new PictureView(cardPictureRoom);
};

StepCard::StepCard(OpenGame& game, QAction* why, QWidget* parent)
    : QWidget(parent), m_game(game), m_label(new Label({}, TextRole::RowStrong)),
      m_whose(elidedLabel({}, TextRole::Control)), m_badgeIcon(new Glyph({})),
      m_badge(new Label({}, TextRole::Strong)), m_omitted(new Label({}, TextRole::Secondary)),
      m_results(vbox({m_omitted}, Theme::gap + 2, cardTextPadding)), m_divider(divider()),
      m_title(paragraph({}, TextRole::Title)), m_instruction(paragraph({}, TextRole::Instruction)),
      m_question(paragraph({}, TextRole::Instruction)), m_picture(new PictureView(cardPictureRoom)),
      m_rows(new RollRows), m_answers(new AnswerBar(game)), m_path(new PathStrip),
      m_header(widgetWith(hbox({m_label, {m_whose, 1}, m_badgeIcon, m_badge}, Theme::gap,
                               padding(cardPadding, Theme::gap + 2)))),
      m_resultArea(scrolling(m_results)),
      m_requestArea(scrolling(vbox({besidePicture(vbox({m_title, m_instruction, m_question}), m_picture),
                                    m_rows, m_answers->options()},
                                   Theme::gap, cardTextPadding))),
      m_footer(makeFooter(why))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("The card"));
    addFocusRing(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_title->setObjectName("title");
    m_answers->setContentsMargins(cardPadding, Theme::smallGap, cardPadding, Theme::gutter);
    setLayout(vbox({m_header, {m_resultArea, 1}, m_divider, {m_requestArea, 3}, m_answers, m_footer}, 0));
    followTheme(this, [this](const Theme&) { fitAreas(); });
}

QWidget* StepCard::makeFooter(QAction* why)
{
    Button* reasons = newButton(tr("Dice and conditions"), why, &QAction::trigger, Button::Look::Link);
    reasons->showKeys(why->shortcut());
    QLayout* heading = hbox({new Label(tr("Why this step?"), TextRole::Strong), Stretch{}, reasons});
    return widgetWith(vbox({heading, m_path}, Theme::smallGap, padding(cardPadding, Theme::gap)));
}

void StepCard::present(const PlayScene& scene)
{
    const CardText text = cardTextOf(scene, m_game.isAutoplaying());
    m_tone = text.tone;
    m_label->setTextOrHide(text.label);
    m_whose->setText(text.whose);
    m_badge->setText(text.badge);
    m_badgeIcon->setIcon(text.badgeIcon, m_tone);
    m_label->setTone(m_tone);
    m_badge->setTone(m_tone);

    m_omitted->setTextOrHide(text.omitted);
    showFirst(m_resultViews, text.results.size(), [this](qsizetype) {
        auto* view = new ResultView;
        m_results->addWidget(view);
        return view;
    });
    for (qsizetype index = 0; index < text.results.size(); ++index)
        m_resultViews.at(index)->present(text.results[index], text.title.isEmpty() && index == 0);
    m_divider->setVisible(!text.results.isEmpty() && !text.title.isEmpty());
    m_title->setRole(text.results.isEmpty() ? TextRole::Title : TextRole::Heading);
    m_title->setTextOrHide(text.title);
    m_instruction->setTextOrHide(text.instruction);
    m_question->setTextOrHide(text.question);
    m_question->setTone(Tone::Accent);
    m_picture->setPicture(text.picture);
    m_rows->setRows(text.rows);
    m_answers->present(scene);
    m_path->present(scene);
    setAccessibleDescription(QStringList{text.title, text.instruction, text.question}.join(u' '));
    m_resultArea->setVisible(!text.results.isEmpty());
    m_requestArea->setVisible(!text.title.isEmpty());
    for (const QScrollArea* area : {m_resultArea, m_requestArea})
        area->verticalScrollBar()->setValue(0);
    fitAreas();
    update();
}

void StepCard::takeKeys()
{
    QWidget* field = m_answers->field();
    (field ? field : this)->setFocus();
}

void StepCard::scrollByPage(int direction)
{
    QList<QScrollArea*> areas{m_resultArea, m_requestArea};
    if (direction < 0)
        std::ranges::reverse(areas);
    for (const QScrollArea* area : std::as_const(areas)) {
        QScrollBar* bar = area->verticalScrollBar();
        const int before = bar->value();
        bar->setValue(before + (direction * bar->pageStep() * 3 / 4));
        if (area->isVisible() && bar->value() != before)
            return;
    }
}

QSize StepCard::sizeHint() const
{
    int total = heightIn(m_header, width()) + heightIn(m_answers, width());
    total += m_footer->isHidden() ? 0 : heightIn(m_footer, width());
    for (const QWidget* part : QWidgetList{m_resultArea, m_divider, m_requestArea})
        total += part->isHidden() ? 0 : std::min(part->maximumHeight(), QWIDGETSIZE_MAX / 4);
    return {currentTheme().scaled(480), total};
}

void StepCard::fitAreas()
{
    // The lower panel also shows why, so in a short window the footer is hidden to make room.
    constexpr int roomForFooter = 600;
    m_footer->setHidden(window()->height() < currentTheme().scaled(roomForFooter));
    for (const auto& [area, least] : {std::pair(m_resultArea, 44), {m_requestArea, 56}}) {
        for (QLayout* part : area->widget()->findChildren<QLayout*>())
            part->invalidate();
        // Measured as if it had its scroll bar. Otherwise a bar could cause the wrapping that makes it
        // needed.
        const int needed = heightIn(area->widget(), width() - area->verticalScrollBar()->sizeHint().width());
        area->setMinimumHeight(std::min(needed, currentTheme().scaled(least)));
        area->setMaximumHeight(needed);
    }
    // It also gives way to choices, which may need the map beneath them.
    constexpr int roomBeneathChoices = 280;
    if (!m_answers->options()->isHidden() &&
        sizeHint().height() + currentTheme().scaled(roomBeneathChoices) > window()->height())
        m_footer->hide();
    updateGeometry();
}

void StepCard::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() == event->oldSize().width())
        return;
    // The choices may take another number of rows.
    layout()->activate();
    fitAreas();
}

void StepCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const auto paintBand = [&](const QRect& band, const QColor& ground) {
        painter.setClipRect(band);
        paintBox(painter, rect(), Theme::cardRadius, ground, theme.edge);
    };
    paintBand(rect(), theme.card);
    paintBand(m_header->geometry(), theme.swatch(m_tone).tint);
    if (m_footer->isHidden())
        return;
    paintBand(m_footer->geometry(), theme.panel);
    painter.fillRect(1, m_footer->y(), width() - 2, 1, theme.hairline);
}

} // namespace clockmaker
