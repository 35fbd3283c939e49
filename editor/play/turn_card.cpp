#include "editor/play/turn_card.h"

#include "editor/document/open_game.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"

#include <QAction>

namespace clockmaker {

TurnCard::TurnCard(OpenGame& game, QWidget* parent)
    : Card(parent), m_game(game), m_word(elidedLabel({}, TextRole::Body, Tone::Secondary)),
      m_number(new Label({}, TextRole::Title)), m_next(addAction(tr("Next turn"), Qt::Key_T, this, [this] {
          m_game.attempt(scene::Move(m_turn.next.move));
      }))
{
    m_next->setAutoRepeat(false);
    auto* next = new Button(m_next);
    next->setTone(Tone::Accent);
    next->setRole(TextRole::Row);
    next->showKeys(m_next->shortcut());
    m_number->setObjectName("turn");
    setSpacing(Theme::gap, padding(Theme::gutter, Theme::gap + 2));
    add({hbox({{vbox({m_word, m_number}, 0), 1}, next})});
}

void TurnCard::present(const scene::Turn& turn)
{
    if (turn == m_turn)
        return;
    m_turn = turn;
    m_word->setText(toQt(turn.word));
    m_number->setText(QString::number(turn.number));
    m_next->setIconText(toQt(turn.next.label));
    m_next->setEnabled(turn.canEnd && turn.isRunning);
    showFirst(m_otherClocks, std::ssize(turn.otherClocks), [this](qsizetype index) {
        Button* button = newButton(
            {}, this, [this, index] { m_game.attempt(scene::Move(m_turn.otherClocks.at(index).move)); },
            Button::Look::Link);
        add({button});
        return button;
    });
    for (qsizetype index = 0; index < std::ssize(turn.otherClocks); ++index) {
        m_otherClocks.at(index)->setText(toQt(turn.otherClocks[index].label));
        m_otherClocks.at(index)->setEnabled(turn.canEnd);
    }
}

} // namespace clockmaker
