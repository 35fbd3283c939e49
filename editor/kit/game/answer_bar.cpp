#include "editor/kit/game/answer_bar.h"

#include "core/game/scene/starting.h"
#include "editor/kit/game/answer_fields.h"
#include "editor/kit/game/offer_list.h"
#include "editor/kit/game/scene_keys.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"

#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QRegularExpressionValidator>

namespace clockmaker {
namespace {

using PromptKind = scene::Prompt::Kind;

Button* largeButton(Button::Look look)
{
    auto* button = new Button(QString(), look);
    button->setRole(TextRole::Heading);
    return button;
}

bool isTyped(const scene::Prompt& prompt)
{
    return prompt.kind == PromptKind::Number || prompt.kind == PromptKind::Words ||
           !prompt.completions.empty();
}

} // namespace

AnswerBar::AnswerBar(OpenGame& game, QWidget* parent)
    : QWidget(parent), m_game(game), m_offers(new OfferList(this)), m_main(largeButton(Button::Look::Filled)),
      m_yes(largeButton(Button::Look::Outline)), m_no(largeButton(Button::Look::Outline)),
      m_line(new AnswerLine), m_own(new QWidget), m_ownTitle(paragraph({}, TextRole::RowStrong)),
      m_ownHint(paragraph({}, TextRole::Secondary)), m_box(new DiceBox), m_row(new QWidget),
      m_reply(new InlineMessage)
{
    m_line->setAccessibleName(tr("Your answer"));
    followTheme(m_line, [this](const Theme& theme) { m_line->setFont(theme.font(TextRole::Instruction)); });
    m_yes->setTone(Tone::Accent);
    m_no->setTone(Tone::Accent);

    auto* own = new QGridLayout(m_own);
    own->setContentsMargins(Theme::gap, 0, 0, 0);
    own->setVerticalSpacing(0);
    own->addWidget(m_ownTitle, 0, 0, Qt::AlignBottom);
    own->addWidget(m_ownHint, 1, 0, Qt::AlignTop);
    own->addWidget(m_box, 0, 1, 2, 1);
    own->setColumnStretch(0, 1);
    m_row->setLayout(hbox({{m_main, 2}, {m_yes, 2}, {m_no, 2}, {m_line, 2}, {m_own, 3}}, Theme::gutter));
    setLayout(vbox({m_reply, m_row}));

    const auto take = [this](const std::optional<scene::Offer>& offer) {
        if (offer)
            make(offer->move);
    };
    connect(m_main, &Button::clicked, this, [this] {
        if (const std::optional<scene::Prompt::Main>& main = m_keypad.prompt().main)
            make(main->offer.move);
    });
    connect(m_yes, &Button::clicked, this, [this, take] { take(m_keypad.prompt().yes); });
    connect(m_no, &Button::clicked, this, [this, take] { take(m_keypad.prompt().no); });
    connect(m_offers, &OfferList::pressed, this,
            [this](int index) { follow(m_keypad.choose(m_keypad.prompt().offers.at(index))); });
}

void AnswerBar::present(const scene::Prompt& prompt)
{
    // A correction or a note leaves what has been typed so far.
    const std::pair lastMove(m_game.id(), m_game.game()->lastMove());
    if (std::exchange(m_lastMove, lastMove) == lastMove && prompt == m_keypad.prompt())
        return;
    m_keypad.setPrompt(prompt);
    m_reply->clear();
    const bool isMainAlone =
        prompt.main && prompt.offers.size() == 1 && prompt.offers.front() == prompt.main->offer;
    m_offers->present(isMainAlone ? std::vector<scene::Offer>() : prompt.offers,
                      prompt.kind == PromptKind::List);
    if (prompt.main) {
        m_main->setText(toQt(prompt.main->offer.label));
        m_main->setIconName(toQt(prompt.main->icon));
        m_main->setKeyCap(prompt.main->takesSpace ? tr("Space") : tr("Enter"));
    }
    m_main->setVisible(prompt.main.has_value());
    const bool isYesOrNo = prompt.kind == PromptKind::YesOrNo;
    for (const auto& [button, offer] : {std::pair(m_yes, prompt.yes), {m_no, prompt.no}}) {
        button->setVisible(isYesOrNo);
        if (isYesOrNo && offer) {
            button->setText(toQt(offer->label));
            button->setKeyCap(toQt(offer->key));
        }
    }
    presentField();
    m_ownTitle->setText(toQt(prompt.aside));
    m_ownHint->setText(toQt(prompt.hint));
    m_own->setVisible(!prompt.aside.empty());
    m_box->setVisible(prompt.kind == PromptKind::Dice);
    m_row->setVisible(prompt.main || isYesOrNo || !prompt.aside.empty());
    showTyped();
    fitMainButton();
}

void AnswerBar::presentField()
{
    const scene::Prompt& prompt = m_keypad.prompt();
    m_line->setVisible(isTyped(prompt));
    if (!isTyped(prompt))
        return;
    m_line->clear();
    m_line->setPlaceholderText(toQt(prompt.hint));
    delete m_line->completer();
    delete m_line->validator();
    if (prompt.kind == PromptKind::Number)
        m_line->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]*"), m_line));
    if (prompt.completions.empty())
        return;
    QStringList labels;
    for (const std::string& label : prompt.completions)
        labels << toQt(label);
    m_line->setCompleter(new QCompleter(labels, m_line));
    m_line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_line->completer()->setFilterMode(Qt::MatchContains);
}

