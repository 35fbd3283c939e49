#pragma once

#include "core/formats/import/draft.h"

namespace clockmaker::importing {

struct TwinePassage {
    QString name;
    QStringList tags;
    QString position; ///< "600,400", or empty.
    QString text;
    int line = 0;
};

struct TwineStory {
    QString title;
    QString start; ///< May be empty.
    QList<TwinePassage> passages;
};

/// Adds a flow with a step for each passage. No macro is run.
Failure addStory(const TwineStory& story, Draft& draft);

bool isTwee(const QString& text);
Failure readTwee(const QString& text, Draft& draft);

/// Whether it is a published story or an archive, of Twine 2 or of Twine 1. Reading refuses Twine 1.
bool isTwinePage(const QString& text);
Failure readTwinePage(const QString& text, Draft& draft);

} // namespace clockmaker::importing
