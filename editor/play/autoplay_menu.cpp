#include "editor/play/autoplay_menu.h"

#include "core/model/variable.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/plain_text.h"

#include <QMenu>

namespace clockmaker {

AutoplayMenu::AutoplayMenu(OpenGame& game, QWidget* page)
    : Button(tr("Clockmaker mode"), Look::Outline, "clock"), m_game(game)
{
    using enum game::Autoplay::Reach;
    const auto addStretch = [this, page](const QString& text, Qt::Key key, game::Autoplay::Reach reach) {
        m_stretches << page->addAction(text, key, this, [this, reach] { m_game.autoplay(reach); });
    };
    addStretch(tr("Let the program play a step"), Qt::Key_F6, Step);
    addStretch(tr("Let the program play a turn"), Qt::Key_F7, Turn);
    addStretch(tr("Let the program play the game"), Qt::Key_F8, Game);
    page->addAction(tr("Clockmaker mode"), Qt::Key_P, this, &Button::showMenu);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &AutoplayMenu::fill);
}

void AutoplayMenu::present()
{
    const game::Game* game = m_game.game();
    setTone(m_game.sides().isEmpty() ? Tone::Plain : Tone::Accent);
    setText(m_game.sides().isEmpty() ? tr("Clockmaker mode") : tr("Clockmaker mode is on"));
    for (QAction* stretch : std::as_const(m_stretches))
        stretch->setEnabled(game && !game->position().state().over);
}

void AutoplayMenu::fill()
{
    menu()->clear();
    menu()->addActions(m_stretches);
    menu()->addSeparator();
    const auto addSwitch = [this](const QString& text, bool on, const game::Sides& switched) {
        QAction* action =
            menu()->addAction(plainMenuText(text), this, [this, switched] { m_game.setSides(switched); });
        action->setCheckable(true);
        action->setChecked(on);
    };
    const game::Sides& now = m_game.sides();
    addSwitch(tr("The program rolls and draws without asking"), now.dice,
              {.all = now.all, .named = now.named, .dice = !now.dice});
    for (const QString& side : game::sidesOf(m_game.game()->compiled().design)) {
        game::Sides switched = now;
        if (!switched.named.removeOne(side))
            switched.named << side;
        addSwitch(tr("The program plays %1").arg(humanised(side)), now.named.contains(side), switched);
    }
    addSwitch(tr("The program plays every side"), now.all,
              {.all = !now.all, .named = now.named, .dice = now.dice});
}

} // namespace clockmaker
