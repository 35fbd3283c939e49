#pragma once

#include "core/game/autoplay.h"
#include "core/game/chances/table_odds.h"
#include "editor/document/open_project.h"

#include <QTimer>

namespace clockmaker {

/// The current game, which Play and Campaign both show. It saves every entry through the project, answers for
/// the sides that the program plays, and runs longer stretches in slices so that the window stays alive.
class OpenGame : public QObject {
    Q_OBJECT

public:
    /// The project must outlive it. There is no current game until one is resumed, opened or begun.
    explicit OpenGame(OpenProject& project, QObject* parent = nullptr);

    OpenProject& project() const { return m_project; }
    /// Null when there is no current game. Its contents are valid until the next changed().
    const game::Game* game() const { return m_game ? &*m_game : nullptr; }
    GameId id() const { return m_id; }
    /// Of the current game, with the chances of a table's rows. `wanted` is the trail that the player has
    /// selected.
    scene::Scene currentScene(engine::TrailId wanted = {});

    /// Opens the game that was last current, if none is open.
    void resume();
    Failure open(GameId id);
    /// Begins a game under the current design, with a seed of its own. An empty name is "Game 3".
    Failure begin(const QString& name, const game::Begin& how = {});
    /// The same for a trial game. It replaces the last trial, unless that has been played or renamed.
    Failure beginTrial(const game::Begin& how = {});
    /// Adds a game that was made elsewhere, such as a simulated run, and makes it the current game.
    void take(game::Game game);
    Failure rename(const QString& name);
    /// Deletes the current game, and opens the one played before it.
    void remove();
    QString unusedName() const;

    /// Plays one operation as one gesture of the player's. Nothing changes if it is refused.
    Failure play(const game::GameOperation& operation);
    /// The same for a move that a scene offers.
    Failure make(const scene::Move& move);
    /// As play(), reporting a refusal through told().
    bool attempt(const game::GameOperation& operation);
    bool attempt(const scene::Move& move);
    /// Whether the last gesture was no move, but a correction, a note or a renaming.
    bool hasOnlyCorrected() const { return m_game && m_game->lastMove() != m_game->lastGesture(); }
    /// Closes all the open trails, as one undo step.
    void closeEveryTrail();
    /// Answers the pending request with the game's own dice.
    void roll();

    /// Rewinds, or goes to another branch.
    void goTo(game::EntryId moment);
    void undo();
    void redo();
    bool canUndo() const;
    bool canRedo() const;
    /// What to change on the tabletop after a rewind. Unset once play has continued.
    const std::optional<QStringList>& putBack() const { return m_putBack; }
    void takeFreshDice();

    /// What the program plays without being asked. It is kept with the project.
    const game::Sides& sides() const { return m_sides; }
    void setSides(const game::Sides& sides);
    /// Starts automatic play. A short run is finished when this returns.
    void autoplay(game::Autoplay::Reach reach, const game::Sides& sides = {.all = true});
    bool isAutoplaying() const { return m_autoplay.has_value(); }
    void stopAutoplay();

    /// Whether the design's rules or data differ from those that the game is played under.
    bool isBehindDesign() const;
    /// The current design, as the game would adopt it.
    std::shared_ptr<const CompiledDesign> designToAdopt() const;
    /// Where a step or row of the game is in the current design.
    Place placeInDesign(const Place& place) const;
    Failure adoptDesign();

signals:
    /// The game has changed, or a different game (or none) is now current.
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
    game::TableOdds m_tableOdds;
    std::optional<game::Autoplay> m_autoplay;
    QTimer m_nextSlice;
    std::optional<game::Position> m_rewoundFrom;
    std::optional<QStringList> m_putBack;
    mutable std::optional<std::pair<int, bool>> m_behind; ///< Cached for one revision, until an edit.
};

} // namespace clockmaker
