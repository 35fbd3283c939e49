#include "core/model/lookup.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QSet>

using namespace clockmaker;
using namespace clockmaker::testing;

class ParagraphBattleTest : public QObject {
    Q_OBJECT

private slots:
    void hasThePublishedLinks()
    {
        const Design design = exampleDesign("paragraph-battle");
        const Flow& battle = *findByName(design.flows, "battle");
        QSet<QString> links;
        for (const Step& step : battle.steps) {
            forEachJump(step, [&](const Jump& jump) {
                const QString to = targetLabel(battle, jump.to);
                if (!to.endsWith(u'x'))
                    links << QString(step.label).remove(u'x') + u'>' + to;
            });
        }
        QCOMPARE(links.size(), 45);
    }

    void forksIntoTrailsThatWaitForTheirOwnEvents()
    {
        ScriptedPlay play(exampleDesign("paragraph-battle"));
        play.start("battle");
        QCOMPARE(play.play({.dice = {1, 5, 1, 2, 1},
                            .choices = {"critical-point", "break", "Fall back", "A flank march"}}),
                 "");
        QCOMPARE(play.path.join(u' '), "1a 15b 12a commit-reserve:1c 3e 18c 15a");
        QCOMPARE(play.machine().state().frames.size(), 2);

        QVERIFY(!play.machine().reportEvent(engine::TrailId{2}, 1));
        QVERIFY(play.machine().reportEvent(engine::TrailId{2}, 0));
        QCOMPARE(play.play({.dice = {4}}), "");
        QCOMPARE(play.path.mid(7).join(u' '), "8b withdraw-half:1a");
        QCOMPARE(play.value("enemy_reserve"), "2");
    }

    void aFlankMarchWithNoBreakTimesOutAfterFiveMoves()
    {
        ScriptedPlay play(exampleDesign("paragraph-battle"));
        play.start("battle");
        QCOMPARE(play.play({.dice = {1, 0, 6, 5}, .choices = QStringList(4, "move")}), "");
        QVERIFY(play.play({.choices = {"move"}}).contains("step 1."));
    }
};

CLOCKMAKER_TEST(ParagraphBattleTest)
#include "paragraph_battle_test.moc"
