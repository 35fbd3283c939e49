#include "editor/kit/game/answer_bar.h"

#include "core/game/clocks.h"
#include "core/game/face_down.h"
#include "core/game/play_scene.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/answer_fields.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QRegularExpressionValidator>
#include <QStyle>

#include <algorithm>

namespace clockmaker {
namespace {

using PromptKind = game::Prompt::Kind;

/// Beyond this many, an option is typed by its name.
constexpr qsizetype mostOptionButtons = 40;

Button* largeButton(const QString& text, Button::Look look, const QString& key = {})
{
    auto* button = new Button(text, look);
    button->setRole(TextRole::Heading);
    button->setKeyCap(key);
    return button;
}

/// A long list takes more columns, so that all of it is in view.
int mostColumnsFor(int offers)
{
    constexpr int mostInThreeColumns = 9;
    if (offers > mostInThreeColumns)
        return 4;
    return offers == 4 ? 2 : std::clamp(offers, 1, 3);
}

struct OptionCell {
    int row = 0;
    int column = 0;
    int span = 0;
};

/// Where buttons of these widths go in a grid that is `room` wide. A long one takes several columns.
QList<OptionCell> optionCells(const QList<int>& widths, int room, int columns)
{
    const int pitch = std::max(1, (room + Theme::gap) / columns);
    QList<OptionCell> cells;
    OptionCell cell;
    for (const int width : widths) {
        cell.column += cell.span;
        cell.span = std::min(columns, (width + Theme::gap + pitch - 1) / pitch);
        if (cell.column + cell.span > columns)
            cell = {cell.row + 1, 0, cell.span};
        cells << cell;
    }
    return cells;
}

/// The one offer whose label begins with this word, or -1.
qsizetype offerBeginningWith(const QList<game::OfferedMove>& offers, const QString& word)
{
    const QRegularExpression start(QStringLiteral("^%1(?:$|[,.:;!])").arg(QRegularExpression::escape(word)),
                                   QRegularExpression::CaseInsensitiveOption);
    const auto begins = [&start](const game::OfferedMove& offer) { return offer.label.contains(start); };
    return std::ranges::count_if(offers, begins) == 1 ? std::ranges::find_if(offers, begins) - offers.begin()
                                                      : -1;
}

/// Whether one action is the only way to continue, and needs no form filled in.
bool hasOnlyAnAction(const PlayScene& scene)
{
    if (scene.actions.size() != 1 || scene.turnsMatter || !scene.position.state().frames.empty())
        return false;
    const FlowSymbol* flow =
        findById(scene.position.symbols().flows, std::get<game::Start>(scene.actions[0].operation).flow);
    return flow && flow->subjectTable < 0 && flow->parameters.isEmpty();
}

} // namespace

AnswerBar::AnswerBar(OpenGame& game, QWidget* parent)
    : QWidget(parent), m_game(game), m_options(new QWidget(this)), m_grid(new QGridLayout(m_options)),
      m_main(largeButton({}, Button::Look::Filled)),
      m_yes(largeButton(tr("Yes"), Button::Look::Outline, tr("Y", "the key for yes"))),
      m_no(largeButton(tr("No"), Button::Look::Outline, tr("N", "the key for no"))), m_line(new AnswerLine),
      m_own(new QWidget), m_ownTitle(elidedLabel({}, TextRole::RowStrong)),
      m_ownHint(paragraph({}, TextRole::Secondary)), m_box(new DiceBox), m_row(new QWidget),
      m_refusal(new InlineMessage)
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(Theme::gap);
    m_line->setAccessibleName(tr("Your answer"));
    followTheme(m_line, [this](const Theme& theme) { m_line->setFont(theme.font(TextRole::Instruction)); });

    auto* own = new QGridLayout(m_own);
    own->setContentsMargins(Theme::gap, 0, 0, 0);
    own->setVerticalSpacing(0);
    own->addWidget(m_ownTitle, 0, 0, Qt::AlignBottom);
    own->addWidget(m_ownHint, 1, 0, Qt::AlignTop);
    own->addWidget(m_box, 0, 1, 2, 1);
    own->setColumnStretch(0, 1);
    m_row->setLayout(hbox({{m_main, 1}, {m_yes, 1}, {m_no, 1}, {m_line, 1}, {m_own, 1}}, Theme::gutter));
    setLayout(vbox({m_refusal, m_row}));

