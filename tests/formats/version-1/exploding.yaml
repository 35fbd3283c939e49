clockmaker: 1
title: Exploding dice
opening: volley
lists:
  - {name: cries, names: [Stand 2!, Hold!]}
variables:
  - {name: hits}
  - {name: cry, type: cries}
formulas:
  - {name: salvo, value: 3d6!kh2}
flows:
  - name: volley
    steps:
      - step: 1
        text: Fire all 3! The smoke drifts {d4!} inches.
        kind: roll
        dice: 2d6!cs>=7
        rows:
          - {faces: 0, effects: [{set: cry, to: Stand 2!}]}
          - {faces: 1+, effects: [{add: salvo, to: hits}]}
        go: 2
      - step: 2
        kind: check
        rows:
          - {when: d6!>=5, effects: [{add: d6!-1, to: hits}]}
          - {when: d6!!=3 and d6!=2, effects: [{add: 1, to: hits}]}
          - {}
        wait: {turns: 1}
        go: 1
