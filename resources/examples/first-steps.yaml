clockmaker: 2
title: First steps
summary: Six short lessons in the craft, from a war on one die to a general dealt from cards.
credit: Written for Clockmaker.
note: Play a lesson, then open it in Design, read its notes and change something.
opening: lessons
lists:
  - {name: regions, names: [coast, plains, mountains]}
  - {name: seasons, names: [spring, summer, autumn, winter]}
  - {name: strengths, names: [very weak, weak, fair, strong, very strong]}
  - {name: tempers, names: [cautious, steady, rash]}
variables:
  - name: general_temper
    title: The general's temper
    note: Hidden until he has been tested.
    type: tempers
    hidden: not general_tested
  - {name: general_tested, title: The general has been tested, type: yes/no}
decks:
  - name: characters
    columns:
      - {name: temper, type: tempers}
    cards:
      - {name: Ditherer, temper: cautious}
      - {name: Old fox, copies: 2, temper: cautious}
      - {name: Drillmaster, copies: 4, temper: steady}
      - {name: Glory hunter, copies: 2, temper: rash}
      - {name: Hothead, temper: rash}
questions:
  - {name: region_asked, title: Region, text: "Where is the army?", type: regions}
  - {name: season_asked, title: Season, text: "What season is it?", type: seasons}
  - name: argument_strength
    title: Strength of the argument
    text: "Say what should happen, and three reasons why. How strong is the case?"
    type: strengths
    odds: {very weak: 1, weak: 2, fair: 4, strong: 2, very strong: 1}
actions:
  - {name: another-lesson, title: Take another lesson, flow: lessons}
