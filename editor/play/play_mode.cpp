#include "editor/play/play_mode.h"

#include "core/game/report/example_capture.h"
#include "core/model/lookup.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/answer_bar.h"
#include "editor/kit/game/game_menu.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/game/start_forms.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/layout.h"
#include "editor/play/autoplay_menu.h"
#include "editor/play/card_column.h"
#include "editor/play/journal_panel.h"
#include "editor/play/lower_panel.h"
#include "editor/play/notices.h"
#include "editor/play/set_up_page.h"
#include "editor/play/side/side_column.h"
#include "editor/play/side/trail_list.h"
#include "editor/play/step_card.h"
#include "editor/play/turn_card.h"
#include "editor/play/why_view.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QStackedLayout>

namespace clockmaker {
namespace {

constexpr std::size_t mostCountersOverJournal = 2;

} // namespace

PlayMode::PlayMode(OpenGame& game, QWidget* parent)
    : Mode("play", tr("Play"), parent), m_game(game), m_pages(new QStackedLayout(this)),
      m_setUp(new SetUpPage(game)), m_table(new QWidget), m_story(new QWidget), m_form(new InlineForm),
      m_notices(new Notices(game, *m_form, m_table)), m_side(new SideColumn(game, *m_form)),
      m_lower(new LowerPanel(game, *m_form)), m_card(new StepCard(game, m_lower->whyAction())),
      m_turn(new TurnCard(game)), m_journal(new JournalPanel(game, *m_form)),
      m_games(new GameMenu(game, *m_form, m_table)), m_program(new AutoplayMenu(game, m_table))
{
    setUndoActions(new QAction(tr("Take the last move back"), this),
                   new QAction(tr("Make the move again"), this));
    leadingRow()->addWidget(m_games->button());
    trailingRow()->addWidget(m_program);
    m_pages->addWidget(m_setUp);
    m_pages->addWidget(m_table);
    layOutTable();
    connectParts();
    m_games->present();
}

void PlayMode::layOutTable()
{
    constexpr int spacing = Theme::gap + Theme::smallGap;
    m_story->setLayout(vbox({m_turn, m_side, {m_journal, 1}}, spacing));
    QLayout* middle = vbox({m_notices, m_form, {new CardColumn(m_card, m_lower, spacing), 1}}, spacing);
    m_table->setLayout(hbox({{middle, 1}, m_story}, Theme::gutter, padding(Theme::gutter)));
    followTheme(m_story, [this](const Theme&) { fitTable(); });
}

/// The side column stands between the turn and the journal where it has little to show, or where three
/// columns would squeeze the card.
void PlayMode::fitTable()
{
    constexpr int roomForThree = 1110;
    const Theme& theme = currentTheme();
    const bool isApart = m_sideNeedsColumn && width() >= theme.scaled(roomForThree);
    m_story->setFixedWidth(theme.scaled(SideColumn::usualWidth));
    m_journal->setMinimumHeight(theme.scaled(136));
    m_side->setApart(isApart);
    auto* row = static_cast<QBoxLayout*>(m_table->layout());
    auto* story = static_cast<QBoxLayout*>(m_story->layout());
    if (isApart == (row->indexOf(m_side) >= 0))
        return;
    (isApart ? story : row)->removeWidget(m_side);
    (isApart ? row : story)->insertWidget(isApart ? 0 : 1, m_side);
}

void PlayMode::resizeEvent(QResizeEvent* /*event*/)
{
    fitTable();
}

void PlayMode::connectParts()
{
    connect(&m_game, &OpenGame::changed, this, &PlayMode::followGame);
    connect(&m_game, &OpenGame::told, this, [this](const QString& message) {
        m_pages->currentWidget() == m_setUp ? m_setUp->showRefusal(message) : m_notices->tell(message);
    });
    connect(undoAction(), &QAction::triggered, &m_game, &OpenGame::undo);
    connect(redoAction(), &QAction::triggered, &m_game, &OpenGame::redo);
    connect(m_setUp, &SetUpPage::finished, this, &PlayMode::followGame);
    connect(m_games, &GameMenu::newGameRequested, this, &PlayMode::setUpGame);
    connect(m_card->answerBar(), &AnswerBar::newGameRequested, this, &PlayMode::setUpGame);
    connect(m_card->answerBar(), &AnswerBar::formNeeded, this,
            [this](const scene::Move& move) { makeWithForm(*m_form, m_game, move); });
    connect(m_form, &InlineForm::closed, this, &PlayMode::returnKeys);
    connect(m_side, &SideColumn::keysReleased, m_card, &StepCard::takeKeys);
    connect(m_lower, &LowerPanel::keysReleased, m_card, &StepCard::takeKeys);
    connect(m_side, &SideColumn::sheetOpened, m_lower, &LowerPanel::showSheet);
    connect(m_side->trails(), &TrailList::chosen, this, [this](engine::TrailId trail) {
        m_wanted = trail;
        present();
    });
    connect(m_journal, &JournalPanel::picked, m_lower, &LowerPanel::showWhy);
    connect(m_journal, &JournalPanel::left, m_card, &StepCard::takeKeys);
    connect(m_lower, &LowerPanel::pageChanged, this, [this] {
        m_lower->present(m_game.currentScene(m_wanted));
        m_card->takeKeys();
    });
    connect(m_lower, &LowerPanel::ruleRequested, this, &PlayMode::showRule);
    connect(m_lower->whyView(), &WhyView::exampleRequested, this, &PlayMode::askExample);
}

void PlayMode::tryFrom(const Place& place)
{
    const game::Position opening(m_game.project().document().compiled(), 0);
    const Flow* flow = findById(opening.design().flows, place.flow);
    // The form needs the play page behind it, so a whole game is shown until it is filled in.
    const FlowSymbol* symbol = findById(opening.symbols().flows, place.flow);
    const bool runsAtOnce = symbol && symbol->subjectTable < 0 && symbol->parameters.isEmpty() &&
                            !symbol->loopRecords.contains(place.step);
    Failure failure = runsAtOnce ? Failure() : m_game.beginTrial();
    if (!failure && flow) {
        failure = completeStart(
            *m_form, opening, tr("Try %1").arg(displayName(*flow)), {.flow = flow->id, .step = place.step},
            [this](const game::Start& start) { return m_game.beginTrial({.only = start}); });
    }
    emit modeRequested(key());
    if (failure)
        emit m_game.told(failure->message);
}

void PlayMode::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    if (!m_game.game()) {
        setUpGame();
        m_game.resume();
        return;
    }
    m_pages->setCurrentWidget(m_table);
    present();
    m_journal->present();
    handKeysOn();
}

