#include "core/storage/picture_table.h"

#include "core/storage/tables.h"

#include <QCache>

namespace clockmaker::tables {
namespace {

/// The design is stored after each keystroke, nearly always with the same pictures.
QByteArray pictureDigest(const QByteArray& data)
{
    constexpr qsizetype bytesRemembered = 64'000'000;
    thread_local QCache<QByteArray, QByteArray> digests(bytesRemembered);
    if (const QByteArray* known = digests.object(data))
        return *known;
    QByteArray digest = digestOf(data).bytes;
    digests.insert(data, new QByteArray(digest), data.size());
    return digest;
}

} // namespace

Design storePictures(sql::Database& database, Design design)
{
    for (Picture& picture : design.pictures) {
        const QByteArray digest = pictureDigest(picture.data);
        if (!sql::Statement(database, "SELECT 1 FROM pictures WHERE digest = ?")
                 .with(digest.toBase64())
                 .next())
            sql::run(database, "INSERT INTO pictures VALUES (?, ?)", digest.toBase64(),
                     sql::Blob{picture.data});
        picture.data = digest;
    }
    return design;
}

void dropUnusedPictures(sql::Database& database)
{
    // The JSON spells a digest as the table does, in Base64.
    database.execute(
        "DELETE FROM pictures WHERE NOT EXISTS (SELECT 1 FROM project WHERE instr(body, pictures.digest)) "
        "AND NOT EXISTS (SELECT 1 FROM revisions WHERE instr(body, pictures.digest))");
}

void PictureLoader::fillIn(Design& design)
{
    for (Picture& picture : design.pictures) {
        if (!m_loaded.contains(picture.data)) {
            sql::Statement row(m_database, "SELECT data FROM pictures WHERE digest = ?");
            m_loaded.insert(picture.data,
                            row.with(picture.data.toBase64()).next() ? row.bytes(0) : QByteArray());
        }
        picture.data = m_loaded.value(picture.data);
    }
}

} // namespace clockmaker::tables
