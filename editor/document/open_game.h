#pragma once

#include "core/game/autoplay.h"
#include "editor/document/open_project.h"

#include <QTimer>

namespace clockmaker {

/// The current game, which Play and Campaign both show. It saves every entry through the project, answers for
/// the sides that the program plays, and runs longer stretches in slices so that the window stays alive.
class OpenGame : public QObject {
    Q_OBJECT

public:
    /// The project must outlive it. No game is in hand until one is resumed, opened or begun.
    explicit OpenGame(OpenProject& project, QObject* parent = nullptr);

    OpenProject& project() const { return m_project; }
    /// Null when no game is in hand. What it holds lasts until the next changed().
    const game::Game* game() const { return m_game ? &*m_game : nullptr; }
    GameId id() const { return m_id; }

    /// Takes up the game that was last in hand, if there is none now.
    void resume();
    Failure open(GameId id);
    /// Begins a game under the present design, with a seed of its own. An empty name is "Game 3".
    Failure begin(const QString& name, const game::Begin& how = {});
    /// The same for trying the design out. It takes the place of the last trial, unless that has been
    /// played or renamed.
    Failure beginTrial(const game::Begin& how = {});
    /// Adds a game that was made elsewhere, such as a simulated run, and takes it in hand.
    void take(game::Game game);
    Failure rename(const QString& name);
    /// Deletes the game in hand, and takes up the one played before it.
    void remove();
    QString unusedName() const;

    /// One gesture of the player's. Nothing changes if it is refused.
    Failure play(const game::Deed& deed);
    /// The same, reporting a refusal through told().
    bool attempt(const game::Deed& deed);
    /// One gesture, which closes the trails that are open now.
    void closeEveryTrail();
    /// Answers the request in hand with the game's own dice.
    void roll();

    /// Rewinds, or goes to another branch.
    void goTo(game::EntryId moment);
    void undo();
    void redo();
    bool canUndo() const;
    bool canRedo() const;
    /// What to change on the table since the rewinding began; nothing once play has gone on.
    const std::optional<QStringList>& putBack() const { return m_putBack; }
    void takeFreshDice();

    /// What the program plays without being asked. It is kept with the project.
    const game::Sides& sides() const { return m_sides; }
    void setSides(const game::Sides& sides);
    /// Has the program play. A short stretch is over when this returns.
    void autoplay(game::Autoplay::Reach reach, const game::Sides& sides = {.all = true});
    bool isAutoplaying() const { return m_autoplay.has_value(); }
    void stopAutoplay();

    /// Whether the design's rules or data differ from those that the game is played under.
    bool isBehindDesign() const;
    /// The present design, as the game would adopt it.
    std::shared_ptr<const CompiledDesign> designToAdopt() const;
    /// Where a step or row of the game is in the present design.
    Place placeInDesign(const Place& place) const;
    Failure adoptDesign();

signals:
    /// The game has moved, or another is in hand, or none.
    void changed();
    /// A plain sentence for the player.
    void told(const QString& message);

private:
    void hold(GameId id, std::optional<game::Game> game);
    void afterGesture();
    void playSlice();
    void saveAndShow();
    void tellOfLostEntries();
    QString sidesKey() const;
    bool isForeign() const;

    OpenProject& m_project;
    std::optional<game::Game> m_game;
    GameId m_id;
    game::Sides m_sides;
    std::optional<game::Autoplay> m_autoplay;
    QTimer m_nextSlice;
    std::optional<game::Position> m_rewoundFrom;
    std::optional<QStringList> m_putBack;
    mutable std::optional<std::pair<int, bool>> m_behind; ///< For a revision, until the design changes.
};

} // namespace clockmaker
