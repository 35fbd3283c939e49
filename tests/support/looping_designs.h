#pragma once

namespace clockmaker::testing {

/// A flow of twenty steps with loops three deep, and the flows that it runs.
inline constexpr auto loopingDesign = R"(
title: Summit
variables:
  - {name: shells, type: number, value: 0}
  - {name: unrest, type: number, value: 0}
sheets:
  - name: nations
    columns: [{name: level, type: number, value: 3}, {name: at_war, type: yes/no, value: no}]
    records: [{name: Arcadia}, {name: Borduria}]
  - name: diplomats
    columns: [{name: influence, type: number, value: 0}, {name: active, type: yes/no, value: no}]
    records: [{name: Abel}, {name: Baker}]
triggers: [{name: revolt, when: unrest > 3, flow: uprising}]
flows:
  - name: negotiations
    steps:
      - {step: 1, kind: each, among: nations, as: nation, do: 2, go: 11}
      - {step: 2, kind: each, among: nations, as: other, where: other != nation, do: 3}
      - step: 3
        title: Seek better relations?
        kind: check
        rows:
          - {label: At war, when: at_war, percent: 80, go: 5, else: 4}
          - {label: Level 3 or 4, percent: 60, go: 5, else: 4}
      - step: 4
        title: Declare war?
        kind: check
        rows: [{label: Level 5, when: level = 5, percent: 40, go: 6}, {label: Peace holds}]
      - {step: 5, title: Send envoys, kind: each, among: diplomats, up to: 2, do: 7, go: 10}
      - {step: 6, title: War, text: The victim's allies shift one worse., effects: [{run: war}]}
      - {step: 7, title: "At that court?", kind: check, rows: [{label: "Yes", when: active, go: 8}, {label: "No", go: 9}]}
      - {step: 8, title: Active, text: He is active this turn.}
      - {step: 9, title: Send him, text: He sets out.}
      - {step: 10, title: Note it, text: Mark the court on the map., secret: yes}
      - {step: 11, kind: each, among: diplomats, where: active, do: 12, go: 18}
      - step: 12
        title: Has he a rival?
        kind: check
        rows: [{label: "Yes", when: influence > 2, go: 13}, {label: "No", go: 14}]
      - step: 13
        title: Contest
        kind: roll
        dice: d6
        modifiers: [{amount: 1, when: influence > 3}]
        off table: end row
        rows: [{faces: 1-2, label: Home, outcomes: [barred]}, {faces: 3-4, label: Tie, roll again: yes}, {faces: 5-6, label: Audience, go: 15}]
      - {step: 14, title: Arrived, text: He gains one influence., go: 15}
      - step: 15
        title: Audience
        kind: roll
        dice: 2d6
        rows: [{faces: 2-4, label: Disgrace, go: 16}, {faces: 5-9, label: Progress, go: 16}, {faces: 10-12, label: Alliance, outcomes: [alliance], go: 17}]
      - step: 16
        title: The shift
        kind: roll
        dice: d6
        gives: shells
        rows: [{faces: 1, label: None, value: 0}, {faces: 2-5, label: One level, value: 1}, {faces: 6, value: 2}]
      - {step: 17, title: Alliance, text: The two are allies.}
      - step: 18
        title: Who hosts the summit
        kind: pick
        among: nations
        priorities: [{least: level}, {judged: nearest}]
        rows: [{go: 19}, {fallback: yes, end: yes}]
      - {step: 19, title: All changes land, text: Read the new levels., effects: [{run: war}], go: 20}
      - {step: 20, title: Go home, text: Diplomats at an ally's court go home., end: yes}
  - name: casualties
    steps: [{step: 1, text: Count them., effects: [{run: war}], end: yes}]
  - name: war
    steps: [{step: 1, text: War breaks out., effects: [{run: casualties, when: unrest > 5}], end: yes}]
  - name: uprising
    steps: [{step: 1, text: The people rise., effects: [{run: war}], end: yes}]
)";

} // namespace clockmaker::testing
