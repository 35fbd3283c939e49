// Campaign mode's parts and commands, and how it follows the game. What it shows is in
// campaign_mode_pages.cpp.

#include "editor/campaign/campaign_mode.h"

#include "core/game/clocks.h"
#include "core/game/dashboard/dispatches.h"
#include "editor/campaign/campaign_bar.h"
#include "editor/campaign/forms/dashboard_editor.h"
#include "editor/campaign/forms/new_campaign_dialog.h"
#include "editor/campaign/page_view.h"
#include "editor/campaign/prompt_card.h"
#include "editor/campaign/welcome_page.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/answer_bar.h"
#include "editor/kit/game/game_exports.h"
#include "editor/kit/game/game_menu.h"
#include "editor/kit/game/inline_form.h"
#include "editor/kit/game/sheet_view.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/kit/widgets/plain_text.h"

#include <QKeyEvent>
#include <QMenu>
#include <QStackedLayout>

namespace clockmaker::campaign {
namespace {

constexpr auto stepwiseKey = "campaign/step by step";

} // namespace

CampaignMode::CampaignMode(OpenGame& game, QWidget* parent)
    : Mode("campaign", tr("Campaign"), parent), m_game(game),
      m_newCampaign(addAction(tr("New campaign…"), this, &CampaignMode::askForNewCampaign)),
      m_arrange(addAction(tr("Arrange the dashboard"))),
      m_stepwise(addAction(tr("Step by step, or with real dice"))),
      m_chronicle(addAction(tr("Export the chronicle…"))), m_exports(new GameExports(game, this)),
      m_table(new QWidget), m_stack(new QStackedLayout(m_table)), m_form(new InlineForm(this)),
      m_prompt(new PromptCard(game, this)), m_notice(new InlineMessage),
      m_welcome(new WelcomePage(m_newCampaign, m_arrange)), m_sheetsPage(new QWidget),
      m_sheets(new SheetView(game, *m_form)), m_editor(new DashboardEditor(game.project().document())),
      m_games(new GameMenu(game, *m_form, this)), m_bar(new CampaignBar),
      m_tabs(new ModeTabs(tr("Pages of the dashboard"))),
      m_page(game.project().viewState("campaign/page").toInt())
{
    setUndoActions(new QAction(tr("Take the last move back"), this),
                   new QAction(tr("Make the move again"), this));
    setFocusPolicy(Qt::ClickFocus);
    m_arrange->setCheckable(true);
    m_stepwise->setCheckable(true);
    m_stepwise->setChecked(!game.project().viewState(stepwiseKey).isEmpty());
    layOut();
    connectParts();
}

void CampaignMode::layOut()
{
    auto* more = new Button(tr("More for this campaign"), Button::Look::Icon, "more");
    connect(more, &Button::clicked, this, [this, more] { showMenu(pointUnder(more)); });
    connect(m_tabs, &QTabBar::currentChanged, this, &CampaignMode::turnToPage);
    addItems(leadingRow(), {m_games->button(), m_tabs});
    addItems(trailingRow(), {m_bar, more});

    auto* sheets = new Card;
    sheets->add({{m_sheets->controls(), 0, Qt::AlignLeft}, {m_sheets, 1}});
    m_sheetsPage->setLayout(vbox({sheets}, 0, padding(Theme::gutter)));
    m_stack->addWidget(m_welcome);
    m_stack->addWidget(m_sheetsPage);

    m_notice->addControl(newButton(tr("Play on under the new rules"), this, [this] {
        if (const Failure failure = m_game.adoptDesign())
            emit m_game.told(failure->message);
    }));
    setLayout(hbox({{vbox({m_notice, {m_table, 1}}, 0), 1}, m_editor}, 0));
    m_prompt->setEnabled(false);
    for (QWidget* part : QWidgetList{m_editor, m_form, m_prompt})
        part->hide();
    m_form->installEventFilter(this);
    m_prompt->installEventFilter(this);
}

void CampaignMode::connectParts()
{
    Document& document = m_game.project().document();
    connect(&m_game, &OpenGame::changed, this, &CampaignMode::followGame);
    connect(&m_game, &OpenGame::told, this, [this, &document](const QString& message) {
        if (isVisible())
            document.tell(message);
    });
    connect(&document, &Document::changed, this, &CampaignMode::present);
    // While the dashboard is being edited, undo and redo apply to those edits.
    connect(undoAction(), &QAction::triggered, this,
            [this, &document] { m_arrange->isChecked() ? document.undoStack()->undo() : m_game.undo(); });
    connect(redoAction(), &QAction::triggered, this,
            [this, &document] { m_arrange->isChecked() ? document.undoStack()->redo() : m_game.redo(); });
    connect(document.undoStack(), &QUndoStack::indexChanged, this, &CampaignMode::presentBar);
    // The news of one page is stale on the next.
    connect(m_tabs, &QTabBar::currentChanged, this, [&document] { document.tell({}); });
    connect(m_games, &GameMenu::newGameRequested, this, &CampaignMode::askForNewCampaign);
    connect(m_chronicle, &QAction::triggered, this,
            [this] { m_exports->askForReport(GameExports::ReportKind::Chronicle); });
    const auto takeKeys = [this] { m_prompt->isVisible() ? m_prompt->setFocus() : setFocus(); };
    connect(m_form, &InlineForm::closed, this, takeKeys);
    connect(m_sheets, &SheetView::keysReleased, this, takeKeys);
    connect(m_editor, &DashboardEditor::finished, m_arrange, &QAction::toggle);
    connect(m_editor, &DashboardEditor::pageWanted, this, &CampaignMode::turnToPage);
    connect(m_arrange, &QAction::toggled, this, [this](bool on) {
        m_editor->setVisible(on);
        present();
    });
    connect(m_stepwise, &QAction::toggled, this, [this](bool on) {
        m_game.project().setViewState(stepwiseKey, on ? "yes" : "");
        present();
    });
}

void CampaignMode::showMenu(QPoint at)
{
    QMenu* menu = temporaryMenu(this);
    if (m_view && m_view->controller().isPresent())
        m_view->controller().addActions(*menu, Role::PageAction);
    menu->addSeparator();
    menu->addAction(m_stepwise);
    menu->addSeparator();
    menu->addAction(m_chronicle);
    QMenu* sheets = menu->addMenu(tr("Export a sheet as CSV"));
    for (int table = 0; m_game.game() && table < m_game.game()->compiled().design.sheets.size(); ++table)
        sheets->addAction(plainMenuText(m_game.game()->position().symbols().tables[table].title), this,
                          [this, table] { m_exports->askForSheet(table); });
    sheets->setEnabled(!sheets->isEmpty());
    menu->addSeparator();
    menu->addActions({m_newCampaign, m_arrange});
    menu->popup(at);
}

void CampaignMode::askForNewCampaign()
{
    (new NewCampaignDialog(m_game, this))->openOnce();
}

const QList<DashboardPage>& CampaignMode::pages() const
{
    return m_game.project().document().design().dashboard->pages;
}

void CampaignMode::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    // Resuming a game presents it.
    const bool hadGame = m_game.game() != nullptr;
    m_game.resume();
    if (hadGame || !m_game.game())
        present();
    m_prompt->isVisible() ? m_prompt->setFocus() : setFocus();
}