flows:
  - name: lessons
    steps:
      - step: 1
        title: Pick a lesson
        text: Each lesson shows one idea.
        note: A Choose step lets the player decide. Each of these rows runs another flow and comes back.
        kind: choose
        rows:
          - label: A war on one die
            effects:
              - run: war-on-one-die
          - label: Weather
            effects:
              - {run: weather, with: {region: region_asked, season: season_asked}}
          - label: 1D100 beside 10D10
            effects:
              - run: flat-or-bell
          - label: Outcomes multiply
            effects:
              - run: outcomes-multiply
          - label: A general from cards
            effects:
              - run: deal-a-general
          - label: A staff argument
            effects:
              - run: staff-argument
        end: yes
  - name: war-on-one-die
    title: A war on one die
    note: Add detail to this only where you want a story, or a decision.
    steps:
      - step: 1
        title: Rome against Carthage
        text: One die can settle a whole war. Roll it.
        note: The faces are your opinion of the odds. Give Carthage 5-6 and Rome 1-4, and watch the percentages change.
        kind: roll
        dice: d6
        rows:
          - {faces: 1-5, label: Rome, text: Rome wins the war., outcomes: [rome]}
          - {faces: 6, label: Carthage, text: Carthage wins the war., outcomes: [carthage]}
        end: yes
  - name: weather
    note: A grid weights the table by region, and modifiers by season.
    parameters:
      - {name: region, type: regions, value: plains}
      - {name: season, type: seasons}
    steps:
      - step: 1
        title: Today's weather
        text: Roll for the weather of the {region} in {season}.
        note: The top and bottom rows are open-ended, so that no modified roll falls off the table.
        kind: roll
        dice: d10
        modifiers:
          - {label: Summer, when: season = summer, amount: -2}
          - {label: Autumn, when: season = autumn, amount: 1}
          - {label: Winter, when: season = winter, amount: 3}
        column: region
        columns: [coast, plains, mountains]
        paper: {lead: Read the army's region}
        rows:
          - {faces: [3 or less, 5 or less, 2 or less], label: Clear, text: The day is clear., outcomes: [clear], paper: {then: No effect}}
          - {faces: [4-6, 6-7, 3-5], label: Mist, text: Mist halves all sight., outcomes: [mist], paper: {then: All sight is halved}}
          - {faces: [7-10, 8-10, 6-8], label: Rain, text: Moves are a third slower., outcomes: [rain]}
          - {faces: [11+, 11+, 9+], label: Storm, text: Both armies stay in camp., outcomes: [storm]}
        end: yes
  - name: flat-or-bell
    title: 1D100 beside 10D10
    note: One die makes all results equally likely. Ten crowd around 55.
    steps:
      - step: 1
        title: One big die
        text: Roll for the size of the levy.
        kind: roll
        dice: d100
        rows:
          - {faces: 1-40, label: Small, text: The levy is small., outcomes: [flat-small]}
          - {faces: 41-69, label: Middling, text: The levy is middling., outcomes: [flat-middling]}
          - {faces: 70-100, label: Large, text: The levy is large., outcomes: [flat-large]}
        go: 2
      - step: 2
        title: Ten small dice
        text: Roll again. Extremes are now rare.
        kind: roll
        dice: 10d10
        rows:
          - {faces: 10-40, label: Small, text: This levy is small., outcomes: [bell-small]}
          - {faces: 41-69, label: Middling, text: This levy is middling., outcomes: [bell-middling]}
          - {faces: 70-100, label: Large, text: This levy is large., outcomes: [bell-large]}
        end: yes
  - name: outcomes-multiply
    note: Eight rows in three tables make 18 battles. Rows add; tables multiply.
    steps:
      - step: 1
        title: Where the enemy is
        text: One table gives three battles.
        kind: roll
        dice: d6
        rows:
          - {faces: 1-2, label: North, text: He comes from the north.}
          - {faces: 3-4, label: East, text: He comes from the east.}
          - {faces: 5-6, label: West, text: He comes from the west.}
        go: 2
      - step: 2
        title: How strong he is
        text: A second table makes nine.
        kind: roll
        dice: d6
        rows:
          - {faces: 1-2, label: Weaker, text: He is weaker than you., paper: {then: "**Weaker** than you"}}
          - {faces: 3-4, label: Equal, text: He is as strong as you., paper: {then: "**As strong** as you"}}
          - {faces: 5-6, label: Stronger, text: He is stronger than you., paper: {then: "**Stronger** than you"}}
        go: 3
      - step: 3
        title: When he comes
        text: A third makes eighteen.
        kind: roll
        dice: d6
        rows:
          - {faces: 1-3, label: At dawn, text: He comes at dawn.}
          - {faces: 4-6, label: At noon, text: He comes at noon.}
        end: yes
  - name: deal-a-general
    title: A general from cards
    note: Cards remember what dice forget. The Hothead comes once a shuffle.
    steps:
      - step: 1
        title: Deal his character
        note: This step is secret, so the program draws the card and you are not shown it.
        kind: draw
        deck: characters
        effects:
          - {set: general_tested, to: "no"}
        secret: yes
        paper: {lead: "If the deck is empty, reshuffle the discards"}
        rows:
          - label: Face down
            effects:
              - {set: general_temper, to: temper}
            go: 2
            paper: {then: "Deal him one card **face down,** unseen"}
      - step: 2
        title: Appoint him
        text: A new general's card lies face down until he meets the enemy.
        kind: choose
        paper: {lead: ""}
        rows:
          - label: Send him into battle
            effects:
              - {set: general_tested, to: "yes"}
            go: 3
            paper: {then: "Send him into battle, and **turn up his card** when he meets the enemy"}
      - step: 3
        title: He meets the enemy
        kind: check
        paper: {lead: "The temper on his card:"}
        rows:
          - {label: Cautious, when: general_temper = cautious, text: "His card is {card}. He halts.", outcomes: [cautious], paper: {if: Cautious, then: "He **halts**"}}
          - {label: Steady, when: general_temper = steady, text: "His card is {card}. He obeys.", outcomes: [steady], paper: {if: Steady, then: "He **obeys**"}}
          - {label: Rash, text: "His card is {card}. He attacks at once.", outcomes: [rash], paper: {if: Rash, then: "He **attacks** at once"}}
        end: yes
  - name: staff-argument
    title: A staff argument
    note: When no table applies, argue the case, rate it honestly, and roll.
    steps:
      - step: 1
        title: Settle the argument
        kind: roll
        dice: d6
        column: argument_strength
        columns: [very weak, weak, fair, strong, very strong]
        paper: {lead: "Give three reasons, and rate your case"}
        rows:
          - {faces: [1-5, 1-4, 1-3, 1-2, 1], label: It fails, text: The staff were wrong., outcomes: [fails]}
          - {faces: [6, 5-6, 4-6, 3-6, 2-6], label: It holds, text: The staff were right., outcomes: [holds]}
        end: yes
worked examples:
  - {name: carthage-wins, run: war-on-one-die, dice: [6], outcomes: [carthage]}
  - name: winter-in-the-mountains
    run: weather
    with: {region: mountains, season: winter}
    dice: [6]
    outcomes: [storm]
