#include "app/commands/saved_game.h"

#include "core/base/tr.h"

namespace clockmaker {

Result<game::Game> openSavedGame(const ProjectFile& project, GameId id)
{
    auto record = project.game(id);
    if (!record)
        return record.error().asError();
    Result<game::Game> game = game::Game::open(std::move(*record));
    if (!game || game->lostEntries() == 0)
        return game;
    return Error{
        Tr::tr("The journal of “%1” is damaged: its last %n line(s) cannot be played again. It is left "
               "as it is. Open the project in the window, to restore a backup or to play on from "
               "before the damage.",
               nullptr, static_cast<int>(game->lostEntries()))
            .arg(game->record().name),
        project.path()};
}

} // namespace clockmaker