void CampaignMode::followGame()
{
    m_form->dismiss();
    const game::Game* game = m_game.game();
    const bool isSameGame = std::exchange(m_followed, m_game.id()) == m_game.id();
    const qsizetype entriesBefore = std::exchange(m_entries, game ? game->record().entries.size() : 0);
    const bool wasPlayed = game && isSameGame && m_entries > entriesBefore;
    if (!isVisible())
        return;
    if (wasPlayed && !m_untoldFrom)
        m_untoldFrom = game::EntryId{static_cast<std::uint32_t>(entriesBefore + 1)};
    if (wasPlayed && rollOn())
        return;
    // The panels are not updated during autoplay, so they are disabled meanwhile.
    m_table->setEnabled(!m_game.isAutoplaying());
    if (m_game.isAutoplaying()) {
        presentPrompt();
        return;
    }
    followClock();
    present();
    if (const game::EntryId since = std::exchange(m_untoldFrom, {}); since && game)
        tellNews(since);
}

/// Makes the program roll for the player's last move, unless the player rolls real dice.
bool CampaignMode::rollOn()
{
    const game::Sides dice{.all = m_game.sides().all, .named = m_game.sides().named, .dice = true};
    const game::Game& played = *m_game.game();
    const std::optional<game::Entry> last = played.entry(played.record().head);
    // A correction, or an order given before the turn's dice are rolled, must not trigger the rolls.
    const bool wasAside = played.lastMove() != played.lastGesture() ||
                          (last && std::holds_alternative<game::Start>(last->operation) &&
                           played.position().request.trail != played.position().state().lastTrail);
    if (m_stepwise->isChecked() || wasAside || m_game.isAutoplaying() || !dice.cover(played.position()))
        return false;
    m_game.autoplay(game::Autoplay::Reach::Answers, dice);
    return true;
}

