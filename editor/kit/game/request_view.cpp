#include "editor/kit/game/request_view.h"

#include "editor/kit/game/roll_rows.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/picture_view.h"

namespace clockmaker {

RequestView::RequestView(QWidget* options, QWidget* parent)
    : QWidget(parent), m_subject(elidedLabel({}, TextRole::RowStrong)),
      m_glance(elidedLabel({}, TextRole::Body, Tone::Secondary)),
      m_place(paragraph({}, TextRole::Strong, Tone::Secondary)), m_heading(paragraph({}, TextRole::Title)),
      m_text(paragraph({}, TextRole::Instruction)),
      m_question(paragraph({}, TextRole::Instruction, Tone::Accent)), m_picture(new PictureView({180, 140})),
      m_rows(new RollRows)
{
    m_heading->setObjectName("title");
    QLayout* words = vbox(
        {m_place, widgetWith(hbox({m_subject, {m_glance, 1}})), m_heading, m_text, m_question, Stretch{0}},
        Theme::smallGap);
    setLayout(vbox({hbox({{words, 1}, {m_picture, 0, Qt::AlignTop}}, Theme::gutter), m_rows, options}));
}

void RequestView::present(const scene::Card& card)
{
    const scene::DiceCall dice = card.dice.value_or(scene::DiceCall{});
    // The glance goes beside whichever names the record.
    const bool isBesidePlace = card.subject.empty() && !card.glance.empty();
    m_subject->setText(toQt(isBesidePlace ? card.place : card.subject));
    m_glance->setText(toQt(card.glance));
    m_subject->parentWidget()->setHidden(card.subject.empty() && !isBesidePlace);
    m_place->setTextOrHide(isBesidePlace ? QString() : toQt(card.place));
    m_heading->setTextOrHide(toQt(card.heading));
    m_text->setTextOrHide(toQt(card.text));
    QStringList wanted{toQt(card.question), toQt(dice.call), toQt(dice.modifiers)};
    wanted.removeAll(QString());
    m_question->setTextOrHide(wanted.join(u'\n'));
    m_picture->setPicture(QByteArray::fromStdString(card.picture));
    m_rows->setRows(dice.rows);
}

void RequestView::setType(TextRole heading, TextRole text)
{
    m_heading->setRole(heading);
    m_text->setRole(text);
    m_question->setRole(text);
}

int RequestView::measure(int width)
{
    for (QLayout* part : findChildren<QLayout*>())
        part->invalidate();
    return layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(width)
                                         : layout()->totalSizeHint().height();
}

QString RequestView::spoken() const
{
    return QStringList{m_place->text(), m_subject->text(), m_heading->text(), m_text->text(),
                       m_question->text()}
        .join(u' ')
        .simplified();
}

} // namespace clockmaker
