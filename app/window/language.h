#pragma once

class QCoreApplication;

namespace clockmaker {

/// Gives the application the user's language if there is a catalogue for it, over English with its plurals.
void installLanguage(QCoreApplication& application);

} // namespace clockmaker