/// When another clock becomes active, such as a battle's, its page is shown.
void CampaignMode::followClock()
{
    const game::Game* game = m_game.game();
    const int clock = game ? game::activeClock(game->position()) : 0;
    if (std::exchange(m_clock, clock) == clock || !game)
        return;
    const auto found = std::ranges::find(pages(), clock, [game](const DashboardPage& page) {
        return std::max(0, indexOfName(game->position().symbols().clocks, page.clock.text));
    });
    if (found == pages().end())
        return;
    m_page = found - pages().begin();
    m_game.project().setViewState("campaign/page", QString::number(m_page));
}

void CampaignMode::tellNews(game::EntryId since)
{
    constexpr qsizetype mostSentences = 3;
    if (!m_view || m_view->showsDispatches())
        return;
    const game::Story& story = m_game.game()->narrator().story();
    QList<Dispatch> news = dispatchesOf(m_view->controller().page().page(), story);
    news.removeIf([&](const Dispatch& each) {
        return each.weight == Dispatch::Weight::Small || story[each.passage].lastEntry < since;
    });
    std::ranges::stable_sort(news, {}, &Dispatch::weight);
    QStringList texts;
    for (const Dispatch& each : std::as_const(news))
        texts << each.text;
    QStringList sentences;
    while (!texts.isEmpty() && sentences.size() < mostSentences) {
        const QString text = texts.first();
        const qsizetype times = texts.removeAll(text);
        sentences << (times == 1 ? text : QStringLiteral("%1\u00A0×%2").arg(text, QString::number(times)));
    }
    if (!texts.isEmpty())
        sentences << tr("There is more below.");
    if (!sentences.isEmpty())
        m_game.project().document().tell(sentences.join(u'\n'));
}

void CampaignMode::keyPressEvent(QKeyEvent* event)
{
    if (!isPlainKey(*event) || event->isAutoRepeat() || m_arrange->isChecked() || m_form->isVisible())
        Mode::keyPressEvent(event);
    else if (m_prompt->isVisible() && (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown))
        m_prompt->scrollByPage(event->key() == Qt::Key_PageUp ? -1 : 1);
    else if (m_prompt->isVisible())
        event->setAccepted(m_prompt->answerBar()->press(*event) || m_prompt->answerBar()->refuse(*event));
    else if (isEnter(event->key()) && m_view)
        m_view->controller().run();
    else
        event->ignore();
}

} // namespace clockmaker::campaign
