#include "core/dice/generator.h"
#include "core/edits/rename.h"
#include "tests/support/reloading_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <array>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr int spaceCount = 7;
constexpr int noWay = 1'000'000;
using Matrix = std::array<std::array<int, spaceCount>, spaceCount>;

/// The survey changes a cost, a space and the limit between its rounds, all without a request.
constexpr auto surveyedMap = R"(
variables: [{name: limit, value: 4}]
sheets:
  - {name: spaces, columns: [{name: held, type: yes/no}], records: [%1]}
  - {name: roads, kind: links, of: spaces, %3columns: [{name: miles}], records: [%2]}
  - {name: log, columns: [{name: far}, {name: next, type: spaces}]}
flows:
  - name: survey
    parameters: [{name: seized, type: spaces}, {name: lost, type: spaces}]
    steps:
      - step: 1
        kind: say
        effects:
          - {run: all}
          - {add: 1, to: miles, for each: roads, where: miles = 1}
          - {run: all}
          - {set: seized.held, to: not seized.held}
          - {run: all}
          - {add: -1, to: limit}
          - {run: all}
          - {remove record: lost}
          - {run: all}
  - name: all
    steps:
      - {step: 1, kind: each, among: spaces, as: a, do: 2}
      - {step: 2, kind: each, among: spaces, as: b, do: 3}
      - step: 3
        kind: say
        effects:
          - add record: log
            values:
              far: distance(roads where miles <= limit and not space.held, a, b)
              next: toward(roads where miles <= limit and not space.held, a, b)
)";

struct RandomMap {
    explicit RandomMap(std::uint64_t seed) : hasCosts(seed % 3 != 0)
    {
        dice::Generator random(seed);
        for (int a = 0; a < spaceCount; ++a) {
            held[a] = random.below(5) == 0;
            miles[a][a] = noWay;
            for (int b = 0; b < a; ++b)
                miles[a][b] = miles[b][a] =
                    random.below(2) == 0 ? noWay : 1 + static_cast<int>(random.below(5));
        }
    }

    Design design() const
    {
        QStringList spaces;
        QStringList links;
        for (int a = 0; a < spaceCount; ++a) {
            spaces << QString("{name: S%1, held: %2}").arg(a).arg(held[a] ? "yes" : "no");
            for (int b = 0; b < a; ++b) {
                if (miles[a][b] != noWay)
                    links << QString("{first: S%1, second: S%2, miles: %3}").arg(a).arg(b).arg(miles[a][b]);
            }
        }
        return designFromText(
            QString(surveyedMap).arg(spaces.join(", "), links.join(", "), hasCosts ? "cost: miles, " : ""));
    }

    int cost(int a, int b) const
    {
        if (miles[a][b] > limit || a == lost || b == lost)
            return noWay;
        return hasCosts ? miles[a][b] : 1;
    }

    /// Floyd–Warshall, with only the spaces that are not held in between.
    Matrix distances() const
    {
        Matrix least{};
        for (int a = 0; a < spaceCount; ++a) {
            for (int b = 0; b < spaceCount; ++b)
                least[a][b] = a == b ? 0 : cost(a, b);
        }
        for (int via = 0; via < spaceCount; ++via) {
            for (int a = 0; a < spaceCount && !held[via]; ++a) {
                for (int b = 0; b < spaceCount; ++b)
                    least[a][b] = std::min(least[a][b], least[a][via] + least[via][b]);
            }
        }
        return least;
    }

    engine::Value toward(const Matrix& least, int a, int b) const
    {
        for (int next = 0; next < spaceCount && a != b; ++next) {
            if ((next == b || !held[next]) && cost(a, next) + least[next][b] == least[a][b])
                return next;
        }
        return a;
    }

    void survey(QList<engine::Value>& log) const
    {
        const Matrix least = distances();
        for (int a = 0; a < spaceCount; ++a) {
            for (int b = 0; b < spaceCount; ++b) {
                if (a == lost || b == lost)
                    continue;
                if (least[a][b] == noWay)
                    log << engine::none << engine::none;
                else
                    log << least[a][b] << toward(least, a, b);
            }
        }
    }

    bool hasCosts;
    Matrix miles{};
    std::array<bool, spaceCount> held{};
    int limit = 4;
    int lost = -1;
};

constexpr auto valley = R"yaml(
variables: [{name: route, type: roads}]
sheets:
  - {name: towns, records: [{name: Ash}, {name: Brook}, {name: Cray}, {name: Dale}]}
  - name: roads
    kind: links
    of: towns
    cost: toll
    columns: [{name: toll}]
    records: [{first: Ash, second: Brook}, {first: Cray, second: Brook}, {first: Cray, second: Dale, toll: 2}]
decks: [{name: pack, piles: [draw, aside], face down: [aside]}]
flows:
  - {name: raze, steps: [{step: 1, kind: say, effects: [{remove record: Brook}]}]}
  - {name: found, steps: [{step: 1, kind: say, effects: [{add record: towns, named: Eden}]}]}
  - {name: mark, steps: [{step: 1, kind: say, effects: [{set: route, to: "roads(Dale, Cray)"}, {set: route.toll, to: 5}]}]}
  - name: bribe
    steps: [{step: 1, kind: say, text: "{distance(roads where toll < 9, Ash, Dale)}", effects: [{set: "roads(Ash, Brook).toll", to: -1}], go: 2},
            {step: 2, kind: check, rows: [{when: "distance(roads, Ash, Dale) = 1"}]}]
)yaml";

} // namespace

