#pragma once

#include <QString>

namespace clockmaker {

/// On one line, cut at a word with "…" if it is longer than `most`.
QString shortened(const QString& text, qsizetype most = 48);

} // namespace clockmaker