void AnswerBar::showTyped()
{
    if (m_keypad.takesTotal())
        m_box->showTotal(toQt(m_keypad.typed()));
    else
        m_box->showEntry(m_keypad.dice());
    const std::optional<scene::Offer>& proposed = m_keypad.proposed();
    m_offers->light(proposed ? proposed->key : m_keypad.typed());
}

void AnswerBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitMainButton();
}

/// A long label uses a smaller font, to leave room for the player's own dice. In a narrow bar they go under
/// it.
void AnswerBar::fitMainButton()
{
    m_main->setRole(TextRole::Heading);
    const bool isStacked = !m_own->isHidden() && contentsRect().width() < currentTheme().scaled(400);
    qobject_cast<QBoxLayout*>(m_row->layout())
        ->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const int room =
        contentsRect().width() - (m_own->isHidden() || isStacked ? 0 : currentTheme().scaled(200));
    if (m_main->sizeHint().width() > room)
        m_main->setRole(TextRole::RowStrong);
}

QWidget* AnswerBar::options() const
{
    return m_offers;
}

QWidget* AnswerBar::field() const
{
    return m_line->isHidden() || m_keypad.prompt().kind == PromptKind::Draw ? nullptr : m_line;
}

bool AnswerBar::answersTo(const QKeyEvent& key) const
{
    return m_keypad.offerForLetter(keyOf(key).text) != nullptr;
}

bool AnswerBar::press(const QKeyEvent& key)
{
    if (isEnter(key.key()) && !m_line->isHidden() && !m_line->text().isEmpty()) {
        make(scene::Type{});
        return true;
    }
    // A long list of cards leaves the keys with the card, so that Space draws.
    if (!m_line->isHidden() && !m_line->hasFocus() && key.text().size() == 1 &&
        key.text().front().isDigit()) {
        m_line->setFocus();
        m_line->insert(key.text());
        return true;
    }
    const std::optional<scene::Keypad::Reply> reply = m_keypad.press(keyOf(key));
    if (reply)
        follow(*reply);
    return reply.has_value();
}

bool AnswerBar::refuse(const QKeyEvent& key)
{
    const bool isCharacter = !key.text().isEmpty() && key.text().front().isPrint();
    if (isCharacter)
        sayWhatIsWanted();
    return isCharacter;
}

void AnswerBar::sayWhatIsWanted(const QString& reason)
{
    m_reply->showMessage(QString(reason + u' ' + toQt(m_keypad.prompt().replies.wanted)).trimmed(),
                         Tone::Accent);
}

void AnswerBar::follow(const scene::Keypad::Reply& reply)
{
    m_reply->showMessage(toQt(reply.message), reply.isRefusal ? Tone::Caution : Tone::Accent);
    showTyped();
    if (reply.move)
        make(*reply.move);
}

/// It takes a copy, since the move replaces the prompt that offered it.
void AnswerBar::make(scene::Move move)
{
    if (auto* typed = std::get_if<scene::Type>(&move)) {
        typed->text = m_line->text().toStdString();
        m_line->selectAll();
    }
    if (move == scene::Move(scene::HostCommand::StopPlaying))
        m_game.stopAutoplay();
    else if (move == scene::Move(scene::HostCommand::NewGame))
        emit newGameRequested();
    else if (!game::formFor(*m_game.game(), move).fields.empty())
        emit formNeeded(move);
    else if (const Failure failure = m_game.make(move))
        m_reply->showMessage(failure->message);
}

} // namespace clockmaker