class WaysTest : public QObject {
    Q_OBJECT

private slots:
    void waysAreThoseThatFloydWarshallFinds()
    {
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            RandomMap map(seed);
            ReloadingPlay play(map.design());
            const auto seized = static_cast<int>(seed % spaceCount);
            const auto lost = static_cast<int>(seed / 2 % spaceCount);
            play.run("survey", {QString("S%1").arg(seized), QString("S%1").arg(lost)});
            QCOMPARE(play.mistakes, QStringList());

            QList<engine::Value> expected;
            map.survey(expected);
            for (auto& fromSpace : map.miles)
                std::ranges::replace(fromSpace, 1, 2);
            map.survey(expected);
            map.held[seized] = !map.held[seized];
            map.survey(expected);
            --map.limit;
            map.survey(expected);
            map.lost = lost;
            map.survey(expected);

            QList<engine::Value> found;
            const engine::RecordTable& log = play.position().cells(2);
            for (engine::Value line = 0; line < log.size(); ++line)
                found << log.cell(line, engine::RecordTable::FirstOwn)
                      << log.cell(line, engine::RecordTable::FirstOwn + 1);
            QCOMPARE(found, expected);
        }
    }

    void onlyTheListedLinksExist()
    {
        ReloadingPlay play(designFromText(valley));
        play.run("found");
        QCOMPARE(play.value("count(roads)"), "3");
        QCOMPARE(play.value("roads(Brook, Cray)"), "Cray / Brook");
        QCOMPARE(play.value("roads(Ash, Cray)"), "none");
        QCOMPARE(play.value("count(towns where distance(roads, Ash, it) = none)"), "1");
        play.run("raze");
        QCOMPARE(play.value("count(roads)"), "1");
        QCOMPARE(play.value("roads(Brook, Cray)"), "none");
        QCOMPARE(play.mistakes, QStringList());
    }

    void aMarchOverFreeLinksNeverTurnsBack()
    {
        const ReloadingPlay play(designFromText(valley));
        QCOMPARE(play.value("toward(roads, Brook, Dale)"), "Cray");
        QCOMPARE(play.value("toward(roads, Cray, Dale)"), "Dale");
    }

    void aFilterCanSearchTheMapItself()
    {
        const ReloadingPlay play(designFromText(valley));
        QCOMPARE(
            play.value(
                "count(t in towns where distance(roads where distance(roads, space, t) > 0, Ash, Dale) = 2)"),
            "1");
    }

    void aCostBelowZeroPausesTheTrail()
    {
        ReloadingPlay play(designFromText(valley));
        play.run("bribe");
        QCOMPARE(play.mistakes.size(), 1);
        QVERIFY2(play.mistakes.first().endsWith("A link of Roads has a cost that is none or below 0."),
                 qPrintable(play.mistakes.first()));
    }

    void aLinkKeepsItsValuesThroughAnEdit()
    {
        ReloadingPlay play(designFromText(valley));
        play.run("mark");
        Design edited = play.position().design();
        edited.sheets[1].records.removeFirst();
        std::ranges::reverse(edited.sheets[0].records);
        play.adopt(edited);
        QCOMPARE(play.value("route"), "Cray / Dale");
        QCOMPARE(play.value("distance(roads, Brook, Dale)"), "5");
    }

    void renamingReachesEndsCostsFiltersAndPiles()
    {
        Design design = designFromText(valley);
        const QList<Referent> parts{{.item = design.sheets[0].id},
                                    {.item = design.sheets[0].records[1].id},
                                    {.item = design.sheets[1].id},
                                    {.item = design.sheets[1].columns[0].id},
                                    {.item = design.decks[0].id, .member = "aside"}};
        for (qsizetype part = 0; part < parts.size(); ++part) {
            const Result<Design> result =
                renamed(*compile(design), parts[part], QString("other%1").arg(part));
            QVERIFY(result);
            design = *result;
            QCOMPARE(ScriptedPlay(design).problems(), "");
        }
    }

    void badLinksAreReportedPlainly()
    {
        const ScriptedPlay play(designFromText(R"(
sheets:
  - {name: towns, records: [{name: Ash}, {name: Brook}]}
  - name: roads
    kind: links
    of: towns
    cost: miles
    records: [{first: Ash, second: Ash}, {first: Ash, second: Brook}, {first: Brook, second: Ash}, {first: Ash, second: Zed}]
  - {name: rivers, kind: links, of: towns, cost: days, columns: [{name: days, value: -1}], records: [{first: Ash, second: Brook}]}
flows: [{name: main, steps: [{step: 1, kind: say, text: "{distance(rivers where d6 > 1, Ash, Brook)}"}]}]
)"));
        for (const auto* message :
             {"A link cannot join Ash to itself.", "The link between Brook and Ash is listed twice.",
              "“Zed” is not", "Roads has no column called “miles”.",
              "The link between Ash and Brook costs -1.", "“d6” rolls dice"})
            QVERIFY2(play.problems().count(QString::fromUtf8(message)) == 1, qPrintable(play.problems()));
    }
};

CLOCKMAKER_TEST(WaysTest)
#include "ways_test.moc"
