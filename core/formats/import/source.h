#pragma once

#include "core/base/result.h"
#include "core/model/design.h"

namespace clockmaker::importing {

inline constexpr qsizetype maxSourceBytes = 16 * 1024 * 1024;

/// Something to import: a file, or what was pasted.
struct Source {
    QString name; ///< The file as it was given. Empty for pasted text.
    QString text;
    std::optional<Design> design; ///< Set instead of `text` for a project, an example or the text form.

    /// Set only while the encoding of a file is a guess, so that it can be decoded again.
    QString guessedEncoding;
    QByteArray bytes;
};

/// Every kind of line end becomes `\n`, so that a remark counts lines as the preview shows them.
QString withPlainLineEnds(QString text);

/// Decodes a file's bytes. A workbook, a PDF or another binary file is refused with advice.
Result<Source> sourceFromBytes(const QString& name, const QByteArray& bytes);

/// Whether this is the text form of a design.
bool isDesignText(const QString& text);

} // namespace clockmaker::importing
