#pragma once

#include "app/commands/command.h"
#include "core/game/game.h"
#include "core/storage/backups.h"
#include "core/storage/design_source.h"
#include "core/storage/project_file.h"

#include <memory>

namespace clockmaker {

/// The project that `--game` keeps a game in, and its backups. Without that option it keeps nothing.
class GameKeeper {
public:
    GameKeeper() = default;
    ~GameKeeper();
    Q_DISABLE_COPY_MOVE(GameKeeper)

    Failure open(const Invocation& call, const DesignSource& source);
    bool hasGame() const { return m_isKnown; }
    Result<game::Game> load();
    Failure save(const game::GameRecord& record);

private:
    void remember(const game::GameRecord& record);

    std::unique_ptr<ProjectFile> m_file;
    BackupSchedule m_backups;
    GameId m_id;
    bool m_isKnown = false;
    qsizetype m_revisions = 0;
    qsizetype m_entries = 0;
    game::EntryId m_head;
};

} // namespace clockmaker
