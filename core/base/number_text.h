#pragma once

#include <QString>

namespace clockmaker {

/// In the user's locale, rounded to that many decimals, and with no zeros at the end.
QString roundedText(double number, int decimals);

/// A chance from 0 to 1 as a percentage: "26.4%". Only 0 and 1 are shown as 0% and 100%: a chance too close
/// to them for `finest` decimals is "<0.01%" or ">99.99%".
QString percentageText(double chance, int decimals, int finest);

} // namespace clockmaker
