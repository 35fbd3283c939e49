#pragma once

#include <QString>

/// Bytes to text. libmagic names the encoding and ICU converts. The detectors of ICU and uchardet will not
/// do: they often take UTF-8 with only a few accents for Latin-1.
namespace clockmaker {

struct DetectedEncoding {
    QString name;
    bool isCertain = false; ///< False for a code page, and for bytes that do not look like text.
};

DetectedEncoding detectEncoding(const QByteArray& bytes);

/// Without a byte order mark, or the Ctrl+Z with which DOS editors end a file.
QString decodeText(const QByteArray& bytes, const QString& encoding);

} // namespace clockmaker
