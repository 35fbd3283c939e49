clockmaker: 1
title: Volleys
variables:
  - name: hits
sheets:
  - name: units
    columns:
      - name: fired
    records:
      - name: Ax
      - name: Bo
      - name: Cy
questions:
  - {name: in_range, text: "Is the enemy in range?"}
clocks:
  - name: turn
    phases:
      - {title: Fire, flow: fire}
flows:
  - name: fire
    steps:
      - step: 1
        kind: pick
        among: units
        as: u
        where: fired < turn * 60
        priorities:
          - least: fired
        rows:
          - effects:
              - {add: 1, to: u.fired}
            go: 2
          - {fallback: yes, end: yes}
      - step: 2
        kind: check
        rows:
          - {when: in_range, go: 3}
          - {text: "{u} moves", go: 1}
      - step: 3
        kind: roll
        dice: d6
        rows:
          - {faces: 1-3, text: Miss}
          - faces: 4-6
            text: Hit
            effects:
              - {add: 1, to: hits}
        go: 1
