#pragma once

#include "core/storage/sql.h"

#include <QHash>

/// A picture's bytes are in a table of their own, once. In a stored design, its data is their digest.
namespace clockmaker::tables {

/// Stores the pictures that the table lacks, and returns the design as it is to be stored.
Design storePictures(sql::Database& database, Design design);

/// Deletes those that neither the design nor any revision has.
void dropUnusedPictures(sql::Database& database);

/// Gives stored designs their pictures back. The designs share the bytes.
class PictureLoader {
public:
    explicit PictureLoader(sql::Database& database) : m_database(database) {}

    /// A picture that the table lacks is left empty, for the checker to report.
    void fillIn(Design& design);

private:
    sql::Database& m_database;
    QHash<QByteArray, QByteArray> m_loaded;
};

} // namespace clockmaker::tables
