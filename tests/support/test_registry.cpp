#include "tests/support/test_registry.h"

#include "tests/support/model_testers.h"

#include <QApplication>
#include <QFileInfo>
#include <QMap>
#include <QTemporaryDir>

namespace clockmaker::testing {
namespace {

QMap<QString, TestFactory>& registeredTests()
{
    static QMap<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, TestFactory factory)
{
    registeredTests().insert(QFileInfo(QString::fromUtf8(file)).baseName(), factory);
    return true;
}

} // namespace clockmaker::testing

/// Usage: test_<folder> [file name without .cpp] [Qt Test's arguments]
int main(int argc, char** argv)
{
    // Tests never touch the user's own settings and projects, and property tests repeat exactly.
    const QTemporaryDir home;
    for (const char* variable :
         {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");

    QApplication application(argc, argv);
    clockmaker::testing::testEveryItemModel(application);
    QStringList arguments = QApplication::arguments();
    const auto& tests = clockmaker::testing::registeredTests();
    const QStringList names =
        tests.contains(arguments.value(1)) ? QStringList{arguments.takeAt(1)} : tests.keys();

    int failures = 0;
    for (const QString& name : names)
        failures += QTest::qExec(tests.value(name)().get(), arguments);
    return failures == 0 ? 0 : 1;
}
