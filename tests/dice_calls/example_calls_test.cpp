#include "core/formats/text_form/examples.h"
#include "core/game/scene/scene_of.h"
#include "core/model/lookup.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace clockmaker;
using namespace clockmaker::testing;

class ExampleCallsTest : public QObject {
    Q_OBJECT

    /// Calls `visit` for the first few requests from each place, as the program plays some seeded games.
    static void forEachCall(const QString& example,
                            const std::function<void(const game::Position&, const scene::DiceCall&)>& visit)
    {
        const Design design = exampleDesign(example);
        QMap<engine::Site, int> visits;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            game::Game game = gameOf(design, seed);
            game::Autoplay autoplay(game::Autoplay::Reach::Game, {.all = true});
            for (int entry = 0; entry < 700; ++entry) {
                const engine::Request& request = game.position().request;
                if (request.kind <= engine::Request::Kind::Chance && ++visits[request.site] <= 3) {
                    if (const std::optional<scene::DiceCall> call = game::sceneOf(game).card.dice)
                        visit(game.position(), *call);
                }
                if (autoplay.advance(game))
                    break;
            }
        }
    }

    static QString allWordsOf(const scene::DiceCall& call)
    {
        std::string words = call.call + " / " + call.modifiers + " / " + call.text;
        for (const scene::RollRow& row : call.rows)
            words += " / " + row.faces + ' ' + row.caption;
        return QString::fromStdString(words);
    }

private slots:
    void everyThrowIsExplainedInPlainWords_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : exampleNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    void everyThrowIsExplainedInPlainWords()
    {
        QFETCH(const QString, name);
        const QRegularExpression raw(R"([\[\]{}<>=_*→]|\bd\d|\bnone\b|None found|so far)");
        QStringList faults;
        forEachCall(name, [&](const game::Position& position, const scene::DiceCall& call) {
            const Place& place = position.requestSite().place;
            const Step* step = findStep(position.design(), place.flow, place.step);
            const QString words = allWordsOf(call);
            const bool isHeaded =
                step && !(step->title.isEmpty() && step->text.isEmpty()) && !call.rows.empty();
            const bool saysMore =
                call.call.find(call.name) != std::string::npos && !call.call.ends_with(call.name);
            const bool lacksCaption =
                std::ranges::any_of(call.rows, &std::string::empty, &scene::RollRow::caption);
            if (words.contains(raw) || call.call.find('(') != std::string::npos || lacksCaption ||
                !(isHeaded || saysMore))
                faults << describePlace(position.design(), place) + ": " + words;
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aBattleNamesItsCommandersAndTroops()
    {
        const QRegularExpression melee(R"(^(Duke|Lord|General) [^:]+'s \w+ \w+: \d*D10, hitting on 1–2$)");
        const QRegularExpression commander("(Duke of|Lord|General) |'s ");
        int melees = 0;
        QStringList nameless;
        forEachCall("hit-sheets", [&](const game::Position& position, const scene::DiceCall& call) {
            const QString words = QString::fromStdString(call.call);
            melees += words.contains(melee) ? 1 : 0;
            if (!words.contains(commander) && !words.contains("Reaction Points"))
                nameless << describePlace(position.design(), position.requestSite().place) + ": " + words;
        });
        QCOMPARE(melees, 6);
        QCOMPARE(nameless, QStringList());
    }
};

CLOCKMAKER_TEST(ExampleCallsTest)
#include "example_calls_test.moc"
