clockmaker: 2
title: Border raid
lists:
  - {name: likelihoods, names: [unlikely, even, likely]}
variables:
  - {name: morale, value: 6, least: 0, most: 9, clash: least}
  - {name: chaos, value: 5, least: 1, most: 9}
  - {name: likelihood, type: likelihoods}
  - {name: at_war, title: War is declared, type: yes/no}
  - {name: recruits}
lookups:
  - name: fate
    row title: Likelihood
    column title: Chaos
    rows: [unlikely, even, likely]
    columns: [1-3, 4-6, 7+]
    cells: [[10, 25, 50], [25, 50, 75], [50, 75, 90]]
  - name: fire
    row title: Morale
    column title: Chaos
    rows: [4 or less, 5+]
    columns: [1 or less, 2, 3, 4, 5, 6, 7, 8, 9+]
    cells: [[101, 102, 103, 104, 105, 106, 107, 108, 109], [201, 202, 203, 204, 205, 206, 207, 208, 209]]
sheets:
  - name: spaces
    columns: [{name: held, type: yes/no}, {name: value}]
    records:
      - {name: Town, on map: [60, 60]}
      - {name: Ford, on map: [240, 40]}
      - {name: Hill, on map: [200, 170]}
      - {name: Fort, on map: [420, 120]}
  - name: roads
    kind: links
    of: spaces
    cost: length
    columns: [{name: length, value: 1}, {name: rough, type: yes/no}]
    records:
      - {first: Town, second: Ford}
      - {first: Town, second: Hill, length: 3, rough: yes}
      - {first: Ford, second: Fort, length: 2}
      - {first: Hill, second: Fort}
  - name: units
    columns:
      - {name: exposed, type: yes/no}
      - {name: hits}
      - {name: rep, value: 4}
      - {name: post, type: spaces, value: Town}
    records: [{name: Scouts}, {name: Lancers}]
  - name: plans
    ordered: yes
    records: [{name: March}, {name: Raid}, {name: Rally}]
decks:
  - name: orders
    piles: [draw, discard, aside]
    face down: [aside]
    columns: [{name: omen, type: text, back: yes}, {name: strength}]
    cards:
      - {name: Charge, omen: Raven, strength: 3}
      - {name: Hold, omen: Owl, strength: 1}
triggers:
  - {name: panic, when: morale = 0, flow: rout, once: yes}
flows:
  - name: raid
    steps:
      - {step: 1, title: The units act, kind: each, among: units, where: hits < 3, priorities: [{judged: nearest}], do: 2, go: 5}
      - step: 2
        title: Does it try?
        kind: check
        rows:
          - {when: at_war, percent: 80, go: 3, else: 4}
          - {when: exposed, percent: 60, text: It takes cover., go: 4, else: 3}
      - step: 3
        title: Skirmish
        kind: roll
        side: Raiders
        dice: 2d6
        modifiers: [{amount: 1, when: exposed}]
        against: {side: the garrison, dice: d6, modifiers: [{amount: 2}]}
        rows:
          - {faces: 1+, text: It wins., effects: [{add: -1, to: morale, later: yes}]}
          - {faces: 0 or less, text: It is beaten., go: 4}
      - step: 4
        title: March
        effects: [{set: post, to: "toward(roads where not rough and not held, post, Fort)"}]
      - step: 5
        title: Shelling
        kind: roll
        dice: d6
        gives: shells
        rows:
          - {faces: 1-3, value: 1}
          - {faces: 4-5, value: d6}
          - {faces: 6, roll again: yes, effects: [{add: 1, to: hits, for each: units, where: exposed}]}
        go: 6
      - {step: 6, title: Seize ground, kind: each, among: spaces, where: not held, up to: 3, priorities: [{most: value}], do: 7, go: 8}
      - {step: 7, title: Seize, effects: [{set: held, to: yes}]}
      - step: 8
        title: Orders
        kind: draw
        deck: orders
        rows:
          - when: d100 <= fate(likelihood, chaos)
            effects: [{move card: card, put: bottom}, {move record: "at(plans, 3)"}]
          - effects: [{run: rout, times: 2}, {set: recruits, to: "fire(morale, chaos)"}]
        end: yes
  - name: rout
    steps:
      - {step: 1, text: The garrison flees., end: yes}