    // The handler is copied, as it replaces itself.
    connect(m_main, &Button::clicked, this, [this] { std::function<void()>{m_act}(); });
    for (const auto& [button, value] : {std::pair(m_yes, 1), {m_no, 0}}) {
        button->setTone(Tone::Accent);
        connect(button, &Button::clicked, this,
                [this, said = value] { act(game::answerWith(m_game.game()->position(), said)); });
    }
}

void AnswerBar::present(const PlayScene& scene)
{
    m_refusal->clear();
    m_act = nullptr;
    m_prompt = m_game.isAutoplaying() || scene.paused() ? game::Prompt{} : scene.prompt;
    setOwn({}, {});
    if (m_prompt.kind == PromptKind::Nothing)
        presentIdle(scene);
    else
        presentRequest(scene);

    const bool typed = m_prompt.kind == PromptKind::Number || m_prompt.kind == PromptKind::Words ||
                       m_prompt.options.size() > mostOptionButtons;
    const bool yesOrNo = m_prompt.kind == PromptKind::YesOrNo;
    m_main->setVisible(m_act != nullptr);
    m_yes->setVisible(yesOrNo);
    m_no->setVisible(yesOrNo);
    m_line->setVisible(typed);
    m_own->setVisible(!typed && !m_ownTitle->text().isEmpty());
    m_box->setVisible(m_prompt.kind == PromptKind::Dice || m_offers.size() > 10);
    m_row->setVisible(m_act || yesOrNo || typed || !m_own->isHidden());
    fitMainButton();
}

void AnswerBar::resizeEvent(QResizeEvent* /*event*/)
{
    layOutOptions();
    fitMainButton();
}

/// A long label uses a smaller font, to leave room for the player's own dice.
void AnswerBar::fitMainButton()
{
    m_main->setRole(TextRole::Heading);
    const int room = contentsRect().width() - (m_own->isHidden() ? 0 : currentTheme().scaled(200));
    if (m_main->sizeHint().width() > room)
        m_main->setRole(TextRole::RowStrong);
}

void AnswerBar::presentRequest(const PlayScene& scene)
{
    QList<game::OfferedMove> offers;
    QStringList labels;
    for (const game::Prompt::Option& option : std::as_const(m_prompt.options)) {
        labels << option.label;
        const game::OfferedMove offer{option.label, game::answerWithOption(scene.position, option.value)};
        if (scene.position.request.kind == engine::Request::Kind::Pick && option.value == engine::none)
            setMain(offer, "pick", Qt::Key_Space);
        else if (m_prompt.options.size() <= mostOptionButtons)
            offers << offer;
    }
    setOffers(offers);
    m_line->clear();
    delete m_line->completer();
    delete m_line->validator();
    if (m_prompt.kind == PromptKind::Number)
        m_line->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]*"), m_line));
    if (labels.size() > mostOptionButtons) {
        m_line->setCompleter(new QCompleter(labels, m_line));
        m_line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        m_line->completer()->setFilterMode(Qt::MatchContains);
    }
    const bool ranged = m_prompt.least && m_prompt.most;
    m_line->setPlaceholderText(
        ranged ? tr("%1 to %2").arg(*m_prompt.least).arg(*m_prompt.most)
               : (m_prompt.kind == PromptKind::Number ? tr("A number") : tr("Type it here")));

    if (m_prompt.kind == PromptKind::Dice) {
        const bool isOneDie = m_prompt.term.count * m_prompt.term.digits == 1;
        m_entry = game::DiceEntry(m_prompt.term);
        m_box->showEntry(m_entry);
        setMain(m_prompt.action, "roll", Qt::Key_Space, [this] { m_game.roll(); });
        setOwn(isOneDie ? tr("or type your own die") : tr("or type your dice"), m_entry.hint());
    } else if (m_prompt.kind == PromptKind::Draw) {
        setMain(m_prompt.action, "draw", Qt::Key_Space, [this] { m_game.roll(); });
        if (!offers.isEmpty())
            setOwn(game::isPeeking(scene.position) ? tr("or look at your own") : tr("or draw your own"),
                   tr("and type its number"));
    } else if (offers.size() == 1 && !m_act) {
        setMain(offers.first(), "next", Qt::Key_Space);
        m_options->hide();
    } else if (offers.isEmpty() && m_prompt.kind != PromptKind::YesOrNo) {
        setMain(tr("Answer"), "tick", Qt::Key_Enter, [this] { answerAsTyped(); });
    }
}

