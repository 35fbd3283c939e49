#include "app/window/language.h"
#include "app/window/preferences.h"
#include "core/analysis/replay/worked_example_replay.h"
#include "core/formats/text_form/examples.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QDialog>
#include <QDir>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTimer>
#include <QTranslator>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// While it lives, every translated text differs from the English, and numbers are German.
class Gibberish : public QTranslator {
public:
    Gibberish()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        QCoreApplication::installTranslator(this);
    }
    ~Gibberish() override { QLocale::setDefault(QLocale::c()); }
    Q_DISABLE_COPY_MOVE(Gibberish)

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*n*/) const override
    {
        return u'~' + QString::fromUtf8(source);
    }
};

/// All that the program itself prints, and the file that it writes.
QByteArray outputIn(const QString& locale, const QStringList& arguments)
{
    const QTemporaryDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("LANGUAGE", locale);
    if (!locale.isEmpty())
        environment.insert("LC_ALL", locale + ".UTF-8");
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setWorkingDirectory(folder.path());
    program.start(CLOCKMAKER_PROGRAM, arguments);
    program.closeWriteChannel();
    program.waitForFinished(120'000);
    QByteArray output = program.readAllStandardOutput();
    for (const QFileInfo& written : QDir(folder.path()).entryInfoList(QDir::Files)) {
        if (QFile file(written.filePath()); file.open(QIODevice::ReadOnly))
            output += file.readAll();
    }
    return output;
}

void chooseGerman(WindowDriver& user, bool restart)
{
    QTimer answer;
    answer.callOnTimeout([&] {
        if (qobject_cast<QDialog*>(user.front())) {
            answer.stop();
            user.screenshot("restart");
            user.press(restart ? "Return" : "Escape");
        }
    });
    answer.start(10);
    user.press("F10");
    user.click("Language");
    user.click("Deutsch (model-translated)");
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        QSettings().clear();
        installNeutralLanguage();
    }

    void aChoiceOverridesTheDesktopWhoseOwnNumbersAreKeptIfTheyAgree()
    {
        const QLocale swiss("de_CH");
        QCOMPARE(spokenLanguage("desktop", swiss), "de");
        QCOMPARE(spokenLanguage("fr", swiss), "fr");
        QCOMPARE(spokenLanguage("desktop", QLocale("es_ES")), "en");
        QCOMPARE(writtenLocale("de", swiss), swiss);
        QCOMPARE(writtenLocale("desktop", QLocale("es_ES")), QLocale("es_ES"));
        QCOMPARE(writtenLocale("de", QLocale("en_GB")).toString(1234.5), "1.234,5");
    }

    void qtsOwnWordsFollowOurs()
    {
        installLanguage("de", QLocale("en_GB"));
        QCOMPARE(QKeySequence("Ctrl+K").toString(QKeySequence::NativeText), "Strg+K");
        installLanguage("desktop", QLocale("es_ES"));
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }

    void aRestartReopensTheProjectAndLaterKeepsTheChoice()
    {
        WindowDriver user(exampleDesign("first-steps"));
        const QSignalSpy restarts(&user.window(), &MainWindow::closedToRestart);
        chooseGerman(user, false);
        QCOMPARE(Preferences::language(), "de");
        QVERIFY(restarts.isEmpty());
        chooseGerman(user, true);
        QCOMPARE(restarts.value(0).value(0).toString(), user.project().path());
    }

    void aRestartMakesAnUntouchedCopyAgain()
    {
        WindowDriver user;
        user.window().open("example:first-steps");
        const QSignalSpy restarts(&user.window(), &MainWindow::closedToRestart);
        chooseGerman(user, true);
        QCOMPARE(restarts.value(0).value(0).toString(), "example:first-steps");
    }

    void designsAndGamesMeanTheSameInAnyLanguage()
    {
        for (const QString& name : exampleNames()) {
            const QByteArray text = writeDesign(exampleDesign(name));
            game::Game english = gameOf(exampleDesign(name));
            for (int move = 0; move < 10 && english.position().request.wantsAnswer(); ++move)
                QCOMPARE(errorOf(english.play(english.assumedAnswer())), "");
            const auto verdicts = [](const CompiledDesign& compiled) {
                QList<bool> passed;
                for (int index = 0; index < compiled.design.workedExamples.size(); ++index)
                    passed << replayWorkedExample(compiled, index).passed;
                return passed;
            };
            const QList<bool> inEnglish = verdicts(english.compiled());

            const Gibberish foreign;
            QCOMPARE(writeDesign(*readDesign(text)), text);
            const Result<game::Game> reopened = game::Game::open(english.record());
            QCOMPARE(errorOf(reopened), "");
            QVERIFY2(reopened->position().state() == english.position().state(), qPrintable(name));
            QVERIFY2(verdicts(reopened->compiled()) == inEnglish, qPrintable(name));
        }
    }

    void whatScriptsReadIsTheSameOnAnyDesktop_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"examples --json", "info example:first-steps --json", "check example:pitfalls --json",
              "dice 200d6 --json", "odds example:frontier-patrol --flow event --json",
              "play example:paragraph-battle --auto --seed 1 --turns 3 --json",
              "export example:frontier-patrol -o out.yaml", "export example:frontier-patrol -o out.csv",
              "export example:first-steps -o out.twee"})
            QTest::addRow("%s", command) << QString(command);
    }

    void whatScriptsReadIsTheSameOnAnyDesktop()
    {
        QFETCH(QString, command);
        const QByteArray plain = outputIn({}, command.split(u' '));
        QVERIFY(plain.size() > 100);
        QCOMPARE(outputIn("de_DE", command.split(u' ')), plain);
    }

    void whatPeopleReadFollowsTheDesktop()
    {
        QVERIFY(outputIn({}, {"dice", "d6"}).contains("3.5"));
        QVERIFY(outputIn("de_DE", {"dice", "d6"}).contains("3,5"));
    }
};

CLOCKMAKER_TEST(LanguageTest)
#include "language_test.moc"
