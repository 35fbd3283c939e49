#pragma once

#include "core/game/game.h"

#include <QJsonObject>
#include <QTextStream>

namespace clockmaker {

/// Prints a game's passages as they appear, without repeats, and collects them for `--json`.
class Transcript {
public:
    /// With no stream it prints nothing. Passages of entries before `from` are left out.
    Transcript(QTextStream* out, game::EntryId from, bool keepsAll);

    /// Prints what is new. Call it after every entry.
    void follow(const game::Game& game);
    /// Continues from the last move. Call it after a rewind, or when a game is resumed.
    void startOver(const game::Game& game);
    void printWhy(const game::Game& game) const;

    /// The passages, the position and what the game stopped at. Nothing hidden is in it.
    QJsonObject json(const game::Game& game) const;

private:
    void print(const game::Passage& passage, const game::Passage& printed) const;

    QTextStream* m_out;
    game::EntryId m_from;
    bool m_keepsAll;
    QMap<qsizetype, game::Passage> m_told; ///< Keyed by position in the narrator's whole story.
    game::EntryId m_followed;
};

} // namespace clockmaker