void AnswerBar::presentIdle(const PlayScene& scene)
{
    const game::Position& position = scene.position;
    QList<game::OfferedMove> offers;
    if (m_game.isAutoplaying()) {
        setMain(tr("Stop"), "pause", Qt::Key_Space, [this] { m_game.stopAutoplay(); });
    } else if (const game::Trail* paused = scene.paused()) {
        offers = game::faultRemedies(position, *paused);
    } else if (hasOnlyAnAction(scene)) {
        setMain(scene.actions.first(), "action", Qt::Key_Enter);
        setOwn(tr("Every trail has ended"), tr("This action is on offer."));
    } else if (scene.turnsMatter || !scene.actions.isEmpty()) {
        const game::NextTurn next{position.symbols().clocks[scene.clock].id, m_game.sides().all};
        setMain({tr("Next %1").arg(game::turnWord(*position.compiled, scene.clock)), next}, "next",
                Qt::Key_Space);
        const game::Trail* own = scene.trail(scene.chosen);
        setOwn(own ? own->name : tr("Nothing is due"),
               own ? own->condition : tr("Go on when you are ready."));
    } else {
        setMain(tr("Play again"), "refresh", Qt::Key_Enter, [this] { emit newGameRequested(); });
        setOwn(position.state().over ? tr("The game is over") : tr("Every trail has ended"),
               tr("It stays in the list of games."));
    }
    setOffers(offers.mid(std::max<qsizetype>(0, offers.size() - mostOptionButtons)));
}

void AnswerBar::setMain(const QString& text, const QString& icon, Qt::Key key, std::function<void()> onPress)
{
    m_main->setText(text);
    m_main->setIconName(icon);
    m_main->setKeyCap(key == Qt::Key_Space ? tr("Space") : tr("Enter"));
    m_mainKey = key;
    m_act = std::move(onPress);
}

void AnswerBar::setMain(const game::OfferedMove& move, const QString& icon, Qt::Key key)
{
    setMain(move.label, icon, key, [this, move] { act(move.operation); });
}

void AnswerBar::setOwn(const QString& title, const QString& hint)
{
    m_ownTitle->setText(title);
    m_ownHint->setText(hint);
}

void AnswerBar::setOffers(const QList<game::OfferedMove>& offers)
{
    m_offers = offers;
    const auto count = static_cast<int>(offers.size());
    m_entry = game::DiceEntry({.sides = std::max(count, 1)});
    m_box->showEntry(m_entry);
    if (count > 10)
        setOwn(tr("Type a number"), m_entry.hint());
    showFirst(m_optionButtons, count, [this](qsizetype index) {
        auto* button = new Button(QString(), Button::Look::Outline, {}, m_options);
        connect(button, &Button::clicked, this, [this, index] { act(m_offers.value(index).operation); });
        button->setRole(TextRole::Row);
        // The columns stay equal, whatever is in them.
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return button;
    });
    for (int index = 0; index < count; ++index) {
        Button* button = m_optionButtons.at(index);
        button->setText(capitalised(offers[index].label));
        button->setKeyCap(QString::number(count == 10 ? (index + 1) % 10 : index + 1));
        setPlainToolTip(button, offers[index].label);
    }
    layOutOptions();
    m_options->setVisible(count > 0);
}

