#pragma once

#include "core/base/result.h"
#include "core/game/journal/game_record.h"
#include "core/model/change.h"

#include <QDateTime>
#include <QMap>

namespace clockmaker {

using GameId = Id<struct GameTag>;
using VersionId = Id<struct VersionTag>;

struct GameInfo {
    GameId id;
    QString name;
    QDateTime played;
    qsizetype entries = 0;
};

/// A saved version of the design, with a name that the designer gave it.
struct VersionInfo {
    VersionId id;
    QString name;
    QDateTime saved;
};

/// The window's saved state, such as its mode and the current game. Each feature has its own keys.
using ViewState = QMap<QString, QString>;

/// Everything in a project except the journals of its games and the designs of its versions.
struct ProjectOverview {
    Design design;
    QList<GameInfo> games;       ///< The last played comes first.
    QList<VersionInfo> versions; ///< The newest comes first.
    ViewState view;
};

/// Why a project could not be opened or read. The file is unchanged.
struct OpenError : Error {
    enum class Cause { Unreadable, NotAProject, Newer, Damaged, InUse };

    Cause cause = Cause::Unreadable;

    const Error& asError() const { return *this; }
};

struct DesignWrite {
    Change change;
    std::uint32_t lastId = 0;
};

/// Adds a game, or extends it.
struct GameWrite {
    GameId id;
    QDateTime played;
    game::GameRecord rest;         ///< The game without the revisions and entries that are already stored…
    qsizetype storedRevisions = 0; ///< …which are this many.
    qsizetype storedEntries = 0;
};

struct GameRemoval {
    GameId id;
};

struct VersionWrite {
    VersionInfo info;
    Design design;
};

struct VersionRemoval {
    VersionId id;
};

struct ViewWrite {
    QString key;
    QString value;
};

/// Something to be written to a project. Writing it twice does no harm.
using ProjectWrite =
    std::variant<DesignWrite, GameWrite, GameRemoval, VersionWrite, VersionRemoval, ViewWrite>;

/// Puts a whole design in an empty project.
DesignWrite writeOfDesign(const Design& design);

/// Stores what a game has gained since that many of its revisions and entries were stored. It shares no
/// list with `record`, so appending to that stays cheap.
GameWrite writeOfGame(GameId id, const game::GameRecord& record, qsizetype storedRevisions = 0,
                      qsizetype storedEntries = 0);

/// An id that none of these games or versions has.
template <class Info>
auto unusedId(const QList<Info>& taken)
{
    decltype(Info::id) id{1};
    for (const Info& info : taken)
        id.value = std::max(id.value, info.id.value + 1);
    return id;
}

} // namespace clockmaker
