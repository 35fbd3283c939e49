#include "core/formats/text_form/version_1.h"
#include "core/storage/design_json.h"
#include "core/storage/tables.h"

namespace clockmaker::tables {
namespace {

/// Nothing if it is damaged, which only the game or the version that has it then reports.
std::optional<Design> readRevision(sql::Database& database, std::int64_t id)
{
    sql::Statement row(database, "SELECT body FROM revisions WHERE id = ?");
    row.with(id).next();
    try {
        return designFromJson(row.bytes(0));
    } catch (const sql::Fault&) {
        return std::nullopt;
    }
}

QList<std::int64_t> revisionsToUpgrade(sql::Database& database)
{
    QList<std::int64_t> ids;
    sql::Statement rows(database, "SELECT id FROM revisions WHERE instr(body, '!')");
    while (rows.next())
        ids << rows.integer(0);
    return ids;
}

void upgradeRevision(sql::Database& database, std::int64_t id)
{
    std::optional<Design> design = readRevision(database, id);
    if (!design || !upgradeFromVersion1(*design))
        return;
    // A digest only lets later games share a revision, so in the rare clash the old one can stay.
    const QByteArray body = jsonOf(*design);
    sql::run(database, "UPDATE revisions SET body = ? WHERE id = ?", body, id);
    sql::run(database, "UPDATE OR IGNORE revisions SET digest = ? WHERE id = ?", digestOf(body), id);
}

} // namespace

void upgradeVersion1Designs(sql::Database& database)
{
    const Design old = readDesign(database);
    if (Design upgraded = old; upgradeFromVersion1(upgraded))
        write(database, {DesignWrite{difference(old, upgraded), old.lastId}});
    for (const std::int64_t id : revisionsToUpgrade(database))
        upgradeRevision(database, id);
}

} // namespace clockmaker::tables
