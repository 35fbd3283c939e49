#pragma once

#include "core/formats/import/source.h"

class QMimeData;

namespace clockmaker {

/// The files of a drop or of the clipboard that are on this computer.
QStringList localFilesIn(const QMimeData& data);

/// What was pasted or dropped: files, a web page's tables, or plain text.
Result<QList<importing::Source>> sourcesOffered(const QMimeData& data);

/// Its text, or Markdown made from its HTML if that has a table or a numbered list.
QString textOffered(const QMimeData& data);

} // namespace clockmaker
