#pragma once

#include "core/formats/import/paragraphs/heads.h"

namespace clockmaker::importing {

/// The labels such as "e001", "E12." or "B." that begin paragraphs, in any order. `scan` is scannable().
QList<Head> findLetteredHeads(const QString& scan);

Lettering letteringOf(const QList<Head>& heads);

} // namespace clockmaker::importing
