#include "tests/paper/worded_design.h"

namespace clockmaker::testing {

const char* const wordedDesign = R"(
lists:
  - {name: styles, names: [wary, rash]}
settings:
  - {name: reach, value: 12}
  - {name: panic, value: 3}
variables:
  - {name: range}
  - {name: morale, value: 4}
  - {name: style, type: styles}
formulas:
  - {name: shaken, value: morale < panic, paper: {title: formula}}
questions:
  - {name: seen, text: Is an enemy in sight?, paper: {title: question}}
sheets:
  - name: men
    columns: [{name: wounds}]
    records: [{name: Arn}]
flows:
  - name: main
    paper:
      items: [{kind: note, text: "Within {reach} see {#2}", places: [{chart: main, area: [1, 2, 3, 4]}]}]
    steps:
      - step: 1
        kind: check
        text: See {#2}.
        paper: {lead: lead, places: [{chart: main, page: 2, area: [10, 20, 300, 400]}]}
        rows:
          - {when: range <= reach, label: Fire, go: 2, paper: {if: near, then: fire}}
          - {when: d8 > 4, go: 3, paper: {if: "far {reach}"}}
          - {when: shaken and style = rash, effects: [{run: rally}], go: 4, paper: {if: shaken, then: rally}}
          - {wait: {turns: 2}, go: {to: 2, when: seen, paper: {if: jump}}, paper: {next: wait}}
      - step: 2
        kind: roll
        dice: d6
        modifiers: [{label: Hurt, when: morale < 2, amount: -1, paper: {if: modifier}}]
        paper: {dice: dice}
        rows: [{faces: 3 or less, paper: {if: low}}, {faces: 4-6}]
        end: yes
      - step: 3
        kind: pick
        among: men
        priorities: [{most: wounds, paper: {then: priority}}]
        rows: [{}, {fallback: yes}]
        end: yes
      - {step: 4, effects: [{add: 1, to: range}], paper: {leave out: yes}, end: yes}
  - name: rally
    steps:
      - {step: 1, effects: [{add: 1, to: morale}], go: 2}
      - {step: 2, text: Rallied, end: yes}
)";

Design worded()
{
    return designFromText(wordedDesign);
}

PaperOwner ownerIn(const Design& design, int step, int row)
{
    const Step& found = design.flows[0].steps[step];
    return {{design.flows[0].id, found.id, found.rows.value(row).id}};
}

QString staleWords(const Design& design)
{
    QStringList words;
    for (const Finding& finding : checkPaperWords(design)) {
        const QString quoted = finding.headline.section(u'“', 1).section(u'”', 0, 0).section(u' ', 0, 0);
        if (finding.problem.severity == Problem::Severity::Remark)
            words << (quoted.isEmpty() ? "off" : quoted);
    }
    words.sort();
    return words.join(u' ');
}

} // namespace clockmaker::testing
