#include "tests/odds/idiom_dealer.h"

#include "core/dice/generator.h"

#include <QMap>

namespace clockmaker::testing {
namespace {

constexpr auto dealtDesign = R"(
variables: [{name: a, least: 0, most: 6, clash: most}, {name: b, value: 1}, {name: c}]
questions: [{name: near, chance: 30}]
lookups: [{name: chart, rows: [1, 2+], columns: [1 or less, 2+], cells: [[1, 2], [3, 0]]}]
sheets:
  - name: squad
    ordered: yes
    columns: [{name: hits, least: 0, most: 2}, {name: rep}]
    records: [{name: Ann, rep: 1}, {name: Bob, rep: 2}]
  - {name: spaces, records: [{name: Ford}, {name: Mill}, {name: Wood}]}
  - name: roads
    kind: links
    of: spaces
    cost: length
    columns: [{name: length, value: 1}]
    records: [{first: Ford, second: Mill}, {first: Mill, second: Wood}, {first: Ford, second: Wood, length: 3}]
decks: [{name: pack, columns: [{name: pips}], cards: [{name: Ace, pips: 1, copies: 2}, {name: Two, pips: 2}]}]
triggers:
  - {name: odd, when: a mod 2 = 1, flow: bell}
  - {name: bloodied, when: "count(squad where hits > 0) > 1", flow: bell, once: yes}
flows:
  - name: main
    locals: [{name: k}]
    steps:%1
      - {step: last, kind: say, effects: [{add: k, to: c}], end: yes}
  - name: bell
    steps: [{step: 1, kind: say, rows: [{outcomes: [trigger], effects: [{add: 10, to: c}]}], end: yes}]
)";

/// The steps of each idiom. `@` is the label of its first step, NEXT that of the next idiom, MET the outcome
/// of meeting it, and each DO a random effect.
const QMap<QString, QStringList>& idioms()
{
    static const QMap<QString, QStringList> all{
        {"loop",
         {"kind: each, among: squad, as: man, do: @x, go: NEXT",
          "kind: check, rows: [{when: near, text: '{man}', outcomes: [hurt], effects: [{add: 1, to: "
          "man.hits}]}, {MET, effects: [DO]}]"}},
        {"nested",
         {"kind: each, among: squad, as: man, do: @x, go: NEXT", "kind: each, times: rep, do: @xx",
          "kind: check, rows: [{percent: 50, text: '{man}', outcomes: [hurt], effects: [{add: 1, to: k}]}, "
          "{MET}]"}},
        {"fork",
         {"kind: each, times: 1, do: [@x, @xx], go: NEXT",
          "kind: roll, dice: d2, rows: [{faces: 1, effects: [{set: k, to: 2}]}, {faces: 2, effects: [{set: "
          "k, to: 0}]}]",
          "kind: roll, dice: d2, rows: [{faces: 1, effects: [{set: k, to: 0}]}, {faces: 2, MET, effects: "
          "[{set: k, to: 1}]}]"}},
        {"wait",
         {"kind: each, among: squad, as: man, where: rep = 2, do: @x, go: NEXT",
          "kind: say, effects: [DO], wait: {turns: d2}, go: @xx",
          "kind: say, rows: [{MET, effects: [{add: rep, to: k}]}]"}},
        {"up-to",
         {"kind: each, among: squad, as: man, up to: 2, where: hits < 2, do: @x, go: NEXT",
          "kind: check, rows: [{percent: 50, text: '{man}', outcomes: [hurt], effects: [{set: b, to: rep}]}, "
          "{MET}]"}},
        {"judged",
         {"kind: pick, among: squad, as: man, priorities: [{judged: nearest}], rows: [{MET, effects: [{add: "
          "1, to: hits}, DO]}], go: NEXT"}},
        {"for-each",
         {"kind: say, rows: [{MET, effects: [{add: d2 - 1, to: hits, for each: squad, where: hits < 2}, "
          "DO]}], go: NEXT"}},
        {"roll-again",
         {"kind: roll, dice: d3 + k, gives: b, rows: [{faces: 2 or less, MET, effects: [{add: 1, to: k}], "
          "roll again: yes}, {faces: 3+, value: k mod 3}], go: NEXT"}},
        {"else",
         {"kind: check, rows: [{when: b < 3, percent: 60, effects: [DO], go: NEXT, else: @x}, {go: NEXT}]",
          "kind: say, rows: [{MET, effects: [DO]}], go: NEXT"}},
        {"later",
         {"kind: say, effects: [{add: d2 * 3, to: a, later: yes}, {add: 3, to: hits, for each: squad, where: "
          "rep = b, later: yes}], go: @x",
          "kind: check, rows: [{percent: 50, effects: [{set: a, to: 2, later: yes}]}, {when: coming(a) > a, "
          "MET, effects: [DO]}, {}], go: NEXT"}},
        {"peek",
         {"kind: check, effects: [{shuffle: pack, with: discard, when: b = 2 or cards(pack) = 0}], rows: "
          "[{when: top(pack).pips = 2, MET, effects: [DO]}, {percent: 50, effects: [{move card: top(pack), "
          "put: bottom}]}, {}], go: @x",
          "kind: draw, deck: pack, rows: [{effects: [{add: pips, to: c}]}], go: NEXT"}},
        {"put-back",
         {"kind: draw, deck: pack, rows: [{when: pips = 1, MET, effects: [{move card: card, put: top}]}, "
          "{effects: [{move card: card, put: bottom}]}], go: @x",
          "kind: check, rows: [{percent: 50, effects: [DO]}, {}], go: @xx",
          "kind: draw, deck: pack, rows: [{effects: [{set: b, to: pips}]}], go: NEXT"}},
        {"track",
         {"kind: pick, among: squad, as: man, rows: [{effects: [{move record: man, to: 1}]}], go: @x",
          "kind: check, rows: [{when: 'd2 = at(squad, 1).rep', MET, effects: [DO]}, {effects: [{set: b, to: "
          "'at(squad, 2).rep'}]}], go: NEXT"}},
        {"links",
         {"kind: pick, among: roads, as: road, rows: [{effects: [{set: length, to: 4}]}], go: @x",
          "kind: check, rows: [{when: 'd2 = 1 and toward(roads, Ford, Wood) = Mill', MET}, {effects: [{add: "
          "'distance(roads, Ford, Wood)', to: c}]}], go: NEXT"}},
        {"named",
         {"kind: say, effects: [{add record: squad, named: 'Cadet {d2}', when: count(squad) < 3}], go: @x",
          "kind: check, rows: [{when: 'd2 = 1 and count(squad) > 2', MET, effects: [DO]}, {}], go: NEXT"}},
        {"pool",
         {"kind: pick, among: squad, as: man, go: @x", "kind: roll, dice: 2d3cs<=(man.rep), rows: [{faces: "
                                                       "2, MET, effects: [DO]}, {faces: 0-1}], go: NEXT"}},
        {"kept",
         {"kind: roll, dice: 2d2, as: throw, rows: [{faces: 2-4}], go: @x",
          "kind: check, rows: [{when: near and doubles(throw), MET, effects: [{add: highest(throw), to: "
          "c}]}, {}], go: NEXT"}},
        {"opposed",
         {"kind: roll, side: We, dice: d2, against: {side: They, dice: d2, modifiers: [{amount: b - 1}]}, "
          "rows: [{faces: 0+, MET, effects: [DO]}, {faces: otherwise}], go: NEXT"}},
        {"look-up",
         {"kind: roll, dice: d3, rows: [{faces: '{chart(d2, b)} or less', MET, effects: [DO]}, {faces: "
          "otherwise}], go: NEXT"}},
    };
    return all;
}

QString randomEffect(dice::Generator& generator)
{
    static const QStringList effects{"{add: 1, to: a}",
                                     "{set: k, to: b}",
                                     "{set: b, to: (b + k + 1) mod 3}",
                                     "{add: b, to: c}",
                                     "{add: 1, to: a, later: yes}",
                                     "{set: b, to: 2, later: yes}",
                                     "land"};
    return effects[generator.below(effects.size())];
}

} // namespace

QStringList dealtIdioms()
{
    return idioms().keys() << "trigger";
}

QString dealIdioms(std::uint64_t seed, int count)
{
    dice::Generator generator(seed);
    const QStringList names = idioms().keys();
    QString steps;
    for (int number = 1; number <= count; ++number) {
        // Each idiom has its turn at coming first.
        const QString& name =
            names[number == 1 ? static_cast<qsizetype>(seed) % names.size() : generator.below(names.size())];
        QString label = "@";
        QString text;
        for (const QString& step : idioms().value(name)) {
            text += "\n      - {step: " + label + ", " + step + u'}';
            label += u'x';
        }
        text.replace(u'@', QString("s%1").arg(number));
        text.replace("NEXT", number == count ? "last" : QString("s%1").arg(number + 1));
        text.replace("MET", "outcomes: [" + name + u']');
        while (text.contains("DO"))
            text.replace(text.indexOf("DO"), 2, randomEffect(generator));
        steps += text;
    }
    return QString(dealtDesign).arg(steps);
}

} // namespace clockmaker::testing
