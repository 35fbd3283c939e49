clockmaker: 2
title: Card bot
summary: A card gives the order, and priorities pick the unit.
note: In each turn the bot draws an order, and picks the unit that is best placed to obey it.
sheets:
  - name: units
    columns:
      - {name: strength, least: 0, most: 6}
      - {name: engaged, type: yes/no}
    records:
      - {name: Guards, strength: 5}
      - {name: Line, strength: 4}
      - {name: Militia, strength: 2}
decks:
  - name: orders
    columns:
      - {name: attack, type: yes/no}
    cards:
      - {name: Attack, copies: 4, attack: yes}
      - {name: Regroup, copies: 2}
clocks:
  - name: turn
    phases:
      - {title: The bot's turn, flow: activation}
flows:
  - name: activation
    steps:
      - step: 1
        title: Draw an order
        kind: draw
        deck: orders
        rows:
          - {label: Attack, when: card.attack, go: 2}
          - {label: Regroup, go: 3}
      - step: 2
        title: Who attacks
        kind: pick
        among: units
        as: unit
        where: strength > 0
        priorities:
          - {prefer: not engaged}
          - {most: strength}
        rows:
          - label: Found
            text: The {unit} attack the nearest enemy.
            effects:
              - {set: unit.engaged, to: yes}
          - {label: Nobody, fallback: yes, text: No unit is fit to attack.}
        end: yes
      - step: 3
        title: Who regroups
        kind: pick
        among: units
        as: unit
        where: engaged
        priorities:
          - {least: strength}
        rows:
          - label: Found
            text: The {unit} fall back one move.
            effects:
              - {set: unit.engaged, to: no}
          - {label: Nobody, fallback: yes, text: Every unit holds its ground.}
        end: yes
