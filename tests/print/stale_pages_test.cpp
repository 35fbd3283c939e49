#include "core/storage/file_writing.h"
#include "tests/print/printed.h"
#include "tests/support/command_run.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class StalePagesTest : public QObject {
    Q_OBJECT

    static constexpr const char* patrol = R"(
settings: [{name: ambush, value: 7771, hidden: yes}, {name: reach, value: 12}]
variables: [{name: range, value: 3}, {name: nerve}]
flows:
  - name: patrol
    steps:
      - step: 1
        kind: check
        rows:
          - {when: range <= reach, label: Fire, paper: {if: Twelve inches}}
          - {when: nerve > ambush, label: Rest, paper: {if: "Steadier than {reach}"}}
          - {label: Walk}
        go: 2
      - {step: 2, text: Traitor, effects: [{add: ambush, to: range}], paper: {leave out: yes}, go: 3}
      - {step: 3, text: Done, end: yes}
  - {name: other, steps: [{step: 1, text: Wait, end: yes}]}
)";

    static print::Booklet pagesOfGame(const Design& present, const Design& played)
    {
        return print::compose(
                   {present, {.filling = PrintSettings::Filling::Game}, gameOf(played, 1).position()})
            .value_or(print::Booklet());
    }

private slots:
    void aGameKeepsTheWordsOfRulesThatReadAHiddenSetting()
    {
        const Design design = designFromText(patrol);
        const print::Booklet pages = pagesOfGame(design, design);
        const QString words = wordsIn(pages);
        QVERIFY2(words.contains("Steadier") && !words.contains("Traitor") && !words.contains("7771"),
                 qPrintable(words));
        QCOMPARE(pages.remarks, QStringList());
    }

    void aRemarkCountsTheStaleWordsThatArePrinted()
    {
        const Design fresh = designFromText(patrol);
        QCOMPARE(bookletOf(fresh).remarks, QStringList());
        Design design = fresh;
        design.settings[1].value = {"8"};
        QVERIFY(bookletOf(design).remarks.join(u' ').contains("stale: 1. Run the checker"));
        QVERIFY(pagesOfGame(design, design).remarks.join(u' ').contains("stale: 1."));
        QCOMPARE(pagesOfGame(design, fresh).remarks, QStringList());
        QCOMPARE(bookletOf(design, {.flow = {"other"}}).remarks, QStringList());
        QCOMPARE(bookletOf(design, {.aids = {PrintSettings::Aid::Book}}).remarks, QStringList());
    }

    void wordsForAnotherValueGiveWayToGeneratedOnes()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("patrol.yaml");
        const QString pdf = folder.filePath("patrol.pdf");
        QVERIFY(!writeFileBytes(file, QByteArray("clockmaker: 2") + patrol));
        const CommandRun run = runClockmaker({"print", file, "-o", pdf, "--set", "reach=8"});
        QCOMPARE(run.status, ExitStatus::Done);
        QVERIFY(!run.out.contains("stale"));
        const QString words = poppler("pdftotext", {"-raw", pdf, "-"});
        QVERIFY2(!words.contains("Twelve") && squeezed(words).contains("Steadierthan8"), qPrintable(words));
    }
};

CLOCKMAKER_TEST(StalePagesTest)
#include "stale_pages_test.moc"
