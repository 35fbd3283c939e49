#include "core/storage/project_contents.h"

namespace clockmaker {

DesignWrite writeOfDesign(const Design& design)
{
    return {difference({}, design), design.lastId};
}

GameWrite writeOfGame(GameId id, const game::GameRecord& record, qsizetype storedRevisions,
                      qsizetype storedEntries)
{
    const auto tail = []<class T>(const QList<T>& list, qsizetype from) {
        return QList<T>(list.cbegin() + std::min(from, list.size()), list.cend());
    };
    game::GameRecord rest = record;
    rest.revisions = tail(record.revisions, storedRevisions);
    rest.entries = tail(record.entries, storedEntries);
    return {id, QDateTime::currentDateTimeUtc(), std::move(rest), storedRevisions, storedEntries};
}

} // namespace clockmaker