void PlayMode::focusInEvent(QFocusEvent* /*event*/)
{
    handKeysOn();
}

void PlayMode::handKeysOn()
{
    if (m_pages->currentWidget() == m_setUp)
        m_setUp->setFocus();
    else if (m_form->isHidden())
        m_card->takeKeys();
    else
        m_form->takeKeys();
}

void PlayMode::followGame()
{
    m_wanted = {};
    // Whatever it asked about may be gone.
    m_form->dismiss();
    if (!isVisible())
        return;
    if (!m_game.game()) {
        setUpGame();
        return;
    }
    const QWidget* focused = QApplication::focusWidget();
    const bool isCorrecting = focused && (m_lower->isAncestorOf(focused) || m_side->isAncestorOf(focused)) &&
                              m_game.hasOnlyCorrected();
    m_pages->setCurrentWidget(m_table);
    present();
    m_journal->present();
    if (!isCorrecting)
        m_card->takeKeys();
}

void PlayMode::present()
{
    const scene::Scene scene = m_game.currentScene(m_wanted);
    m_notices->present();
    if (!m_sideNeedsColumn && (scene.progress.openTrails.size() > 1 || !scene.pieces.sheets.empty() ||
                               scene.pieces.counters.size() > mostCountersOverJournal)) {
        m_sideNeedsColumn = true;
        fitTable();
    }
    m_side->present(scene);
    m_card->present(scene);
    m_lower->present(scene);
    m_turn->present(scene.progress.turn);
    m_eventKeys = scene.progress.eventKeys;
    m_games->present();
    m_program->present();
    m_program->show();
    undoAction()->setEnabled(m_game.canUndo());
    redoAction()->setEnabled(m_game.canRedo());
}

