#include "core/compile/compiler.h"
#include "core/edits/rename.h"
#include "core/formats/text_form/text_form.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

#include <algorithm>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto everyIdiom = R"yaml(
lists: [{name: moods, names: [calm, wild]}]
variables:
  - {name: level, least: 0, most: 6, clash: most}
  - {name: mood, type: moods, value: calm}
  - {name: rep, value: 4}
  - {name: alarms}
lookups:
  - {name: target, rows: [calm, wild], columns: [0-3, 4+], cells: [[2, 3], [4, 5]]}
sheets:
  - name: spaces
    columns: [{name: troops}]
    records: [{name: Aby, troops: 1, on map: [1, 2]}, {name: Bree}, {name: Cole}]
  - name: roads
    kind: links
    of: spaces
    cost: miles
    columns: [{name: miles, value: 1}, {name: rough, type: yes/no}]
    records: [{first: Aby, second: Bree, miles: 2}, {first: Bree, second: Cole}, {first: Aby, second: Cole, rough: yes}]
  - name: men
    ordered: yes
    columns: [{name: hits}, {name: exposed, type: yes/no, value: yes}]
    records: [{name: Arn}, {name: Bo, exposed: no}, {name: Cy}]
decks:
  - name: orders
    piles: [draw, discard, aside]
    face down: [aside]
    columns: [{name: force}, {name: hint, back: yes}]
    cards: [{name: Charge, force: 7, hint: 1}, {name: Hold, force: 9, hint: 2}]
triggers: [{name: alarm, when: level >= 3, flow: ring, once: yes}]
clocks: [{name: turn, phases: [{title: Go, flow: main}]}]
flows:
  - name: ring
    steps: [{step: 1, effects: [{add: 1, to: alarms}], end: yes}]
  - name: main
    steps:
      - {step: 1, kind: each, among: men, as: man, up to: 2, priorities: [{judged: nearest}], do: 2, go: 3}
      - step: 2
        kind: roll
        dice: 2d6
        as: throw
        gives: shells
        rows:
          - {faces: "{target(mood, level)} or less", value: 1, effects: [{add: 1, to: man.hits, when: doubles(throw)}]}
          - {faces: 12, roll again: yes, value: 9}
          - {faces: otherwise, value: highest(throw), effects: [{add: 2, to: level, later: yes}]}
        effects: [{move record: man, to: rep}]
        end: yes
      - step: 3
        kind: check
        effects: [land, {add: 1, to: hits, for each: men, where: exposed}, {shuffle: orders, with: aside}]
        rows: [{when: top(orders).hint = 1, percent: 60, go: 4, else: 5}, {go: 5}]
      - {step: 4, kind: draw, deck: orders, to: aside, as: drawn, rows: [{when: force > 8}, {}], go: 5}
      - step: 5
        kind: roll
        dice: 2d6cs<=rep
        side: Us
        against: {side: Them, dice: d6!>=6}
        rows:
          - {faces: 0 or less, text: "{toward(roads where not rough, Aby, Cole)}; {at(men, rep)} leads"}
          - {faces: 1+, effects: [{add record: men, named: "Recruit {coming(level)}", times: shells + alarms}]}
        end: yes
)yaml";

} // namespace

class IdiomRenameTest : public QObject {
    Q_OBJECT

private slots:
    void aRenameGivesTheDesignThatWasWrittenWithTheNewName_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto* name : {"calm",  "wild",  "level", "rep", "alarms", "target",  "spaces", "Aby",
                                 "roads", "miles", "rough", "men", "hits",   "exposed", "orders", "aside",
                                 "force", "hint",  "ring",  "man", "throw",  "shells",  "drawn"})
            QTest::newRow(name) << name;
    }

    void aRenameGivesTheDesignThatWasWrittenWithTheNewName()
    {
        QFETCH(const QString, name);
        const auto compiled = compile(designFromText(everyIdiom));
        QVERIFY(compiled->problems.isEmpty());
        const auto use = std::ranges::find_if(compiled->usages, [&name](const Usage& each) {
            return each.source->mid(each.span.start, each.span.length) == name;
        });
        QVERIFY(use != compiled->usages.end());

        const Result<Design> design =
            renamed(*compiled, {.flow = use->flow, .item = use->item, .member = use->member}, "quite_new");
        QVERIFY2(design, qPrintable(errorOf(design)));
        const QRegularExpression word("\\b" + name + "\\b");
        QCOMPARE(writeDesign(*design),
                 writeDesign(designFromText(QString(everyIdiom).replace(word, "quite_new"))));
    }
};

CLOCKMAKER_TEST(IdiomRenameTest)
#include "idiom_rename_test.moc"
