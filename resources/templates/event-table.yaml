clockmaker: 2
title: Event table
summary: A roll with modifiers, made once in each turn.
note: The turn sequence rolls on the table at the start of every turn. Each quiet turn makes trouble likelier.
variables:
  - name: tension
    value: 0
    least: 0
    most: 3
clocks:
  - name: turn
    phases:
      - {title: Events, flow: events}
flows:
  - name: events
    steps:
      - step: 1
        title: What happens this turn
        kind: roll
        dice: 2d6
        modifiers:
          - {label: Tension, amount: tension}
        rows:
          - {faces: 3 or less, label: Good fortune, text: One of your units may move twice., outcomes: [fortune]}
          - faces: 4-8
            label: All quiet
            text: Nothing happens.
            effects:
              - {add: 1, to: tension, when: tension < 3}
          - {faces: 9-10, label: Rain, text: Halve all ranges for this turn., outcomes: [rain]}
          - faces: 11+
            label: Enemy arrives
            text: An enemy unit enters by the nearest road.
            outcomes: [arrival]
            effects:
              - {set: tension, to: 0}
        end: yes
