clockmaker: 2
title: Frontier patrol
summary: A cavalry patrol meets smoke, dust and war parties, and its officers act by their style.
credit: After an event and action table in Lone Warrior 137 (2002).
note: |-
  Lead a patrol of troopers and a scout across the table. From turn 2, each turn brings an event. When an officer must decide for himself, roll for his orders.
  Rulings: D6×8 is one die times eight. Nothing is rolled again. A follow-up is settled before that turn's new event, and several detachments may be out at once.
opening: set-out
lists:
  - {name: styles, names: [rash, average, cautious]}
settings:
  - {name: event_deck, note: Draw events from a deck of 36 cards in the same proportions as the dice., type: yes/no}
variables:
  - {name: warriors_fought, least: 0}
decks:
  - name: events
    cards:
      - {name: Stagecoach}
      - {name: Smoke, copies: 4}
      - {name: Dust, copies: 3}
      - {name: Lone warrior, copies: 4}
      - {name: All quiet, copies: 16}
      - {name: Ambush, copies: 4}
      - {name: War party, copies: 3}
      - {name: Gun runners}
clocks:
  - name: turn
    phases:
      - {title: Event, when: turn >= 2, flow: event}
actions:
  - {name: orders, title: Roll an officer's orders, flow: orders}
  - {name: return, title: Return to the fort, flow: return}
flows:
  - name: event
    paper: {lead: "each turn from turn 2. Make any roll held over from last turn **before** the new event"}
    steps:
      - step: 1
        title: Dice or cards?
        kind: check
        bookkeeping: yes
        summary: Roll for the event, or draw it if you use the event deck.
        rows:
          - {label: Dice, when: not event_deck, go: 2}
          - {label: Cards, go: 3}
      - step: 2
        title: What the patrol meets
        text: Roll to see what the patrol comes upon.
        kind: roll
        dice: 2d6
        paper: {lead: "Send troopers even if others are out"}
        rows:
          - faces: 2
            label: Stagecoach
            text: A stagecoach is sighted.
            outcomes: [stagecoach]
            effects:
              - run: detach
            go: 4
            paper: {then: "**Stagecoach.** Send the scout and D6 sections"}
          - faces: 3, 11
            label: Smoke
            text: Smoke rises in the distance.
            outcomes: [smoke]
            effects:
              - run: detach
            wait: {turns: 1}
            go: 5
            paper: {then: "**Smoke.** Send the scout and D6 sections", next: Roll next turn}
          - faces: 4
            label: Dust
            text: There is dust on the horizon.
            outcomes: [dust]
            effects:
              - run: detach
            wait: {turns: 1}
            go: 6
            paper: {then: "**Dust.** Send the scout and D6 sections", next: Roll next turn}
          - faces: 5
            label: Lone warrior
            text: A lone warrior is seen riding away.
            outcomes: [lone-warrior]
            effects:
              - run: detach
            wait: {turns: 1}
            go: 7
            paper: {then: "**Lone warrior** riding away. Send the scout and D6 sections", next: Roll next turn}
          - {faces: 6-8, label: Nothing, text: All is quiet. Give your own orders this turn., outcomes: [nothing], end: yes, paper: {then: "**All quiet.** Give your own orders"}}
          - faces: 9
            label: Ambush
            text: Ambush! {warriors = d6*40} warriors fire first, from good cover (+2).
            outcomes: [ambush, fight]
            effects:
              - {add: warriors, to: warriors_fought}
            end: yes
            paper: {then: "**Ambush.** Fight D6×40 warriors, who fire first from good cover (+2)"}
          - faces: 10
            label: War party
            text: A war party of {warriors = d6*40} bears down on the patrol, and {10 + d6*10}% of them have rifles.
            outcomes: [war-party]
            go: 8
            paper: {then: "**War party** of D6×40. Of these, 10% + D6×10% have rifles"}
          - faces: 12
            label: Gun runners
            text: A wagon is sighted that may belong to gun runners.
            outcomes: [gun-runners]
            effects:
              - run: detach
            go: 10
            paper: {then: "**A wagon:** gun runners? Send the scout and D6 sections"}
      - step: 3
        title: Draw an event
        text: See what the patrol comes upon.
        kind: draw
        deck: events
        rows:
          - {label: Stagecoach, when: card = Stagecoach, go: 2a}
          - {label: Smoke, when: card = Smoke, go: 2b}
          - {label: Dust, when: card = Dust, go: 2c}
          - {label: Lone warrior, when: card = "Lone warrior", go: 2d}
          - {label: All quiet, when: card = "All quiet", go: 2e}
          - {label: Ambush, when: card = Ambush, go: 2f}
          - {label: War party, when: card = "War party", go: 2g}
          - {label: Gun runners, go: 2h}
      - step: 4
        title: The stagecoach
        text: The detachment rides up to the stagecoach. Roll to see what it finds.
        kind: roll
        dice: d6
        paper: {lead: ""}
        rows:
          - {faces: 1, label: Halted and empty, text: "The coach stands still, and there is nobody in it.", paper: {then: "**Halted** and empty"}}
          - {faces: 2, label: Burnt out, text: The coach has been burnt out., paper: {then: "**Burnt out**"}}
          - {faces: 3-4, label: "Moving, with escort", text: "The coach is on its way, with an escort.", paper: {then: "**Moving,** with an escort"}}
          - {faces: 5, label: "Halted, with escort", text: "The coach has halted, and its escort is with it.", paper: {then: "**Halted,** with an escort"}}
          - {faces: 6, label: Fleeing, text: The coach is fleeing at full speed., paper: {then: "**Fleeing** at full speed"}}
        end: yes
      - step: 5
        title: The smoke
        text: The detachment reaches the smoke. Roll to see what it finds.
        kind: roll
        dice: d6
        paper: {lead: ""}
        rows:
          - {faces: "1, 6", label: Burning scrub, text: It is only burning scrub. The detachment returns., paper: {then: "Burning scrub. The detachment **returns**"}}
          - {faces: "2, 5", label: A deserted fire, text: The camp fire is deserted. The detachment returns., paper: {then: "A deserted fire. It **returns**"}}
          - faces: 3-4
            label: Warriors at a fire
            text: "{warriors = d6*8} warriors are gathered at a fire. The detachment must fight."
            outcomes: [fight]
            effects:
              - {add: warriors, to: warriors_fought}
            paper: {then: "It **fights** D6×8 warriors at a fire"}
        end: yes
      - step: 6
        title: The dust
        text: The detachment reaches the dust. Roll to see what raised it.
        kind: roll
        dice: d6
        paper: {lead: ""}
        rows:
          - {faces: "1, 3", label: Nothing, text: There is nothing to be found., paper: {then: Nothing}}
          - {faces: 2, label: Buffalo, text: It is a herd of buffalo., paper: {then: Buffalo}}
          - faces: 4
            label: A few warriors
            text: It is a party of {warriors = d6*4} warriors. The detachment must fight.
            outcomes: [fight]
            effects:
              - {add: warriors, to: warriors_fought}
            paper: {then: "The detachment **fights** D6×4 warriors"}
          - faces: 5
            label: Many warriors
            text: It is a band of {warriors = d6*8} warriors. The detachment must fight.
            outcomes: [fight]
            effects:
              - {add: warriors, to: warriors_fought}
            paper: {then: "It **fights** D6×8 warriors"}
          - {faces: 6, label: Horses, text: It is a herd of horses., paper: {then: Horses}}
        end: yes
      - step: 7
        title: The lone warrior
        text: The detachment has chased the warrior for a turn. Roll to see how it fares.
        kind: roll
        dice: d6
        paper: {lead: ""}
        rows:
          - {faces: 1, label: "Lost: search", text: He has vanished. The detachment searches for him., paper: {then: "He vanishes. The detachment **searches**"}}
          - {faces: 2, label: Still running, text: He is still running., paper: {then: "He is **still running**"}}
          - faces: 3
            label: Led into a fight
            text: He has led the detachment to {warriors = d6*8} warriors, and it must fight.
            outcomes: [fight]
            effects:
              - {add: warriors, to: warriors_fought}
            paper: {then: "He leads it into a **fight** with D6×8 warriors"}
          - {faces: 4, label: "Warriors appear: run", text: "{d6*8} warriors appear. The detachment runs for it.", paper: {then: "D6×8 warriors appear. It **runs**"}}
          - {faces: 5, label: "Dust cloud: retreat", text: A large dust cloud rises ahead. The detachment retreats., paper: {then: "A large dust cloud. It **retreats**"}}
          - {faces: 6, label: "Lost: return", text: He has vanished. The detachment returns., paper: {then: "He vanishes. It **returns**"}}
        end: yes
      - step: 8
        title: Can the patrol run?
        text: Roll two dice. A double lets the patrol run.
        kind: check
        paper: {title: "Roll 2D6 afresh. A double?", lead: ""}
        rows:
          - {label: A double, when: doubles(2d6), go: 9}
          - label: No double
            text: The patrol fights the {warriors} warriors.
            outcomes: [fight]
            effects:
              - {add: warriors, to: warriors_fought}
            end: yes
            paper: {then: "The patrol **fights** the war party"}
      - step: 9
        title: Run or stand
        text: The patrol can get away from the war party. Does it?
        note: "Ruling: unattended, the patrol always runs when it may."
        kind: choose
        paper: {lead: ""}
        rows:
          - {label: Run, text: The patrol gallops clear., end: yes, paper: {then: The patrol gallops clear}}
          - label: Stand and fight
            weight: 0
            text: The patrol turns to face the {warriors} warriors.
            outcomes: [fight]
            effects:
              - {add: warriors, to: warriors_fought}
            end: yes
            paper: {then: "It **fights** the war party"}
      - step: 10
        title: The gun runners
        text: The detachment rides up to the wagon. Roll to see what it finds, and what it does.
        kind: roll
        dice: d6
        paper: {lead: ""}
        rows:
          - {faces: 1, label: Arrested, text: "The gun runners are arrested, and the detachment returns with them.", paper: {then: "**Arrested.** The detachment returns with them"}}
          - {faces: 2, label: Empty and deserted, text: The wagon is empty and deserted. The detachment returns., paper: {then: "Wagon deserted and **empty.** Return"}}
          - {faces: 3, label: Full and deserted, text: The wagon is deserted but full of guns. The detachment brings it back., paper: {then: "Wagon deserted, **full of guns.** Bring it back"}}
          - {faces: 4, label: It flees, text: "The wagon flees, and the detachment pursues it.", paper: {then: "The wagon **flees.** Pursue it"}}
          - {faces: 5, label: Warriors arrive, text: "{d6*8} warriors arrive. The detachment looks for a defensive position.", paper: {then: "D6×8 **warriors arrive.** Seek a defensive position"}}
          - {faces: 6, label: It comes at you, text: The wagon comes on fast. The detachment advances at half speed., paper: {then: "The wagon **comes on fast.** Advance at half speed"}}
        end: yes
  - name: orders
    parameters:
      - {name: style, type: styles, value: average}
    steps:
      - step: 1
        title: The officer's orders
        text: Roll to see what this {style} officer orders.
        kind: roll
        dice: d6
        column: style
        columns: [rash, average, cautious]
        paper: {lead: "When he must decide for himself, read his style"}
        rows:
          - {faces: ["1, 3, 5", "3, 5", 1], label: Attack, text: He orders an attack., outcomes: [attack]}
          - {faces: ["2, 4", "2, 4, 6", "2, 4, 6"], label: Defend, text: He orders his men to stand and defend., outcomes: [defend], paper: {then: Stand and defend}}
          - {faces: [6, 1, "3, 5"], label: Retreat, text: He orders a retreat., outcomes: [retreat]}
        end: yes
  - name: detach
    paper: {leave out: yes}
    steps:
      - step: 1
        title: Send a detachment
        text: Send the scout and {d6} of your sections of troopers to look into it.
        note: "Ruling: this never fails, even when other detachments are out."
        kind: say
        end: yes
  - name: set-out
    steps:
      - step: 1
        title: The patrol sets out
        text: Lead the patrol and its scout on to the table, and give your own orders for this first turn.
        kind: say
        end: yes
        paper: {title: "", then: "Lead the patrol and its scout on to the table, and give your own orders for turn 1. **Keep a tally** of the warriors in every **fight**"}
  - name: return
    title: Return to the fort
    steps:
      - step: 1
        title: The patrol is over
        text: The patrol rides home in turn {turn}, having fought {warriors_fought} warriors.
        kind: say
        effects:
          - end game
        end: yes
        paper: {title: "", then: "Note the turn and your tally of warriors fought. **The game ends**"}
worked examples:
  - name: smoke-and-a-fight
    run: event
    dice: [5, 6, 2, 3, 4]
    choices: [turn]
    outcomes: [smoke, fight]
    expect: [warriors_fought = 32]
  - name: a-rash-officer
    run: orders
    with: {style: rash}
    dice: [1]
    outcomes: [attack]
