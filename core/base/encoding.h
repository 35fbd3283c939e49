#pragma once

#include <QString>

/// Bytes to text. libmagic names the encoding and ICU converts. The detectors of ICU and uchardet will not
/// do: they often take UTF-8 with only a few accents for Latin-1.
namespace clockmaker {

struct DetectedEncoding {
    QString name;           ///< Empty if the bytes do not look like text.
    bool isCertain = false; ///< False for a code page, which the bytes alone do not tell from another.
};

DetectedEncoding detectEncoding(const QByteArray& bytes);

/// Without a byte order mark.
QString decodeText(const QByteArray& bytes, const QString& encoding);

} // namespace clockmaker
