#include "app/terminal/game_keeper.h"

#include "app/commands/saved_game.h"
#include "core/base/tr.h"

#include <algorithm>

namespace clockmaker {

GameKeeper::~GameKeeper()
{
    if (m_file)
        m_backups.beforeClosing(*m_file);
}

Failure GameKeeper::open(const Invocation& call, const DesignSource& source)
{
    if (!call.has("game"))
        return {};
    if (source.kind != DesignSource::Kind::Project)
        return Error{Tr::tr("--game needs a project. Make one with “clockmaker import”."), source.file};
    if (call.value("game").trimmed().isEmpty())
        return Error{Tr::tr("A game needs a name.")};
    ProjectFile::Opened opened = ProjectFile::open(source.file, ProjectFile::Access::Write);
    if (!opened)
        return opened.error().asError();
    m_file = std::move(*opened);
    const auto overview = m_file->overview();
    if (!overview)
        return overview.error().asError();
    const auto found = std::ranges::find(overview->games, call.value("game"), &GameInfo::name);
    m_isKnown = found != overview->games.end();
    m_id = m_isKnown ? found->id : unusedId(overview->games);
    return {};
}

Result<game::Game> GameKeeper::load()
{
    Result<game::Game> game = openSavedGame(*m_file, m_id);
    if (game)
        remember(game->record());
    return game;
}

Failure GameKeeper::save(const game::GameRecord& record)
{
    if (!m_file || (record.head == m_head && record.entries.size() == m_entries))
        return {};
    m_backups.beforeChange(*m_file);
    if (const Failure failure = m_file->write({writeOfGame(m_id, record, m_revisions, m_entries)}))
        return failure;
    remember(record);
    return {};
}

void GameKeeper::remember(const game::GameRecord& record)
{
    m_revisions = record.revisions.size();
    m_entries = record.entries.size();
    m_head = record.head;
}

} // namespace clockmaker
