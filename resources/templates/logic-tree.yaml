clockmaker: 2
title: Logic tree
summary: Questions about the table lead to an order.
note: |-
  Start at step 1 for each enemy unit, and obey the first line that holds.
  Change the questions at the left, and add lines to suit your period.
questions:
  - name: under_fire
    text: Is the unit under fire?
    chance: 40
  - name: in_cover
    text: Is the unit in cover?
  - name: target_in_range
    text: Has the unit a target in range?
flows:
  - name: main
    steps:
      - step: 1
        title: The situation
        kind: check
        rows:
          - {label: Under fire, when: under_fire, go: 2}
          - {label: A target in range, when: target_in_range, text: The unit fires at the nearest target., outcomes: [fire], end: yes}
          - {label: Otherwise, text: The unit advances towards its objective., outcomes: [advance], end: yes}
      - step: 2
        title: Under fire
        kind: check
        rows:
          - {label: In cover, when: in_cover, text: The unit stays where it is and returns fire., outcomes: [fire], end: yes}
          - {label: Presses on, percent: 30, text: The unit advances through the fire., outcomes: [advance], end: yes}
          - {label: Otherwise, text: The unit runs for the nearest cover., outcomes: [take-cover], end: yes}
