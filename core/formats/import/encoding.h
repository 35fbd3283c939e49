#pragma once

#include <QString>

/// Bytes to text, by ICU.
namespace clockmaker::importing {

struct DetectedEncoding {
    QString name;           ///< "UTF-8". Empty if the bytes are text in none.
    bool isCertain = false; ///< Otherwise it may be wrong, above all for text with only a few accents.
};

DetectedEncoding detectEncoding(const QByteArray& bytes);

/// Without a byte order mark.
QString decodeText(const QByteArray& bytes, const QString& encoding);

} // namespace clockmaker::importing
