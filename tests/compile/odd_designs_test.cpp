#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto twoMen = "sheets: [{name: men, columns: [{name: size}], records: [{size: 3}, {size: 4}]}]\n";

Design withSteps(const QString& data, const QString& steps)
{
    return designFromText(data + "\nflows: [{name: f, steps: [" + steps + "]}]");
}

/// Formulas f1 to f22, each of which is `pattern` with the one before it for every @.
QString formulaChain(const QString& pattern)
{
    QString text = "formulas:\n";
    for (int level = 1; level <= 22; ++level)
        text += QString("  - {name: f%1, value: '%2'}\n")
                    .arg(QString::number(level),
                         QString(pattern).replace(u'@', u'f' + QString::number(level - 1)));
    return text;
}

} // namespace

class OddDesignsTest : public QObject {
    Q_OBJECT

private slots:
    void aValueOfALostTypePausesTheTrail_data()
    {
        QTest::addColumn<QString>("declaration");
        QTest::newRow("variable") << "variables: [{name: v, type: gone}, {name: man, type: men}]";
        QTest::newRow("question")
            << "variables: [{name: man, type: men}]\nquestions: [{name: v, type: gone}]";
    }

    void aValueOfALostTypePausesTheTrail()
    {
        QFETCH(QString, declaration);
        ScriptedPlay play(
            withSteps(twoMen + declaration, "{step: 1, effects: [{set: man, to: v}], end: yes}"));
        QCOMPARE(play.compiled().problems.size(), 1);
        play.start("f");
        QCOMPARE(play.play(), "F, step 1: “v” is one of a list, sheet or deck that does not exist.");
    }

    void anEmptyValueIsNotARecordWithNoName()
    {
        ScriptedPlay play(withSteps(twoMen, "{step: 1, effects: [{remove record: ''}], end: yes}"));
        play.start("f");
        QCOMPARE(play.play(), "F, step 1: A value is missing.");
        QCOMPARE(play.value("count(men)"), "2");
    }

    void aValueComesBeforeASheetOfItsName()
    {
        ScriptedPlay play(designFromText(twoMen + QString("variables: [{name: men, value: 7}]")));
        QCOMPARE(play.value("max(men, 0)"), "7");
        QCOMPARE(play.value("max(it in men, size)"), "4");
    }

    void aDefaultStaysANumberThatCanBeWorkedWith()
    {
        Design design = designFromText("variables: [{name: v}]");
        design.variables[0].most = std::numeric_limits<std::int64_t>::min() + 1;
        QCOMPARE(ScriptedPlay(design).value("v"), "-1000000000000000");
    }

    void oddsThatWouldBeIgnoredAreReported()
    {
        const ScriptedPlay play(designFromText(
            "questions: [{name: a, odds: {yes: 3, no: 1}}, {name: b, type: number, least: 2, most: 1}]"));
        QCOMPARE(play.compiled().problems.size(), 2);
        QVERIFY(play.problems().contains("Give the “chance” of yes"));
        QVERIFY(play.problems().contains("ends below its start"));
    }

    void whatWouldExhaustTheStackOrMemoryIsRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString chain = QString("+1").repeated(150);
        QTest::newRow("chains in brackets")
            << "formulas: [{name: f, value: '((1" + chain + ")" + chain + ")'}]"
            << "200 parts inside one another";
        QTest::newRow("deep formulas in one another")
            << twoMen + QString("variables: [{name: f0, type: yes/no}]\n") +
                   formulaChain(QString("any(men where ").repeated(90) + "@" + QString(")").repeated(90))
            << "Too many formulas";
        QTest::newRow("a wide question in formulas that multiply")
            << "questions: [{name: f0, type: number, least: 0, most: 200}]\n" + formulaChain("@ + @")
            << "Too many formulas";
        QString columns;
        for (int column = 0; column < 200; ++column)
            columns += QString("{name: c%1},").arg(column);
        QTest::newRow("wide pairs") << "sheets: [{name: a, records: [" + QString("{},").repeated(300) +
                                           "]}, {name: b, kind: directed, of: a, columns: [" + columns + "]}]"
                                    << "cells in all";
    }

    void whatWouldExhaustTheStackOrMemoryIsRefused()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        QVERIFY(ScriptedPlay(designFromText(text)).problems().contains(cause));
    }

    void diceThatBecomeAHiddenValueAreSecret_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("in a text") << "{step: 1, text: '{plan = d6}'}";
        QTest::newRow("of a Roll") << "{step: 1, kind: roll, dice: d6, as: plan, rows: [{faces: 1-6}]}";
    }

    void diceThatBecomeAHiddenValueAreSecret()
    {
        QFETCH(QString, step);
        ScriptedPlay play(withSteps("variables: [{name: plan, hidden: yes}]", step));
        play.start("f");
        QVERIFY(play.compiled().site(play.machine().run().site).secret);
        QCOMPARE(play.play({.dice = {4}}), "");
        QCOMPARE(play.value("plan"), "4");
    }

    void aQuestionIsPutInFullAndTheReasonStaysConcealed_data()
    {
        QTest::addColumn<QString>("secret");
        QTest::newRow("after a hidden value") << "no";
        QTest::newRow("in a secret step") << "yes";
    }

    void aQuestionIsPutInFullAndTheReasonStaysConcealed()
    {
        QFETCH(QString, secret);
        ScriptedPlay play(withSteps(
            "variables: [{name: plan, hidden: yes}]\nquestions: [{name: q, text: 'Is {turn} late?'}]",
            "{step: 1, kind: check, secret: " + secret + ", rows: [{when: plan = 0 and q}]}"));
        play.start("f");
        QCOMPARE(play.play(), "");
        QList<SiteInfo::Kind> told;
        for (const engine::Note& note : play.notes) {
            if (const SiteInfo& site = play.compiled().site(note.site); !note.concealed && !site.secret)
                told << site.kind;
        }
        QVERIFY(told.contains(SiteInfo::Kind::Shown));
        QVERIFY(!told.contains(SiteInfo::Kind::Tested));
    }
};

CLOCKMAKER_TEST(OddDesignsTest)
#include "odd_designs_test.moc"
