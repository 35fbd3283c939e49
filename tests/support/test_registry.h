#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace clockmaker::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Makes a test class known to main() under the name of its file. Always returns true.
bool registerTest(const char* file, TestFactory factory);

} // namespace clockmaker::testing

/// Takes the place of QTEST_MAIN, so that the tests of a folder share one executable.
#define CLOCKMAKER_TEST(Class)                                                                               \
    [[maybe_unused]] static const bool registered##Class = clockmaker::testing::registerTest(                \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
