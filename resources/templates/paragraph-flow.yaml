clockmaker: 2
title: Paragraph flow
summary: Numbered paragraphs, with choices and dice.
note: Each paragraph sends the player to another, by his own choice or by the dice.
flows:
  - name: main
    steps:
      - step: 1
        title: The bridge
        text: Your scouts have found a bridge, and no sign of the enemy. What do you do?
        kind: choose
        rows:
          - {label: Cross at once, go: 2}
          - {label: Look for a ford, go: 3}
      - step: 2
        title: On the bridge
        text: Your leading unit is half way over.
        kind: roll
        dice: d6
        rows:
          - {faces: 1-2, label: An ambush, text: Put two enemy units in the nearest cover. They fire at once., outcomes: [ambush], end: yes}
          - {faces: 3-6, label: All quiet, go: 4}
      - step: 3
        title: The search
        text: Your scouts ride along the bank for two turns.
        kind: say
        wait: {turns: 2}
        go: 4
      - step: 4
        title: Across
        text: Your force is over the river.
        kind: say
        outcomes: [across]
        end: yes
