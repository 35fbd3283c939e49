#pragma once

#include "core/model/place.h"
#include "core/scene/progress.h"
#include "editor/kit/widgets/mode.h"

class QStackedLayout;

namespace clockmaker {

namespace game {
struct Passage;
}

class GameMenu;
class InlineForm;
class JournalPanel;
class LowerPanel;
class Notices;
class OpenGame;
class AutoplayMenu;
class SetUpPage;
class SideColumn;
class StepCard;
class TurnCard;

/// Play: the card with its instruction, the trails and counters beside it, and the journal.
class PlayMode : public Mode {
    Q_OBJECT

public:
    /// The game must outlive it.
    explicit PlayMode(OpenGame& game, QWidget* parent = nullptr);

    /// Begins a trial of the current design: of one flow alone, from its start or from a step. With no flow
    /// it tries the whole game. It emits modeRequested().
    void tryFrom(const Place& place);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOutTable();
    void fitTable();
    void connectParts();
    void followGame();
    void present();
    void setUpGame();
    void handKeysOn();
    void returnKeys(QWidget* before);
    void showRule(const Place& inGame);
    void askExample(const game::Passage& from);
    bool isForTable(const QKeyEvent& key) const;
    bool reportByKey(const QString& typed);

    OpenGame& m_game;
    QStackedLayout* m_pages;
    SetUpPage* m_setUp;
    QWidget* m_table;
    QWidget* m_story; ///< The column with the turn and the journal.
    InlineForm* m_form;
    Notices* m_notices;
    SideColumn* m_side;
    LowerPanel* m_lower;
    StepCard* m_card;
    TurnCard* m_turn;
    JournalPanel* m_journal;
    GameMenu* m_games;
    AutoplayMenu* m_program;
    std::vector<scene::EventKey> m_eventKeys;
    /// It stays set until a new game, so that the card does not jump as trails come and go.
    bool m_sideNeedsColumn = false;
    engine::TrailId m_wanted{}; ///< The trail that the player has selected since the game last changed.
};

} // namespace clockmaker
