#include "tests/import/imported.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;
using importing::Remark;

namespace {

QStringList labelsOfRows(const QByteArray& text)
{
    const Design design = importOfBytes(text)->design;
    QStringList labels;
    for (const Row& row : design.flows[0].steps[0].rows)
        labels << row.label;
    return labels;
}

} // namespace

/// What a source leaves unsaid, and where its words go.
class GuessesTest : public QObject {
    Q_OBJECT

private slots:
    void whatFollowsAFailedConditionCanBeCorrected()
    {
        const QByteArray text = "1. Is he near? If yes, go to 3.\n2. Advance. Go to 1.\n3. Fire. The end.\n";
        const auto corrected = [&text](const char* interpretation) {
            return outlineOf(importOfBytes(text, {.corrections = {{"1:1:otherwise", interpretation}}}))
                .section(u'\n', 0, 0);
        };
        QCOMPARE(importOfBytes(text)->remarks.value(1).value, "next");
        QCOMPARE(corrected("next"), "1 choose: >3 | >2");
        QCOMPARE(corrected("end"), "1 choose: >3 |");
        QCOMPARE(corrected("always"), "1 say: >3");
    }

    void choicesAreLabelledByTheirOwnWords()
    {
        const QByteArray rest = "\n\n2. A hill.\n\n3. A bog.\n";
        QCOMPARE(labelsOfRows("1. A fork.\n- To go north turn to 2\n- To go west turn to 3" + rest),
                 (QStringList{"To go north", "To go west"}));
        QCOMPARE(labelsOfRows("1. Climb (turn to 2) or wade (turn to 3)?" + rest),
                 (QStringList{"Climb", "Wade"}));
        QCOMPARE(labelsOfRows("1. If he is near, fire. Otherwise go to 2." + rest),
                 (QStringList{"If he is near, fire", "Otherwise"}));
    }

    void theLastRowKeepsTheLineUnderItsTitle()
    {
        const Design design =
            importOfBytes("d3\n\n1) Haste\nOne unit advances.\n\n2) Doubt\nOne unit halts.\n\n"
                          "3) Mud\nAll ground is rough.\n")
                ->design;
        const Row last = design.flows[0].steps[0].rows.last();
        QCOMPARE(last.label, "Mud");
        QCOMPARE(last.text.text, "Mud\nAll ground is rough.");
    }

    void rowsBeyondTheDiceAskForAModifier()
    {
        const QByteArray text = "d10,Morale\n0,Rout\n1-5,Hold\n6-10,Advance\n11,Charge\n";
        const auto import = importOfBytes(text);
        QCOMPARE(remarksOf(*import, Remark::Kind::Fault), QStringList());
        for (const auto& [modifier, row] : {std::pair("-3", "1a"), {"0", "1b"}, {"9", "1d"}}) {
            ScriptedPlay play(import->design);
            play.start(import->design.flows[0].name);
            QCOMPARE(play.play({.dice = {3}, .answers = {{"modifier", modifier}}}), "");
            QCOMPARE(play.path, QStringList{row});
        }
        const auto plain = importOfBytes(text, {.corrections = {{"1:1:modifier", "none"}}});
        QVERIFY(plain->design.questions.isEmpty());
    }

    void headingsNameTablesAndNotesStayWithTheirOwn()
    {
        const auto import =
            importOfBytes("---\ntags: [solo]\n---\n# Frontier\n\n## Reaction\n\n*See page 9*\n\n"
                          "d6 | Mood\n-|-\n1-3 | Sour\n4-6 | Glad\n\n- Reroll for friends.\n\n"
                          "## Weather\n\n- Roll at dawn\n\nd6 | Sky\n-|-\n1-3 | Rain\n4-6 | Sun\n");
        const Design& design = import->design;
        QCOMPARE(design.title, "Frontier");
        QCOMPARE(displayName(design.flows[0]), "Reaction");
        QVERIFY(design.flows[0].note.endsWith("See page 9\n- Reroll for friends."));
        QCOMPARE(displayName(design.flows[1]), "Weather");
        QCOMPARE(design.flows[1].note, "- Roll at dawn");
        QCOMPARE(remarksOf(*import, Remark::Kind::Dropped).size(), 1);
    }