void PlayMode::setUpGame()
{
    m_game.stopAutoplay();
    m_setUp->prepare();
    m_sideNeedsColumn = false;
    fitTable();
    m_pages->setCurrentWidget(m_setUp);
    m_games->button()->hide();
    m_program->hide();
    undoAction()->setEnabled(false);
    redoAction()->setEnabled(false);
    m_setUp->setFocus();
}

void PlayMode::returnKeys(QWidget* before)
{
    if (before && before->isVisible() && m_lower->isAncestorOf(before))
        before->setFocus();
    else if (isVisible())
        m_card->takeKeys();
}

void PlayMode::showRule(const Place& inGame)
{
    const Place place = m_game.placeInDesign(inGame);
    Document& document = m_game.project().document();
    if (!findStep(document.design(), place.flow, place.step)) {
        m_notices->tell(tr("That step is no longer in the design."));
        return;
    }
    emit modeRequested("design");
    document.reveal(place);
}

void PlayMode::askExample(const game::Passage& from)
{
    const FormField title{tr("Title"), from.subject.isEmpty()
                                           ? from.headline()
                                           : tr("%1: %2").arg(from.subject, from.headline())};
    const QString early = QStringLiteral("line");
    FormField ending{tr("From the flow’s first step to"), {}};
    ending.choices = {{tr("the end of this run"), {}}, {tr("this line of the journal"), early}};
    m_form->ask(
        tr("Save this play as a worked example"), {title, ending}, tr("Save"),
        [this, from, early](const QStringList& values) -> Failure {
            if (m_game.isBehindDesign())
                return Error{
                    tr("This game is under older rules than the design’s, so it is no example of them.")};
            const Result<WorkedExample> captured = game::captureExample(
                *m_game.game(), from,
                values[1] == early ? game::StretchEnd::WithThePassage : game::StretchEnd::WithTheRun);
            if (!captured)
                return captured.error();
            m_game.project().document().edit(tr("Save a worked example"), [&](Design& design) {
                game::addExample(design, *captured, values[0]);
            });
            m_notices->tell(m_game.game()->compiled().secrets.isEmpty()
                                ? tr("Saved among the design’s worked examples.")
                                : tr("Saved among the design’s worked examples. It holds this game’s hidden "
                                     "values and secret rolls."));
            return {};
        });
}

bool PlayMode::isForTable(const QKeyEvent& key) const
{
    return isPlainKey(key) && m_pages->currentWidget() == m_table && m_game.game() != nullptr;
}

bool PlayMode::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return Mode::event(event);
    // The letter for yes may also be a shortcut, as J is in German and O in French. The answer has priority.
    const auto* press = static_cast<QKeyEvent*>(event);
    if (!isForTable(*press) || !m_card->answerBar()->answersTo(*press))
        return Mode::event(event);
    event->accept();
    return true;
}

void PlayMode::keyPressEvent(QKeyEvent* event)
{
    if (!isForTable(*event)) {
        Mode::keyPressEvent(event);
        return;
    }
    switch (event->key()) {
    case Qt::Key_Up: m_side->trails()->chooseBeside(-1); break;
    case Qt::Key_Down: m_side->trails()->chooseBeside(1); break;
    case Qt::Key_PageUp: m_card->scrollByPage(-1); break;
    case Qt::Key_PageDown: m_card->scrollByPage(1); break;
    case Qt::Key_Escape:
        m_game.stopAutoplay();
        m_journal->clearSelection();
        followGame();
        m_card->takeKeys();
        break;
    default:
        // A key that is held down must not answer questions that the player has not seen.
        event->setAccepted(event->isAutoRepeat() || m_card->answerBar()->press(*event) ||
                           reportByKey(event->text().toUpper()) || m_card->answerBar()->refuse(*event));
    }
}

bool PlayMode::reportByKey(const QString& typed)
{
    const auto event = std::ranges::find(m_eventKeys, typed.toStdString(), &scene::EventKey::key);
    if (event == m_eventKeys.end())
        return false;
    if (const std::optional<scene::Report> report = event->report)
        m_game.attempt(scene::Move(*report));
    else
        m_card->answerBar()->sayWhatIsWanted(toQt(event->refusal));
    return true;
}

} // namespace clockmaker
