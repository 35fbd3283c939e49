#include "core/game/passes.h"
#include "core/game/snapshot/snapshot.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

game::Game gameOfFlak(const QString& shells = "2")
{
    return gameOf(designFromText(QString(R"(
variables: [{name: guns, value: 2, hidden: yes}, {name: holes}]
flows:
  - name: main
    steps:
      - {step: 1, title: Three belts of flak, kind: each, times: 3, do: 2, rows: [{label: Through}], end: yes}
      - {step: 2, title: Flak, go: 3}
      - {step: 3, title: Each shell, kind: each, times: %1, do: 4, end: yes}
      - {step: 4, title: Where, effects: [{run: wings, times: 2}, {add: 1, to: holes}], end: yes}
  - name: wings
    steps: [{step: 1, title: Damage, kind: roll, dice: d6, rows: [{faces: 1-6, label: Holes}], end: yes}]
)")
                                     .arg(shells)));
}

QString placeAsked(const game::Position& position)
{
    return game::loopPlace(position, position.state().frames[position.request.frame]);
}

QString placeAfterRestoring(const game::Game& game, const QByteArray& stored)
{
    const std::optional<game::Snapshot> snapshot = game::Snapshot::read(stored);
    if (!snapshot)
        return "unreadable";
    game::Position position = snapshot->restore(game.position().compiled, 0).position;
    position.request = position.machine.run();
    return placeAsked(position);
}

} // namespace

class LoopPlaceTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsSayHowFarTheyHaveGot()
    {
        game::Game game = gameOfFlak();
        QCOMPARE(placeAsked(game.position()), "Flak 1 of 3 › shell 1 of 2 › Wings 1 of 2");
        QCOMPARE(say(game, {"1", "1", "1"}), "");
        const game::EntryId third = game.record().head;
        QCOMPARE(placeAsked(game.position()), "Flak 1 of 3 › shell 2 of 2 › Wings 2 of 2");
        QCOMPARE(say(game, {"1"}), "");
        QCOMPARE(game.narrator().story().last().loopPlace, "Flak 2 of 3 › shell 1 of 2 › Wings 1 of 2");
        game.goTo(third);
        QCOMPARE(placeAsked(game.position()), "Flak 1 of 3 › shell 2 of 2 › Wings 2 of 2");
    }

    void aSnapshotKeepsTheCountsAndAnOlderOneGuessesNone()
    {
        game::Game game = gameOfFlak();
        QCOMPARE(say(game, {"1", "1", "1", "1", "1"}), "");
        const QByteArray stored = game::takeSnapshot(game.position());
        QCOMPARE(placeAfterRestoring(game, stored), "Flak 2 of 3 › shell 1 of 2 › Wings 2 of 2");
        QJsonObject older = QJsonDocument::fromJson(qUncompress(stored)).object();
        older.remove("passes");
        QCOMPARE(placeAfterRestoring(game, qCompress(QJsonDocument(older).toJson())), "");
    }

    void aHiddenCountIsLeftOut()
    {
        QCOMPARE(placeAsked(gameOfFlak("guns + 1").position()), "Flak 1 of 3 › Wings 1 of 2");
    }

    void whatACallerDoesNextComesAfterTheFlowThatItRan()
    {
        game::Game game = gameOfFlak("1");
        QCOMPARE(say(game, {"1", "1", "1", "1", "1", "1"}), "");
        QStringList told;
        for (const game::Passage& passage : game.narrator().story().last(5))
            told << game::dotted({passage.headline(), passage.summary()});
        QCOMPARE(told, QStringList({"Where", "Holes · Rolled 1", "Holes · Rolled 1", "Where · Holes 2 → 3",
                                    "Through"}));
    }

    void aYesOrNoChangesInWords()
    {
        const game::Game game = gameOf(designFromText(R"(
sheets:
  - name: men
    columns: [{name: wounded, type: yes/no}, {name: loaded, type: yes/no, value: yes}, {name: acted, title: Has acted, type: yes/no}]
    records: [{name: Dirk}, {name: Arn}]
flows:
  - name: main
    steps:
      - {step: 1, bookkeeping: yes, effects: [{set: acted, to: no, for each: men}], go: 2}
      - {step: 2, kind: each, among: men, do: 3, end: yes}
      - {step: 3, effects: [{set: acted, to: yes}, {set: wounded, to: yes}, {set: loaded, to: no}], end: yes}
)"));
        QCOMPARE(game.narrator().story().last().loopPlace, "Arn, 2 of 2");
        QCOMPARE(game.narrator().story().last().summary(), "now wounded · no longer loaded");
    }
};

CLOCKMAKER_TEST(LoopPlaceTest)

#include "loop_place_test.moc"