    void aModifierIsAskedOnlyWhereOneIsMeant()
    {
        for (const char* above : {"Weapon modifications", "No modifiers apply."})
            QVERIFY(importOfBytes(above + QByteArray("\n\nd4 | Gun\n-|-\n1-3 | Old\n4 | New\n"))
                        ->design.questions.isEmpty());
    }

    void aResultsCodeIsNoDie()
    {
        for (const char* text : {"d6,Result\n1-3,AE\n4-6,D2\n", "d6,1:1,2:1\n1-3,AE,AE\n4-6,AE,D2\n"})
            QCOMPARE(importOfBytes(text)->design.flows[0].steps[0].rows.last().text.text, "D2");
        QCOMPARE(importOfBytes("d6,Wolves\n1-3,D3\n4-6,D6\n")->design.flows[0].steps[0].rows.last().text.text,
                 "{d6}");
    }

    void recordsAreNamedByTheColumnThatTellsThemApart()
    {
        const Sheet sheet =
            importOfBytes("Army,Unit,Cost\nRome,Velites,3\nRome,Triarii,8\n")->design.sheets[0];
        QCOMPARE(sheet.records.last().name, "Triarii");
        QVERIFY(sheet.note.contains("“Unit”"));
    }

    void allThrowsOfTwoDiceAreOneTable()
    {
        QByteArray text = "d6,d6,Find\n";
        for (int roll = 0; roll < 36; ++roll)
            text += QString("%1,%2,Find %3\n").arg((roll / 6) + 1).arg((roll % 6) + 1).arg(roll).toUtf8();
        QVERIFY(outlineOf(importOfBytes(text)).startsWith("1 d66: 11 | 12 | 13 | 14 | 15 | 16 | 21"));
    }

    void aListOfPrioritiesAsksFromTheTop()
    {
        const Design design = importOfBytes("1. Is he routing? — Flee.\n2. If a foe is near, charge.\n"
                                            "3. Is he hidden? +1 to fire.\n4. Otherwise advance.\n")
                                  ->design;
        QStringList rows;
        for (const Row& row : design.flows[0].steps[0].rows)
            rows << row.when.text + u':' + row.text.text;
        QCOMPARE(rows, (QStringList{"is_he_routing:Flee.", "a_foe_is_near:If a foe is near, charge.",
                                    "is_he_hidden:+1 to fire.", ":Otherwise advance."}));
    }

    void aPassageDoesNotListTheLinksThatItsRowsOffer()
    {
        const Design design =
            importOfBytes(":: Start\n!!Dusk\nThe //old// [[door->End]] of http://a//b//.\n\n* [[Wait->End]]\n"
                          "(link: 'Run')[(go-to: 'End')]\n:: End\nDone\n")
                ->design;
        QCOMPARE(design.flows[0].steps[0].text.text, "Dusk\nThe old door of http://a//b//.");
        QCOMPARE(design.flows[0].steps[0].rows.size(), 3);
    }

    void macrosAndQuotedLinksAreLeftAsWritten()
    {
        const auto import = importOfBytes(":: Start\n<<set $u to 'a //b// c'>> `[[Shown]]`\n"
                                          "{reveal link: 'Look', passage: 'End'}\n:: End\nDone\n");
        QCOMPARE(outlineOf(import), "Start choose: >End\nEnd say:");
        QCOMPARE(import->design.flows[0].steps[0].text.text, "<<set $u to 'a //b// c'>> `[[Shown]]`");
    }

    void aDieThatFoundryTellsYouToRollKeepsItsName()
    {
        const Design design =
            importOfBytes(
                QByteArray("{'name': 'Daze', 'results': ['Roll a [[/r d8]] to move']}").replace('\'', '"'))
                ->design;
        QCOMPARE(design.flows[0].steps[0].rows[0].text.text, "Roll a d8 ({d8}) to move");
    }
};

CLOCKMAKER_TEST(GuessesTest)
#include "guesses_test.moc"
