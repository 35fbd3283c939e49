#include "core/storage/carry_over.h"

#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/storage/id_matching.h"
#include "core/storage/tables.h"

#include <QHash>

namespace clockmaker {
namespace {

/// Whether `later` is the same game, unchanged or played further.
bool continues(const game::GameRecord& later, const game::GameRecord& game)
{
    return later.name == game.name && later.seed == game.seed &&
           later.entries.mid(0, game.entries.size()) == game.entries &&
           later.revisions.mid(0, game.revisions.size()) == game.revisions;
}

/// What one of the two projects gives to the result.
struct Contribution {
    QList<GameWrite> games;
    QList<VersionWrite> versions; ///< The oldest comes first.
    ViewState view;

    qsizetype entries() const
    {
        qsizetype count = 0;
        for (const GameWrite& game : games)
            count += game.rest.entries.size();
        return count;
    }
};

Contribution contributionOf(sql::Database& database)
{
    Contribution all{.view = tables::readViewState(database)};
    for (const GameInfo& info : tables::readGames(database))
        all.games << GameWrite{info.id, info.played, tables::readGame(database, info.id)};
    for (const VersionInfo& info : tables::readVersions(database))
        all.versions.prepend({info, tables::readVersion(database, info.id)});
    return all;
}

void leaveOutWhatIsIn(const Contribution& own, Contribution& kept)
{
    kept.games.removeIf([&own](const GameWrite& game) {
        return std::ranges::any_of(
            own.games, [&game](const GameWrite& each) { return continues(each.rest, game.rest); });
    });
    kept.versions.removeIf([&own](const VersionWrite& version) {
        return std::ranges::any_of(own.versions, [&version](const VersionWrite& each) {
            return each.info.name == version.info.name && each.info.saved == version.info.saved;
        });
    });
}

/// Changes the ids and names in `kept` that clash with those in `own`.
void makeRoomFor(const Contribution& own, Contribution& kept)
{
    GameId unusedGame = unusedId(own.games + kept.games);
    QStringList names;
    for (const GameWrite& game : own.games + kept.games)
        names << game.rest.name;
    QHash<QString, GameId> movedTo;
    for (GameWrite& game : kept.games) {
        if (names.first(own.games.size()).contains(game.rest.name))
            game.rest.name = names.emplaceBack(uniqueName(game.rest.name, names, u' '));
        const QString before = QString::number(game.id.value);
        if (findById(own.games, game.id))
            game.id = {unusedGame.value++};
        movedTo.insert(before, game.id);
    }
    // What is remembered of a game is filed under "play/…/ID".
    ViewState view;
    for (auto entry = kept.view.cbegin(); entry != kept.view.cend(); ++entry) {
        const QString game = entry.key().section(u'/', 2);
        if (movedTo.contains(game))
            view.insert(entry.key().chopped(game.size()) + QString::number(movedTo.value(game).value),
                        *entry);
        else if (game.isEmpty() && !own.view.contains(entry.key()))
            view.insert(entry.key(), *entry);
    }
    kept.view = view;

    std::uint32_t lastVersion = own.versions.isEmpty() ? 0 : own.versions.last().info.id.value;
    for (VersionWrite& version : kept.versions)
        version.info.id = {++lastVersion};
}

} // namespace

void carryOver(sql::Database& replaced, sql::Database& project)
{
    // Read even if nothing needs its ids, so that a damaged project is not replaced.
    const Design replacedDesign = tables::readDesign(replaced);
    Contribution own = contributionOf(project);
    Contribution kept = contributionOf(replaced);
    leaveOutWhatIsIn(own, kept);
    makeRoomFor(own, kept);

    QList<ProjectWrite> writes;
    if (!kept.games.isEmpty() || !kept.versions.isEmpty()) {
        const bool takesOldIds = kept.entries() >= own.entries();
        const Design ownDesign = tables::readDesign(project);
        const Design matched = withIdsOf(replacedDesign, ownDesign);
        Design design = takesOldIds ? matched : ownDesign;
        design.lastId = matched.lastId;
        if (Contribution& foreign = takesOldIds ? own : kept; matched != ownDesign) {
            for (const GameWrite& game : std::as_const(foreign.games))
                kept.view.insert(foreignGameKey(game.id), "yes");
            for (VersionWrite& version : foreign.versions) {
                version.design = withIdsOf(design, version.design);
                design.lastId = version.design.lastId;
            }
        }
        writes << DesignWrite{difference(ownDesign, design), design.lastId};
    }
    for (const GameWrite& game : std::as_const(kept.games))
        writes << game;
    for (const VersionWrite& version : own.versions + kept.versions)
        writes << version;
    for (auto entry = kept.view.cbegin(); entry != kept.view.cend(); ++entry)
        writes << ViewWrite{entry.key(), entry.value()};
    tables::write(project, writes);
}

} // namespace clockmaker
