#include "editor/kit/game/game_menu.h"

#include "core/game/clocks.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/game_exports.h"
#include "editor/kit/game/inline_form.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/plain_text.h"

#include <QMenu>

namespace clockmaker {
namespace {

constexpr qsizetype mostBranchesListed = 15;

} // namespace

GameMenu::GameMenu(OpenGame& game, InlineForm& form, QWidget* page)
    : QObject(page), m_game(game), m_form(form), m_button(new Button(QString(), Button::Look::Flat)),
      m_menu(new QMenu(page)), m_exports(new GameExports(game, page)),
      m_end(page->addAction(tr("End the game"), this, [this] { m_game.attempt(game::End{}); })),
      m_commands{page->addAction(tr("New game…"), Qt::CTRL | Qt::Key_G, this, &GameMenu::newGameRequested),
                 page->addAction(tr("Rename the game…"), this, &GameMenu::askName),
                 page->addAction(tr("Export the battle report…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this,
                                 [this] { m_exports->askForReport(GameExports::ReportKind::BattleReport); }),
                 m_end, page->addAction(tr("Delete the game…"), this, &GameMenu::askRemoval)}
{
    m_button->setRole(TextRole::Row);
    m_button->setMenu(m_menu);
    m_button->setAccessibleDescription(tr("Games and branches"));
    page->addAction(tr("Games and branches"), Qt::Key_G, m_button, &Button::showMenu);
    connect(m_menu, &QMenu::aboutToShow, this, &GameMenu::fill);
}

void GameMenu::present()
{
    const game::Game* game = m_game.game();
    m_button->setVisible(game != nullptr);
    m_button->setText(game ? game->record().name : QString());
    m_end->setEnabled(game && !game->position().state().over);
}

void GameMenu::fill()
{
    m_menu->clear();
    qDeleteAll(m_menu->findChildren<QMenu*>());
    for (const GameInfo& info : m_game.project().games()) {
        const QString when = QLocale().toString(info.played.toLocalTime().date(), QLocale::ShortFormat);
        QAction* action =
            m_menu->addAction(plainMenuText(info.name) + u'\t' + when, this, [this, id = info.id] {
                if (const Failure failure = m_game.open(id))
                    emit m_game.told(failure->message);
            });
        action->setCheckable(true);
        action->setChecked(info.id == m_game.id());
    }
    m_menu->addSeparator();
    fillBranches(m_menu->addMenu(tr("Other branches of this game")));
    m_menu->addActions(m_commands);
}

void GameMenu::fillBranches(QMenu* menu)
{
    const QList<game::EntryId> ends = m_game.game()->otherBranches();
    menu->setEnabled(!ends.isEmpty());
    // Describing a branch means replaying it, so that is done only when the menu opens.
    connect(menu, &QMenu::aboutToShow, this, [this, menu, ends] {
        menu->clear();
        const game::Game& game = *m_game.game();
        for (qsizetype index = 0; index < ends.size(); ++index) {
            const game::EntryId end = ends[index];
            QString text = tr("Branch %1").arg(ends.size() - index);
            if (const game::Story story = index < mostBranchesListed ? game.story(end, end) : game::Story{};
                !story.isEmpty()) {
                const QString turn = game::turnName(game.compiled(), 0, story.last().turn);
                const QString last = story.last().headline();
                text = last == turn ? tr("%1: %2").arg(text, turn) : tr("%1: %2, %3").arg(text, turn, last);
            }
            menu->addAction(plainMenuText(text), this, [this, end] { m_game.goTo(end); });
        }
    });
}

void GameMenu::askName()
{
    m_form.ask(tr("Rename the game"), {{tr("Name"), m_game.game()->record().name}}, tr("Rename"),
               [this](const QStringList& values) { return m_game.rename(values[0]); });
}

void GameMenu::askRemoval()
{
    m_form.ask(
        tr("Delete “%1” with its whole journal? This cannot be undone.").arg(m_game.game()->record().name),
        {}, tr("Delete"), [this](const QStringList& /*values*/) {
            m_game.remove();
            return Failure();
        });
}

} // namespace clockmaker
