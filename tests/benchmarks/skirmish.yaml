clockmaker: 2
title: Skirmish
summary: A small looping flow for comparing speed.
variables:
  - name: steps
  - name: score
flows:
  - name: skirmish
    steps:
      - step: 1
        title: Start
        kind: roll
        dice: d6
        effects:
          - {add: 1, to: steps}
        rows:
          - {faces: 1-3, go: 2}
          - {faces: 4-6, go: 3}
      - step: 2
        title: The enemy attacks
        kind: roll
        dice: d10
        effects:
          - {add: 1, to: steps}
          - {add: -1, to: score}
        rows:
          - {faces: 1-7, go: 4}
          - {faces: 8-10, go: 1}
      - step: 3
        title: You attack
        kind: roll
        dice: d6
        effects:
          - {add: 1, to: steps}
          - {add: 1, to: score}
        rows:
          - {faces: 1-4, go: 4}
          - {faces: 5-6, go: 2}
      - step: 4
        title: Melee
        kind: roll
        dice: 2d6
        effects:
          - {add: 1, to: steps}
        rows:
          - {faces: 10+, go: 5}
          - {faces: otherwise, go: 1}
      - step: 5
        title: End
        kind: say
        effects:
          - {add: 1, to: steps}
        end: yes
