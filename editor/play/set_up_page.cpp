#include "editor/play/set_up_page.h"

#include "editor/document/open_game.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace clockmaker {

SetUpPage::SetUpPage(OpenGame& game, QWidget* parent)
    : QWidget(parent), m_game(game), m_title(paragraph({}, TextRole::Title)),
      m_summary(paragraph({}, TextRole::Instruction)), m_note(paragraph({}, TextRole::Row)),
      m_credit(paragraph({}, TextRole::Secondary)), m_form(new QWidget), m_message(new InlineMessage),
      m_begin(newButton(tr("Start the game"), this, &SetUpPage::begin, Button::Look::Filled, "play")),
      m_back(newButton(tr("Back to the current game"), this, &SetUpPage::finished, Button::Look::Flat))
{
    m_begin->setRole(TextRole::Instruction);
    m_begin->setKeyCap(tr("Enter"));
    m_back->setKeyCap(tr("Esc"));
    setFocusProxy(m_begin);
    auto* card = new Card;
    card->setSpacing(Theme::gutter, padding(Theme::gutter + Theme::gap));
    card->add({m_title, m_summary, m_note, m_message, hbox({m_begin, m_back, Stretch{}}, Theme::gutter),
               divider(), m_form, m_credit});
    QLayout* centred = hbox({Stretch{}, {card, 5}, Stretch{}});
    setLayout(vbox({scrolling(vbox({centred, Stretch{}}, Theme::gap, padding(Theme::gutter)))}));
}

void SetUpPage::prepare()
{
    const game::Position opening(m_game.project().document().compiled(), 0);
    const Design& design = opening.design();
    m_title->setText(design.title.isEmpty() ? tr("A new game") : design.title);
    m_summary->setTextOrHide(design.summary);
    m_note->setTextOrHide(design.note);
    m_credit->setTextOrHide(design.credit);
    m_settings = settingFieldsOf(opening, SettingFields::HouseRules::Marked);
    const QList<FormField> name{{tr("Name of this game"), m_game.unusedName()}};
    m_values = Form(m_form).inputs(name + m_settings.fields, 3);
    m_back->setVisible(m_game.game() != nullptr);
    m_message->showMessage(
        hasErrors(opening.compiled->problems)
            ? tr("The design has errors. You can still play: a trail that reaches one pauses and says why.")
            : QString(),
        Tone::Caution);
}

void SetUpPage::showRefusal(const QString& message)
{
    m_message->showMessage(message);
}

void SetUpPage::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(event->key()))
        begin();
    else if (event->key() == Qt::Key_Escape && m_game.game())
        emit finished();
}

void SetUpPage::begin()
{
    const QStringList values = m_values();
    if (const Failure failure = m_game.begin(values.first(), {.setUp = m_settings.changes(values.mid(1))}))
        showRefusal(failure->message);
    else
        emit finished();
}

} // namespace clockmaker
