#include "tests/support/command_run.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>

using namespace clockmaker;
using namespace clockmaker::testing;

/// The terminal's lines, which stand for the window's keys.
class TypedPlayTest : public QObject {
    Q_OBJECT

    /// `lines` has a semicolon after each.
    static CommandRun typed(const QString& arguments, QString lines)
    {
        return runClockmaker(("play --seed 1 example:" + arguments).split(u' '), lines.replace(u';', u'\n'));
    }

    static QString rowsAfter(const QString& arguments, const QString& lines)
    {
        QStringList rows;
        for (const QJsonValue passage : typed(arguments + " --json", lines).json()["passages"].toArray()) {
            if (!passage["row"].toString().isEmpty())
                rows << passage["step"].toString() + passage["row"].toString();
        }
        return rows.join(u' ');
    }

private slots:
    void aListTakesOneLine_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("rows");
        QTest::newRow("the first that is true") << "2;" << "1b 4c";
        QTest::newRow("none") << "0;" << "1b 4e";
        QTest::newRow("the top line") << "n;n;y;" << "1b 4d";
        QTest::newRow("a line keeps its number") << "n;3;" << "1b 4d";
        QTest::newRow("a wrong line changes nothing") << "7;;perhaps;1;" << "1b 4b";
        QTest::newRow("one undo takes it all back") << "3;:undo;1;" << "1b 4b";
    }

    void aListTakesOneLine()
    {
        QFETCH(const QString, lines);
        QTEST(rowsAfter("fort-defence --flow legionnaire", lines), "rows");
    }

    void aListShowsEveryLine()
    {
        const QString out = typed("fort-defence --flow legionnaire", "").out;
        for (const char* line :
             {"1. He can shoot an enemy who threatens him", "3. An enemy leader is in range", "0. None"})
            QVERIFY2(out.contains(line), qPrintable(out));
    }

    void aTotalStandsForTheDice() { QCOMPARE(rowsAfter("frontier-patrol --flow event", "=13;=8;"), "1a 2e"); }

    void aGraveChoiceHasToBeConfirmed()
    {
        const auto isOver = [](const char* lines) {
            return runClockmaker({"play", "example:fort-defence", "--flow", "break-off", "--set",
                                  "break_off=your word", "--json"},
                                 lines)
                .json()["over"]
                .toBool();
        };
        QVERIFY(!isOver("2\n2\n"));
        QVERIFY(!isOver("n\n\n"));
        QVERIFY(isOver("2\ny\n"));
    }

    void aWaitingTrailKeepsItsOrderAndItsLetter()
    {
        const QString out = typed("paragraph-battle", "2;5;;c;").out;
        QVERIFY2(out.section("Move 2", 1).contains("His centre advances on yours."), qPrintable(out));
        QVERIFY2(out.contains("[12] Centre attack"), qPrintable(out));
    }

    void anActionIsTakenWhileSomethingIsAsked()
    {
        const QString out = typed("fort-defence", ":actions;a1;9;4;").out;
        for (const char* words :
             {"a1. A legionnaire is hit", "“9” is not on offer.", "Pvt. Dirk is wounded."})
            QVERIFY2(out.contains(QString::fromUtf8(words)), qPrintable(out));
    }

    void enterBeginsATurnInWhichNothingIsDue()
    {
        QCOMPARE(typed("pitfalls --json", ";;").json()["turn"].toInt(), 3);
    }

    void theLoopsPlaceIsGivenOnce() { QCOMPARE(typed("air-defence", "n;").out.count("1 of 5"), 1); }

    void aFlowThatHasEndedIsRunAgainButNotByEnter()
    {
        QCOMPARE(rowsAfter("first-steps --flow war-on-one-die", "6;;;0;1;"), "1b 1a");
    }
};

CLOCKMAKER_TEST(TypedPlayTest)
#include "typed_play_test.moc"
