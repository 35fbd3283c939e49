clockmaker: 2
title: Reaction test
summary: A figure under fire rolls against his Rep, and if he fires back, his enemy takes the same test.
credit: A well-known pattern of skirmish games. The table and its words are invented for this example.
note: |-
  Each figure has a Rep, from 2 for a raw recruit to 6 for a hero. When he is shot at and missed, he rolls two dice, and each that is at or under his Rep passes. A figure of Rep 4 passes two, one or no dice 16, 16 and 4 times in 36.
  Use the action “A figure is shot at”, and say who he is and who fired.
settings:
  - {name: hit_chance, title: Chance that return fire hits, value: 30, least: 0, most: 100, house rule: yes}
sheets:
  - name: figures
    columns:
      - {name: rep, title: Rep, value: 4, least: 2, most: 6}
      - {name: in_cover, type: yes/no}
      - {name: down, type: yes/no}
    records:
      - {name: Sgt. Hale}
      - {name: Pvt. Nolan, rep: 3, in_cover: yes}
      - {name: The sniper, rep: 5, in_cover: yes}
      - {name: The lookout, rep: 3}
clocks:
  - name: turn
    phases:
      - {title: A shot rings out, flow: first-shot}
actions:
  - {name: shot-at, title: A figure is shot at, flow: reaction}
flows:
  - name: reaction
    title: Under fire
    for: {sheet: figures, as: figure}
    parameters: [{name: enemy, title: Figure who fired, type: figures, value: The sniper}]
    paper: {lead: whenever a figure is shot at and missed}
    steps:
      - step: 1
        title: Test his nerve
        text: "{enemy} has fired at {figure}, and missed."
        kind: roll
        dice: 2d6cs<=rep
        paper: {lead: Each die at or under his Rep passes.}
        rows:
          - {faces: 2, label: Steady, go: 4, paper: {then: ""}}
          - {faces: 1, label: Shaken, go: 2, paper: {then: ""}}
          - {faces: 0, label: Unnerved, go: 3, paper: {then: ""}}
      - step: 2
        title: "Shaken: is he in cover?"
        kind: check
        paper: {title: "In cover?"}
        rows:
          - {label: In cover, when: in_cover, go: 4, paper: {then: ""}}
          - {label: In the open, text: "{figure} dives for the nearest cover.", outcomes: [takes-cover], effects: [{set: in_cover, to: yes}], end: yes, paper: {then: "**Dives for cover**"}}
      - step: 3
        title: "Unnerved: is he in cover?"
        kind: check
        paper: {title: "In cover?"}
        rows:
          - {label: In cover, when: in_cover, text: "{figure} keeps his head down, and does nothing this turn.", outcomes: [hunkers-down], paper: {then: "**Keeps his head down**"}}
          - {label: In the open, text: "{figure} runs a full move away from {enemy}.", outcomes: [runs], paper: {then: "**Runs** a full move away"}}
        end: yes
      - step: 4
        title: Return fire
        text: "{figure} fires back."
        kind: check
        paper: {title: "He fires back. A hit?", lead: ""}
        rows:
          - {label: His shot hits, percent: hit_chance, text: "{enemy} is hit, and goes down.", outcomes: [hit], effects: [{set: enemy.down, to: yes}], paper: {then: "His enemy **goes down**"}}
          - {label: His shot misses, effects: [{run: reaction, for: enemy, with: {enemy: figure}}], paper: {then: "Now **his enemy** is under fire"}}
        end: yes
  - name: first-shot
    title: A shot rings out
    note: A way to try the test with no table. In your own game, take this phase out and use the action.
    steps:
      - step: 1
        title: Who fires?
        kind: pick
        among: figures
        as: shooter
        where: not down
        paper: {title: "Anybody standing?", lead: "Pick a shooter by lot"}
        rows:
          - {label: He fires, go: 2, paper: {then: ""}}
          - {label: Nobody is left, fallback: yes, end: yes, paper: {then: ""}}
      - step: 2
        title: At whom?
        kind: pick
        among: figures
        as: target
        where: not down and target != shooter
        priorities: [{judged: nearest, paper: {leave out: yes}}]
        paper: {title: "Anybody else standing?", lead: ""}
        rows:
          - {label: He is shot at, effects: [{run: reaction, for: target, with: {enemy: shooter}}], paper: {then: "The nearest of them is **under fire**"}}
          - {label: He stands alone, fallback: yes, text: "{shooter} is the last man standing.", effects: [end game], paper: {then: "**The game ends**"}}
        end: yes
worked examples:
  - name: exchange
    title: An exchange of fire
    note: Hale passes both dice and misses. The sniper passes one, fires back from cover, and misses too. Hale then passes none, and runs.
    run: reaction
    for: Sgt. Hale
    dice: [4, 2, 90, 5, 6, 90, 5, 6]
    outcomes: [runs]
analyses:
  saved:
    - {title: Passes at each Rep, view: dice, dice: [2d6cs<=3, 2d6cs<=4, 2d6cs<=5]}