/// In as few rows as will show every label whole.
void AnswerBar::layOutOptions()
{
    const auto count = static_cast<int>(m_offers.size());
    QList<int> widths;
    for (const Button* button : m_optionButtons.first(count))
        widths << button->sizeHint().width();
    const int room = contentsRect().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    int columns = 1;
    QList<OptionCell> cells = optionCells(widths, room, columns);
    for (int more = 2; more <= mostColumnsFor(count); ++more) {
        if (const QList<OptionCell> tried = optionCells(widths, room, more);
            tried.last().row < cells.last().row) {
            cells = tried;
            columns = more;
        }
    }
    for (int index = 0; index < count; ++index) {
        const OptionCell cell = cells.at(index);
        m_grid->removeWidget(m_optionButtons.at(index));
        m_grid->addWidget(m_optionButtons.at(index), cell.row, cell.column, 1, cell.span);
    }
    for (int column = 0; column < std::max(columns, m_grid->columnCount()); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    m_options->updateGeometry();
}

QWidget* AnswerBar::field() const
{
    return m_line->isHidden() || (m_prompt.kind == PromptKind::Draw) ? nullptr : m_line;
}

Button* AnswerBar::yesOrNoOf(const QKeyEvent& key) const
{
    const QString typed = key.text().toUpper();
    if (typed == tr("Y", "the key for yes") || key.key() == Qt::Key_Y)
        return m_yes;
    return typed == tr("N", "the key for no") || key.key() == Qt::Key_N ? m_no : nullptr;
}

Button* AnswerBar::buttonForLetter(const QKeyEvent& key) const
{
    Button* said = yesOrNoOf(key);
    if (!said || m_prompt.kind == PromptKind::YesOrNo)
        return said;
    return m_optionButtons.value(offerBeginningWith(m_offers, said->text()));
}

bool AnswerBar::press(const QKeyEvent& key)
{
    const bool enter = isEnter(key.key());
    const bool yesOrNo = m_prompt.kind == PromptKind::YesOrNo;
    const bool triesToAnswer =
        enter || yesOrNoOf(key) != nullptr || key.key() == Qt::Key_Space || key.text().toInt() > 0;
    if (enter && m_line->isVisible() && !m_line->text().isEmpty()) {
        answerAsTyped();
    } else if (typeDie(key)) {
        return true;
    } else if (m_act && (enter || (key.key() == Qt::Key_Space && m_mainKey == Qt::Key_Space))) {
        m_main->click();
    } else if (Button* meant = buttonForLetter(key)) {
        meant->click();
    } else if (triesToAnswer && (yesOrNo || !m_offers.isEmpty())) {
        m_refusal->showMessage(yesOrNo ? tr("Answer with Y or N.")
                                       : tr("Choose by number, from 1 to %1.").arg(m_offers.size()),
                               Tone::Accent);
    } else {
        return false;
    }
    return true;
}

bool AnswerBar::typeDie(const QKeyEvent& key)
{
    const bool forDice = m_prompt.kind == PromptKind::Dice;
    const QChar typed = key.text().isEmpty() ? QChar() : key.text().front();
    const bool endsDie = isEnter(key.key()) || key.key() == Qt::Key_Space;
    if (!forDice && m_offers.isEmpty())
        return false;
    Failure refusal;
    if (key.key() == Qt::Key_Backspace)
        m_entry.takeBack();
    else if (endsDie && (!m_entry.pending().isEmpty() || !m_entry.faces().isEmpty()))
        refusal = m_entry.finishDie();
    else if (typed.isDigit() || (forDice && (typed == u'+' || typed == u'-')))
        refusal = m_entry.press(typed);
    else
        return false;

    if (refusal && !forDice)
        refusal->message = tr("The numbers run from 1 to %1.").arg(m_offers.size());
    m_refusal->showMessage(refusal ? refusal->message : QString());
    // With more than ten options, a first digit would otherwise seem to do nothing.
    if (const int begun = m_entry.pending().toInt(); !refusal && !forDice && begun > 0)
        m_refusal->showMessage(
            tr("Press Enter for “%1”, or type a second digit.").arg(m_offers.value(begun - 1).label),
            Tone::Accent);
    m_box->showEntry(m_entry);
    if (m_entry.isComplete() && forDice) {
        act(game::answerWithDice(m_game.game()->position(), m_entry.faces()));
    } else if (m_entry.isComplete()) {
        const std::int64_t number = m_entry.faces().first();
        m_entry.takeBack();
        m_optionButtons.at(number - 1)->click();
    }
    return true;
}

void AnswerBar::answerAsTyped()
{
    if (const Result<game::Answer> answer = game::readAnswer(m_game.game()->position(), m_line->text()))
        act(*answer);
    else
        m_refusal->showMessage(answer.error().message);
    m_line->selectAll();
}

void AnswerBar::act(const game::GameOperation& operation)
{
    if (const Failure failure = m_game.play(operation))
        m_refusal->showMessage(failure->message);
}

} // namespace clockmaker
