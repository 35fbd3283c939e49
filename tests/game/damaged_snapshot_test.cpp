#include "core/engine/assumed_answer.h"
#include "core/formats/text_form/examples.h"
#include "core/game/autoplay.h"
#include "core/game/snapshot/snapshot.h"
#include "core/game/snapshot/soundness.h"
#include "core/game/trails.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace clockmaker;
using namespace clockmaker::testing;

class DamagedSnapshotTest : public QObject {
    Q_OBJECT

    static bool stepOn(game::Game& game)
    {
        return !game::Autoplay(game::Autoplay::Reach::Step, {.all = true}).advance(game);
    }

    /// Changes, drops or adds one value somewhere inside.
    static QJsonValue mutated(const QJsonValue& json, QRandomGenerator& random)
    {
        if (QJsonObject object = json.toObject(); !object.isEmpty()) {
            const QString key = object.keys().at(random.bounded(object.size()));
            object.insert(key, mutated(object.value(key), random));
            return object;
        }
        const QJsonArray odd{-2, -1, 0, 1, 3, 40, 100'000, qint64{1} << 62, QJsonValue(), json.toInt() + 1};
        const QJsonValue value = odd.at(random.bounded(odd.size()));
        if (!json.isArray())
            return value;
        QJsonArray array = json.toArray();
        const qsizetype index = random.bounded(array.size() + 1);
        if (index == array.size())
            array << value;
        else if (random.bounded(8) == 0)
            array.removeAt(index);
        else
            array.replace(index, mutated(array.at(index), random));
        return array;
    }

    static QByteArray damaged(const QByteArray& snapshot, QRandomGenerator& random)
    {
        QJsonObject root = QJsonDocument::fromJson(qUncompress(snapshot)).object();
        if (random.bounded(4) == 0)
            root = mutated(root, random).toObject();
        else
            root.insert("frames", mutated(root.value("frames"), random));
        if (random.bounded(4) == 0)
            root.remove("program");
        return qCompress(QJsonDocument(root).toJson(QJsonDocument::Compact), 1);
    }

    /// A game at a question, with a record on its working stack, candidates and a remembered answer.
    static game::Game midPick()
    {
        game::Game game = gameOf(designFromText(R"(
sheets: [{name: men, columns: [{name: rank}], records: [{name: Arn}, {name: Bo}, {name: Cy}]}]
questions: [{name: seen, parameters: [{name: man, type: men}]}]
flows:
  - name: main
    steps: [{step: 1, kind: pick, among: men, where: seen(it) and rank = 0, end: yes}]
)"));
        say(game, {"yes"});
        return game;
    }

private slots:
    void everyMomentOfPlayIsSound_data()
    {
        QTest::addColumn<QString>("example");
        for (const QString& name : exampleNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    void everyMomentOfPlayIsSound()
    {
        QFETCH(QString, example);
        game::Game game = gameOf(exampleDesign(example), 3);
        QVERIFY(game::isSound(game.position()));
        for (int answers = 0; answers < 300 && stepOn(game); ++answers)
            QVERIFY2(game::isSound(game.position()), qPrintable(QString::number(answers)));
    }

    void aFrameThatPointsOutsideTheGameIsUnsound()
    {
        using engine::Frame;
        const game::Game game = midPick();
        QVERIFY(game::isSound(game.position()));
        const QList<void (*)(Frame&)> harms{
            [](Frame& frame) { frame.values.pop_back(); },
            [](Frame& frame) { frame.values.at(Frame::FirstParameter + 1) = 3; },
            [](Frame& frame) { frame.candidates.at(0).record = 3; },
            [](Frame& frame) { frame.answers.at(1) = 1000; },
            [](Frame& frame) { frame.answers.pop_back(); },
            [](Frame& frame) { frame.status = Frame::Status::Waiting; },
            [](Frame& frame) { frame.next = 0; },
        };
        for (qsizetype index = 0; index < harms.size(); ++index) {
            game::Position position = game.position();
            harms[index](
                position.machine.state().frames.at(static_cast<std::size_t>(position.request.frame)));
            QVERIFY2(!game::isSound(position), qPrintable(QString::number(index)));
        }
    }

    void aGameIsReplayedPastAnUnsoundSnapshot()
    {
        game::Game game = midPick();
        game::Position harmed = game.position();
        harmed.machine.state().frames.back().candidates.push_back({1'000'000'000, 0});
        QCOMPARE(say(game, {"yes"}), "");
        game::GameRecord record = game.record();
        record.entries.last().snapshot = game::takeSnapshot(harmed);
        const Result<game::Game> opened = game::Game::open(record);
        QCOMPARE(opened->lostEntries(), 0);
        QVERIFY(opened->position().state() == game.position().state());
    }

    void whatPassesForSoundPlaysOn_data() { everyMomentOfPlayIsSound_data(); }
    void whatPassesForSoundPlaysOn()
    {
        QFETCH(QString, example);
        QRandomGenerator random(1);
        game::Game game = gameOf(exampleDesign(example), 4);
        for (int answers = 0; answers < 25 && stepOn(game); ++answers) {
            const QByteArray whole = game::takeSnapshot(game.position());
            for (int trial = 0; trial < 8; ++trial) {
                const auto snapshot = game::Snapshot::read(damaged(whole, random));
                QVERIFY(snapshot);
                game::Position position = snapshot->restore(game.position().compiled, 0).position;
                if (!game::isSound(position))
                    continue;
                dice::Generator dice(1, 1);
                for (int more = 0; more < 4; ++more) {
                    position.request = position.machine.run();
                    QVERIFY(game::trailsOf(position).size() <= std::ssize(position.state().frames));
                    if (position.request.wantsAnswer())
                        position.machine.answer(engine::assumedAnswer(position.request, dice));
                    else
                        position.machine.nextTurn();
                }
            }
        }
    }
};

CLOCKMAKER_TEST(DamagedSnapshotTest)
#include "damaged_snapshot_test.moc"
