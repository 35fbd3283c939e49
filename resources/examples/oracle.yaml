clockmaker: 2
title: Oracle
summary: Ask any question with a yes or a no for an answer, and a chart of likelihood and chaos replies.
credit: A well-known pattern of solo role-playing. The chart and its words are invented for this example.
note: |-
  Say how likely a yes is, cross-index that with the present chaos, and roll a D100. The lowest fifth of the yeses and the highest fifth of the noes are exceptional. A double whose digit is within the chaos also starts an event.
  Each turn is one scene. At its end, chaos falls if you kept control, and rises if you did not.
lists:
  - {name: likelihoods, names: [remote, unlikely, even, likely, near certain]}
variables:
  - {name: chaos, value: 5, least: 1, most: 9}
lookups:
  - name: target
    row title: Likelihood
    column title: Chaos
    rows: [remote, unlikely, even, likely, near certain]
    columns: [1-3, 4-6, 7+]
    cells:
      - [5, 10, 20]
      - [15, 30, 45]
      - [35, 50, 65]
      - [55, 70, 85]
      - [80, 90, 95]
clocks:
  - name: scene
    phases:
      - {title: The last scene ends, when: turn > 1, flow: end-scene, paper: {if: "", then: "**End a scene,** unless this is the first"}}
      - {title: The opening question, text: Ask whether the scene begins as you expect., flow: ask, paper: {then: "**Ask the oracle** whether the scene begins as you expect"}}
actions:
  - {name: ask, title: Ask the oracle, flow: ask}
flows:
  - name: ask
    title: Ask the oracle
    parameters: [{name: likelihood, type: likelihoods, value: even}]
    locals:
      - {name: needed, title: Target}
      - {name: best, title: Low mark}
      - {name: worst, title: High mark}
    steps:
      - step: 1
        title: The answer
        kind: roll
        effects:
          - {set: needed, to: "target(likelihood, chaos)"}
          - {set: best, to: needed / 5}
          - {set: worst, to: 80 + best}
        dice: d100
        as: roll
        paper: {lead: "Say how likely a yes is, and look up the target."}
        rows:
          - {faces: "{best} or less", label: Exceptional yes, text: "Yes, and more than you hoped or feared.", outcomes: [exceptional-yes], paper: {if: Up to a fifth of the target, then: "**Exceptional yes**"}}
          - {faces: "{needed} or less", label: "Yes", text: Yes., outcomes: [plain-yes], paper: {if: Up to the target, then: "**Yes**"}}
          - {faces: "{worst} or less", label: "No", text: No., outcomes: [plain-no], paper: {if: Up to 80 + a fifth of the target, then: "**No**"}}
          - {faces: otherwise, label: Exceptional no, text: "No, and the very opposite is true.", outcomes: [exceptional-no], paper: {if: Higher, then: "**Exceptional no**"}}
        go: 2
      - step: 2
        title: Does something else happen?
        note: The doubles are 11, 22, 33 and so on, so the digit is within the chaos if the roll is at most 11 times the chaos.
        kind: check
        paper: {title: "A double within the chaos?", lead: "11 at chaos 1, 11 or 22 at chaos 2, and so on"}
        rows:
          - {label: A double within the chaos, when: doubles(roll) and roll <= 11 * chaos, outcomes: [event], go: 3, paper: {then: ""}}
          - {label: Nothing else happens, end: yes, paper: {then: ""}}
      - step: 3
        title: The event
        kind: roll
        dice: d6
        rows:
          - {faces: 1, label: A stranger, text: Somebody new arrives.}
          - {faces: 2, label: A setback, text: Something that you were counting on fails.}
          - {faces: 3, label: A gift, text: Help comes from an unexpected side.}
          - {faces: 4, label: News, text: You hear of something that has happened far away.}
          - {faces: 5, label: An old thread, text: A matter that you thought closed opens again.}
          - {faces: 6, label: It never rains, text: "Chaos rises by one, if it can. Roll again.", effects: [{add: 1, to: chaos, when: chaos < 9}], roll again: yes, paper: {then: "**Chaos +1** (most 9). Roll again here"}}
        end: yes
  - name: end-scene
    title: End a scene
    steps:
      - step: 1
        title: Were you in control?
        text: Were you in control of the scene that has just ended?
        kind: choose
        paper: {lead: ""}
        rows:
          - {label: "Yes, I was", text: Chaos falls by one., effects: [{add: -1, to: chaos, when: chaos > 1}], paper: {then: "**Chaos −1** (least 1)"}}
          - {label: "No, I was not", text: Chaos rises by one., effects: [{add: 1, to: chaos, when: chaos < 9}], paper: {then: "**Chaos +1** (most 9)"}}
        end: yes
worked examples:
  - name: double
    title: A yes, with an event
    note: At even odds and a chaos of 5 the target is 50. A 44 is a yes, and also a double within the chaos.
    run: ask
    dice: [44, 3]
    outcomes: [plain-yes, event]
  - name: high-double
    title: An exceptional no
    note: A 99 is in the last fifth of the noes. It is a double, but 9 is beyond the chaos.
    run: ask
    dice: [99]
    ends at: 2b
    outcomes: [exceptional-no]
