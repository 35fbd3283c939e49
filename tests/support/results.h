#pragma once

#include "core/base/result.h"

namespace clockmaker::testing {

/// The error as text, or "" if there is none, so that `QCOMPARE(errorOf(x), "")` shows what went wrong.
template <class T, class E>
QString errorOf(const Result<T, E>& result)
{
    return result ? QString() : result.error().toString();
}

inline QString errorOf(const Failure& failure)
{
    return failure ? failure->toString() : QString();
}

} // namespace clockmaker::testing
