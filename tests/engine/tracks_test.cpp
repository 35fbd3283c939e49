#include "core/dice/generator.h"
#include "tests/support/reloading_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <algorithm>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto row = R"(
variables: [{name: count}, {name: log}, {name: motto, type: text}]
sheets:
  - name: row
    ordered: yes
    columns: [{name: digit}]
    records: [{name: Build, digit: 1}, {name: March, digit: 2}, {name: Trade, digit: 3}, {name: Spy, digit: 4}]
  - {name: crew}
decks: [{name: surnames, cards: [{name: Hale}]}]
flows:
  - name: move
    parameters: [{name: which, type: row}, {name: n}]
    steps: [{step: 1, kind: say, effects: [{move record: which, to: n}]}]
  - name: remove
    parameters: [{name: which, type: row}]
    steps: [{step: 1, kind: say, effects: [{remove record: which}]}]
  - name: add
    steps: [{step: 1, kind: say, effects: [{add: 1, to: count}, {add record: row, named: "Extra {count}"}]}]
  - name: reverse
    steps: [{step: 1, kind: say, effects: [{move record: it, for each: row}]}]
  - name: list
    steps:
      - {step: 1, kind: each, among: row, do: 2}
      - {step: 2, kind: say, effects: [{set: log, to: 10 * log + digit}]}
  - name: enlist
    steps:
      - step: 1
        kind: draw
        deck: surnames
        rows:
          - effects:
              - {add record: crew, as: man, named: "{card} the {d2 * 0 + 2}nd"}
              - {add record: crew, as: son, named: "Son of {man}"}
              - {set: motto, to: son.name}
)";

} // namespace

class TracksTest : public QObject {
    Q_OBJECT

private slots:
    void aTrackBehavesLikeAList()
    {
        const Design design = designFromText(row);
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            dice::Generator random(seed);
            ReloadingPlay play(design);
            QStringList list{"Build", "March", "Trade", "Spy"};
            for (int move = 0, added = 0; move < 30; ++move) {
                if (const auto kind = random.below(10); kind == 0 || list.isEmpty()) {
                    play.run("add");
                    list << QString("Extra %1").arg(++added);
                } else if (kind == 1) {
                    play.run("remove", {list.takeAt(random.below(list.size()))});
                } else if (kind == 2) {
                    play.run("reverse");
                    std::ranges::reverse(list);
                } else {
                    const auto from = random.below(list.size());
                    const auto place = random.below(list.size() + 4) - 1;
                    play.run("move", {list[from], QString::number(place)});
                    list.move(from, std::clamp<qsizetype>(place, 1, list.size()) - 1);
                }
                for (int place = 0; place <= list.size() + 1; ++place) {
                    const QString name = list.value(place - 1, "none");
                    QCOMPARE(play.value(QString("at(row, %1)").arg(place)), name);
                    QCOMPARE(play.value(QString("place(at(row, %1))").arg(place)),
                             name == "none" ? name : QString::number(place));
                }
                QCOMPARE(play.value("first(row)"), list.value(0, "none"));
                QCOMPARE(play.value("sum(a in row, count(b in row where place(b) < place(a)))").toInt(),
                         list.size() * (list.size() - 1) / 2);
            }
            QCOMPARE(play.mistakes, QStringList());
        }
    }

    void anEachFollowsTheOrderWhichOutlivesAnEdit()
    {
        ReloadingPlay play(designFromText(row));
        play.run("move", {"Trade", "1"});
        Design edited = play.position().design();
        std::ranges::reverse(edited.sheets.first().records);
        QCOMPARE(play.adopt(edited), QStringList());
        play.run("list");
        QCOMPARE(play.value("log"), "3124");
    }

    void aMadeNameIsKeptAndOutlivesAnEdit()
    {
        ReloadingPlay play(designFromText(row));
        play.run("enlist");
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(play.position().recordName(1, 0), "Hale the 2nd");
            QCOMPARE(play.position().recordName(1, 1), "Son of Hale the 2nd");
            QCOMPARE(play.value("motto"), "Son of Hale the 2nd");
            Design edited = play.position().design();
            edited.flows.removeLast();
            QCOMPARE(play.adopt(edited), QStringList());
        }
        QCOMPARE(play.mistakes, QStringList());
    }

    void onlyAnOrderedSheetHasPlaces()
    {
        const ScriptedPlay play(designFromText(R"(
sheets: [{name: men, records: [{name: Arn}]}, {name: ties, kind: symmetric, of: men, ordered: yes}]
flows: [{name: main, steps: [{step: 1, kind: say, text: "{at(men, 1)} {place(Arn)}", effects: [{move record: Arn}]}]}]
)"));
        for (const auto* message : {"Only a plain sheet can be kept in order.", "“Arn” cannot be moved",
                                    "“Arn” has no place", "“men” is not a sheet that is kept in order."})
            QVERIFY2(play.problems().contains(QString::fromUtf8(message)), qPrintable(play.problems()));
    }
};

CLOCKMAKER_TEST(TracksTest)
#include "tracks_test.moc"
