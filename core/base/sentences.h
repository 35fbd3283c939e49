#pragma once

#include <QString>

namespace clockmaker {

/// The phrase with a capital letter.
QString capitalised(const QString& phrase);
/// The phrase with a capital letter and a full stop.
QString asSentence(const QString& phrase);

} // namespace clockmaker
