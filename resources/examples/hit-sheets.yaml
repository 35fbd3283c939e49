clockmaker: 2
title: Hit sheets
summary: A battle in which hits go on the commander's sheet, and his heaviest troops are the first to run.
credit: After Wally Simon, PW Review, March 2001.
note: |-
  Each side has three divisions. The defenders are slightly fewer, and hold two strongpoints. No unit ever carries a hit: every hit goes on the sheet of its division's commander, and at the end of the bound the hits decide how many of his stands flee.
  Move and fire on your table, and record each hit as it happens. In Clockmaker, Campaign mode shows the six sheets side by side.
opening: open-battle
paper: {lead: "Hits go on the commander’s sheet, never on a unit"}
lists:
  - name: posts
    names: [Right, Centre, Left]
settings:
  - name: flee_chance
    title: Chance that a stand flees
    note: The percentage in each test. The author found that 50 let battles drag.
    value: 70
    least: 0
    most: 100
  - name: test_at_once
    title: Test as soon as the threshold is reached
    note: Otherwise the tests wait for the end of the bound.
    type: yes/no
  - name: lightest_first
    title: The lightest stand flees first
    type: yes/no
  - name: fire_chance
    title: Chance that a volley hits
    value: 50
    least: 0
    most: 100
    house rule: yes
  - name: morale_chance
    title: Chance of passing a morale test
    value: 70
    least: 0
    most: 100
    house rule: yes
  - name: rally_chance
    title: Chance that a stand rallies
    note: At the end of every bound, each unit tries once to rally one of its stands.
    value: 50
    least: 0
    most: 100
    house rule: yes
  - name: reaction_die
    title: Die for Reaction Points
    note: Each side rolls a die with this many sides at the start of every third sub-cycle.
    value: 6
    least: 2
    most: 20
    house rule: yes
  - name: spent_percent
    title: Percentage of losses that leaves a division spent
    note: A percentage of the stands with which it began the battle.
    value: 50
    least: 1
    most: 100
    house rule: yes
variables:
  - name: battle_on
    title: A battle is being fought
    type: yes/no
  - name: on_table
    title: The battle is on the table
    note: Otherwise the dice fight every sub-cycle.
    type: yes/no
  - name: sub_cycle
    title: Sub-cycle
    note: The attackers are active in 1 to 3, and the defenders in 4 to 6.
    least: 0
    most: 6
  - name: fled
    title: Stands that flee
    note: How many stands flee after the latest round of tests.
    least: 0
  - name: carried
    title: Hits carried over
    note: The hits that are left over after the latest round of tests.
    least: 0
formulas:
  - name: in_field
    title: Field strength of the unit
    parameters: [{name: unit, title: the unit, type: units}]
    value: unit.stands - unit.run_off - unit.rallying - unit.destroyed
    summary: Its stands on the table, which leaves out those that have fled, are rallying or are destroyed.
  - name: strength
    title: Number of stands left to the leader
    parameters: [{name: leader, title: the leader, type: commanders}]
    value: sum(units where commander = leader, stands - run_off - destroyed)
    summary: All the stands of his units that have neither fled nor been destroyed. Those in the rally zone count.
  - name: losses
    title: Number of stands lost by the side
    parameters: [{name: army, title: the side, type: sides}]
    value: sum(leader in commanders where side = army, mustered - strength(leader))
    summary: The stands that its commanders began the battle with, less those left to them.
  - name: tests_due
    title: Number of tests due for the leader
    parameters: [{name: leader, title: the leader, type: commanders}]
    value: if leader.lt > 0 then leader.hits / leader.lt else 0
    summary: One for each full Loss Threshold of his hits, and none while he has no threshold.
  - name: must_test_now
    title: The leader must test at once
    parameters: [{name: leader, title: the leader, type: commanders}]
    value: test_at_once and tests_due(leader) > 0
    summary: The tests are not left to the end of the bound, and his hits have reached his Loss Threshold.
  - name: worn_out
    title: The leader has lost enough stands to be spent
    parameters: [{name: leader, title: the leader, type: commanders}]
    value: (leader.mustered - strength(leader)) * 100 >= leader.mustered * spent_percent
    summary: His losses, as a percentage of the stands that he began with, have reached the percentage that leaves a division spent.
  - name: place_in_flight
    title: Place of the unit in the order of flight
    parameters: [{name: unit, title: the unit, type: units}]
    value: if lightest_first then 0 - unit.troop.flight_order else unit.troop.flight_order
    summary: Its kind's order of flight, reversed if the lightest stand flees first.
  - name: can_fight
    title: The unit can fight
    parameters: [{name: unit, title: the unit, type: units}]
    value: unit.commander.side != none and not unit.commander.spent and in_field(unit) > 0
    summary: It has a stand on the table, and its commander is in the battle and not spent.
  - name: can_meet
    title: The unit can meet the foe in melee
    parameters: [{name: unit, title: the unit, type: units}, {name: foe, title: the foe, type: units}]
    value: unit.commander.side != foe.commander.side and can_fight(unit) and can_fight(foe)
    summary: They are on opposite sides, and both can fight.
  - name: melee_dice
    title: Melee dice of the unit against the foe
    parameters: [{name: unit, title: the unit, type: units}, {name: foe, title: the foe, type: units}]
    value: (if foe.troop.weak then unit.troop.against_weak else unit.troop.melee) + (if in_field(unit) > in_field(foe) then 2 else 0)
    summary: Its kind's melee dice, or its dice against weak troops if the foe is weak. Add two if it has more stands on the table than the foe.
  - name: beaten
    title: Both flank divisions of the side are out
    parameters: [{name: army, title: the side, type: sides}]
    value: not any(commanders where side = army and post != Centre and not spent)
    summary: Every commander of the side who is not in the centre is spent.
  - name: active_side
    value: if sub_cycle <= 3 then Attackers else Defenders
  - name: other_side
    value: if sub_cycle <= 3 then Defenders else Attackers
sheets:
  - name: sides
    paper: {leave out: yes}
    columns:
      - {name: army, type: text, paper: {title: that side}}
      - {name: points, title: Reaction Points, least: 0}
    records:
      - {name: Attackers, army: Largo}
      - {name: Defenders, army: Retlaw}
  - name: troops
    title: Kinds of troops
    note: "Ruling: the order of flight is not published in full, so change it as you see fit. Heavy cavalry's four dice against weak troops and the two dice of missile troops are published; the other dice are house rules."
    columns:
      - {name: flight_order, title: Order of flight, least: 1}
      - {name: size, title: Stands in a unit, value: 2, least: 1, most: 8}
      - {name: melee, title: Melee dice, value: 2, least: 0, most: 20}
      - {name: against_weak, title: Dice against weak troops, value: 2, least: 0, most: 20}
      - {name: weak, type: yes/no, paper: {title: "Weak"}}
      - {name: shoots, title: Can shoot, type: yes/no}
    records:
      - {name: Heavy cavalry, flight_order: 1, melee: 3, against_weak: 4}
      - {name: Medium cavalry, flight_order: 2, melee: 3, against_weak: 3}
      - {name: Heavy infantry, flight_order: 3, melee: 3, against_weak: 4}
      - {name: Medium infantry, flight_order: 4, against_weak: 3}
      - {name: Light cavalry, flight_order: 5, against_weak: 3}
      - {name: Light infantry, flight_order: 6, weak: yes}
      - {name: Missile troops, flight_order: 7, size: 1, weak: yes, shoots: yes}
      - {name: Heavy guns, flight_order: 8, size: 1, melee: 1, against_weak: 1, weak: yes, shoots: yes}
      - {name: Light guns, flight_order: 9, size: 1, melee: 1, against_weak: 1, weak: yes, shoots: yes}
  - name: commanders
    note: A commander with no Loss Threshold rolls for one when his first battle begins.
    columns:
      - {name: side, type: sides}
      - {name: post, type: posts, value: Centre, paper: {title: "Post"}}
      - {name: strongpoint, type: text}
      - {name: lt, title: Loss Threshold, least: 0, most: 20}
      - {name: hits, least: 0}
      - {name: mustered, title: Stands at the start, least: 0}
      - {name: spent, type: yes/no}
    records:
      - {name: Duke of Largo, side: Attackers, post: Right, lt: 4}
      - {name: Lord Phlab, side: Attackers}
      - {name: General Riggo, side: Attackers, post: Left, lt: 5}
      - {name: Lord Buffo, side: Defenders, post: Left, strongpoint: Retlaw Redoubt, lt: 4}
      - {name: General Marrow, side: Defenders, strongpoint: Tithe Barn, lt: 3}
      - {name: General Quill, side: Defenders, post: Right, lt: 3}
  - name: units
    columns:
      - {name: commander, type: commanders}
      - {name: troop, title: Kind, type: troops, value: Medium infantry}
      - {name: stands, value: 2, least: 1, most: 8}
      - {name: run_off, title: Stands fled, least: 0}
      - {name: rallying, title: Stands rallying, least: 0}
      - {name: destroyed, title: Stands destroyed, least: 0}
    rules:
      - {holds: commander != none and troop != none, message: A unit needs a commander and a kind of troops.}
      - {holds: in_field(it) >= 0, message: A unit cannot lose more stands than it has.}
    records:
      - {name: Largo's 1st cuirassiers, commander: Duke of Largo, troop: Heavy cavalry}
      - {name: Largo's 2nd cuirassiers, commander: Duke of Largo, troop: Heavy cavalry}
      - {name: Largo's dragoons, commander: Duke of Largo, troop: Medium cavalry}
      - {name: Largo's 1st guards, commander: Duke of Largo, troop: Heavy infantry}
      - {name: Largo's 2nd guards, commander: Duke of Largo, troop: Heavy infantry}
      - {name: Largo's rangers, commander: Duke of Largo, troop: Light infantry}
      - {name: Largo's 1st marksmen, commander: Duke of Largo, troop: Missile troops, stands: 1}
      - {name: Largo's 2nd marksmen, commander: Duke of Largo, troop: Missile troops, stands: 1}
      - {name: Largo's heavy battery, commander: Duke of Largo, troop: Heavy guns, stands: 1}
      - {name: Largo's 1st light battery, commander: Duke of Largo, troop: Light guns, stands: 1}
      - {name: Largo's 2nd light battery, commander: Duke of Largo, troop: Light guns, stands: 1}
      - {name: Phlab's cuirassiers, commander: Lord Phlab, troop: Heavy cavalry}
      - {name: Phlab's 1st guards, commander: Lord Phlab, troop: Heavy infantry}
      - {name: Phlab's 2nd guards, commander: Lord Phlab, troop: Heavy infantry}
      - {name: Phlab's 1st foot, commander: Lord Phlab, troop: Medium infantry}
      - {name: Phlab's 2nd foot, commander: Lord Phlab, troop: Medium infantry}
      - {name: Phlab's 1st hussars, commander: Lord Phlab, troop: Light cavalry}
      - {name: Phlab's 2nd hussars, commander: Lord Phlab, troop: Light cavalry}
      - {name: Phlab's 1st marksmen, commander: Lord Phlab, troop: Missile troops, stands: 1}
      - {name: Phlab's 2nd marksmen, commander: Lord Phlab, troop: Missile troops, stands: 1}
      - {name: Phlab's heavy battery, commander: Lord Phlab, troop: Heavy guns, stands: 1}
      - {name: Phlab's light battery, commander: Lord Phlab, troop: Light guns, stands: 1}
      - {name: Riggo's 1st dragoons, commander: General Riggo, troop: Medium cavalry}
      - {name: Riggo's 2nd dragoons, commander: General Riggo, troop: Medium cavalry}
      - {name: Riggo's guards, commander: General Riggo, troop: Heavy infantry}
      - {name: Riggo's hussars, commander: General Riggo, troop: Light cavalry}
      - {name: Riggo's 1st rangers, commander: General Riggo, troop: Light infantry}
      - {name: Riggo's 2nd rangers, commander: General Riggo, troop: Light infantry}
      - {name: Riggo's 1st marksmen, commander: General Riggo, troop: Missile troops, stands: 1}
      - {name: Riggo's 2nd marksmen, commander: General Riggo, troop: Missile troops, stands: 1}
      - {name: Riggo's 3rd marksmen, commander: General Riggo, troop: Missile troops, stands: 1}
      - {name: Riggo's 1st light battery, commander: General Riggo, troop: Light guns, stands: 1}
      - {name: Riggo's 2nd light battery, commander: General Riggo, troop: Light guns, stands: 1}
      - {name: Buffo's cuirassiers, commander: Lord Buffo, troop: Heavy cavalry}
      - {name: Buffo's dragoons, commander: Lord Buffo, troop: Medium cavalry}
      - {name: Buffo's 1st guards, commander: Lord Buffo, troop: Heavy infantry}
      - {name: Buffo's 2nd guards, commander: Lord Buffo, troop: Heavy infantry}
      - {name: Buffo's rangers, commander: Lord Buffo, troop: Light infantry}
      - {name: Buffo's 1st marksmen, commander: Lord Buffo, troop: Missile troops, stands: 1}
      - {name: Buffo's 2nd marksmen, commander: Lord Buffo, troop: Missile troops, stands: 1}
      - {name: Buffo's 1st heavy battery, commander: Lord Buffo, troop: Heavy guns, stands: 1}
      - {name: Buffo's 2nd heavy battery, commander: Lord Buffo, troop: Heavy guns, stands: 1}
      - {name: Marrow's cuirassiers, commander: General Marrow, troop: Heavy cavalry}
      - {name: Marrow's 1st guards, commander: General Marrow, troop: Heavy infantry}
      - {name: Marrow's 2nd guards, commander: General Marrow, troop: Heavy infantry}
      - {name: Marrow's foot, commander: General Marrow, troop: Medium infantry}
      - {name: Marrow's hussars, commander: General Marrow, troop: Light cavalry}
      - {name: Marrow's 1st marksmen, commander: General Marrow, troop: Missile troops, stands: 1}
      - {name: Marrow's 2nd marksmen, commander: General Marrow, troop: Missile troops, stands: 1}
      - {name: Marrow's 1st light battery, commander: General Marrow, troop: Light guns, stands: 1}
      - {name: Marrow's 2nd light battery, commander: General Marrow, troop: Light guns, stands: 1}
      - {name: Quill's dragoons, commander: General Quill, troop: Medium cavalry}
      - {name: Quill's 1st foot, commander: General Quill, troop: Medium infantry}
      - {name: Quill's 2nd foot, commander: General Quill, troop: Medium infantry}
      - {name: Quill's hussars, commander: General Quill, troop: Light cavalry}
      - {name: Quill's rangers, commander: General Quill, troop: Light infantry}
      - {name: Quill's 1st marksmen, commander: General Quill, troop: Missile troops, stands: 1}
      - {name: Quill's 2nd marksmen, commander: General Quill, troop: Missile troops, stands: 1}
      - {name: Quill's light battery, commander: General Quill, troop: Light guns, stands: 1}
  - name: returns
    title: Returns of losses
    note: One record for each bound of the present battle, with the stands lost up to its end.
    paper: {leave out: yes}
    columns:
      - {name: after_bound, title: Bound}
      - {name: attackers_lost, title: Attackers' losses}
      - {name: defenders_lost, title: Defenders' losses}
clocks:
  - name: bound
    runs while: battle_on
    phases:
      - title: End of the last bound
        when: battle_on and turn(bound) > 1
        flow: end-bound
      - title: A new bound
        when: battle_on
        flow: begin-bound
actions:
  - {name: fire-hit, title: Record a hit from fire, flow: fire-hit, when: battle_on}
  - {name: morale-failed, title: Record a failed morale test, flow: morale-failed, when: battle_on}
  - {name: melee-won, title: Record a melee won, flow: melee-won, when: battle_on}
  - {name: melee-lost, title: Record a melee lost, flow: melee-lost, when: battle_on}
  - {name: volley, title: Roll a volley at this division, flow: volley, when: battle_on}
  - {name: fight-melee, title: Fight a melee, flow: fight-melee, when: battle_on}
  - {name: next-sub-cycle, title: Next sub-cycle, flow: next-sub-cycle, when: battle_on and sub_cycle > 0 and sub_cycle < 6}
  - {name: spend-point, title: Spend a Reaction Point, flow: spend-point, when: battle_on and sub_cycle mod 3 = 0}
  - {name: withdraw, title: Withdraw from the field, flow: withdraw, when: battle_on}
flows:
  - name: open-battle
    title: Open the battle
    paper: {lead: "then play bounds until a side withdraws"}
    steps:
      - step: 1
        title: How to fight
        text: "{Attackers.army} attacks {Defenders.army}. How will you fight the battle?"
        kind: choose
        paper: {lead: ""}
        rows:
          - label: On my table
            weight: 0
            text: Deploy both armies. Troops move 10 inches as they enter the table.
            paper: {then: "Deploy both armies. Troops move 10 inches as they enter"}
            effects: [{set: on_table, to: yes}]
          - label: Let the dice fight it
            text: The dice will settle the fire and the melees of every bound.
            note: The fire and morale rolls are house rules.
            paper: {then: "The dice settle all fire and melees"}
            effects: [{set: on_table, to: no}]
        go: 2
      - step: 2
        title: Muster the divisions
        bookkeeping: yes
        summary: The battle begins. Throw away the returns of any earlier battle, and take each commander in turn.
        kind: each
        effects:
          - {set: battle_on, to: yes}
          - {set: sub_cycle, to: 0}
          - {remove record: it, for each: returns}
        among: commanders
        as: leader
        where: side != none
        do: 3
        paper: {title: "For each commander", lead: "**Wipe his hits.** Note his starting stands: all not fled or destroyed. He starts spent only if he has none."}
        end: yes
      - step: 3
        title: A clean sheet
        bookkeeping: yes
        kind: check
        effects:
          - {set: hits, to: 0}
          - {set: mustered, to: strength(leader)}
          - {set: spent, to: mustered = 0}
        paper: {title: "Loss Threshold still 0?", lead: ""}
        rows:
          - {label: He has a Loss Threshold, when: lt > 0, end: yes, paper: {if: "No", then: "He keeps it"}}
          - {label: He has none yet, go: 4, paper: {if: "Yes", then: ""}}
      - step: 4
        title: His Loss Threshold
        bookkeeping: yes
        kind: check
        gives: rolled
        effects: [{run: threshold}]
        paper: {title: "Roll his Loss Threshold"}
        rows:
          - {label: Five, when: outcome = "lt5", value: 5}
          - {label: Four, when: outcome = "lt4", value: 4}
          - {label: Three, value: 3}
        go: 5
      - step: 5
        title: Write it down
        paper: {leave out: yes}
        rows:
          - text: "{leader} has a Loss Threshold of {rolled}."
            outcomes: [threshold-set]
            effects: [{set: lt, to: rolled}]
            end: yes
  - name: threshold
    title: Loss Threshold
    steps:
      - step: 1
        title: Loss Threshold
        text: Roll once for the number of hits that this commander's division can take before a stand must test.
        kind: roll
        dice: d100
        rows:
          - {faces: 01-33, label: Five, text: His Loss Threshold is five., outcomes: [lt5]}
          - {faces: 34-66, label: Four, text: His Loss Threshold is four., outcomes: [lt4]}
          - {faces: 67-00, label: Three, text: His Loss Threshold is three., outcomes: [lt3]}
        end: yes
  - name: begin-bound
    title: Begin a bound
    locals: [{name: target, title: Side under fire, type: sides}]
    paper: {lead: "the Attackers are active in sub-cycles 1–3, the Defenders in 4–6"}
    steps:
      - step: 1
        title: A new bound
        kind: check
        effects: [{set: sub_cycle, to: 0}]
        paper: {title: "On your table?", lead: ""}
        rows:
          - {label: On the table, when: on_table, effects: [{run: next-sub-cycle}], end: yes, paper: {if: "Yes", then: "Play six sub-cycles, each by **Next sub-cycle**"}}
          - {label: By the dice, go: 2, paper: {if: "No", then: ""}}
      - step: 2
        title: Six sub-cycles
        note: House rule. The dice stand in for the table, so that a battle can be fought unattended.
        kind: each
        times: 6
        do: 3
        paper: {title: "For each of the six sub-cycles"}
        end: yes
      - step: 3
        title: Who is under fire
        bookkeeping: yes
        kind: check
        gives: target
        effects: [{run: next-sub-cycle}]
        paper: {title: "Which sub-cycle?", lead: "The dice play it, as in **Next sub-cycle**"}
        rows:
          - {label: The active side, when: sub_cycle mod 3 = 1, value: active_side, go: 4, paper: {if: "1 or 4", then: "The **active side** is under fire"}}
          - {label: The other side, when: sub_cycle mod 3 = 2, value: other_side, go: 4, paper: {if: "2 or 5", then: "The **other side** is under fire"}}
          - {label: Both close in, go: 5, paper: {if: "3 or 6", then: "Charges"}}
      - step: 4
        title: A volley at each division
        kind: each
        among: commanders
        as: leader
        where: side = target and not spent and any(units where commander.side != target and troop.shoots and can_fight(it))
        run: volley
        paper: {title: "At each of its divisions not spent", lead: "If the enemy has guns or missile troops on the table and not spent:"}
        end: yes
      - step: 5
        title: Charges
        text: The active side spends its points on charges, two points to each.
        kind: each
        times: (active_side.points + 1) / 2
        do: 6
        paper: {title: "One charge for every 2 Reaction Points of the active side, rounded up", lead: "", then: ""}
        end: yes
      - step: 6
        title: Who charges
        kind: pick
        among: units
        as: charger
        where: commander.side = active_side and can_fight(charger)
        priorities: [{prefer: not troop.shoots, label: Not guns or missile troops, paper: {if: "Guns or missile troops only if there is no other"}}]
        paper: {title: "Who charges?", lead: "A random active unit, on the table and not spent"}
        rows:
          - {label: It charges, text: "{charger.commander}'s {charger.troop} charge.", go: 7, paper: {then: "It charges"}}
          - {label: Nobody can, fallback: yes, end: yes, paper: {then: "No charge"}}
      - step: 7
        title: Whom it meets
        kind: pick
        among: units
        as: foe
        where: can_meet(charger, foe)
        paper: {title: "Against whom?", lead: "A random enemy unit, on the table and not spent"}
        rows:
          - {label: They fight, effects: [{run: fight-melee, for: charger, with: {foe: foe}}], paper: {then: "Fight **A melee between two units**"}}
          - {label: Nobody stands, fallback: yes, paper: {then: "No charge"}}
        end: yes
  - name: next-sub-cycle
    title: Next sub-cycle
    note: A bound has two halves, one with each side active. A half has three sub-cycles, and each ends with its melees.
    paper: {lead: "six to a bound"}
    steps:
      - step: 1
        title: The sub-cycle
        kind: check
        effects:
          - {add: 1, to: sub_cycle}
          - {set: Attackers.points, to: 0}
          - {set: Defenders.points, to: 0}
        paper: {title: "Play the sub-cycle, then fight its melees", then: "", lead: "Attackers are active in 1–3, Defenders in 4–6. Reaction Points do not carry over.", dice: ""}
        rows:
          - label: Advance and fire
            when: sub_cycle mod 3 = 1
            paper: {if: "1 or 4", then: "The active side **moves**; the other side **fires**"}
            text: The {active_side} move, and the {other_side} fire. Then fight the melees.
          - label: Cavalry and fire
            when: sub_cycle mod 3 = 2
            paper: {if: "2 or 5", then: "The other side’s **cavalry moves**; the active side **fires**"}
            text: The cavalry of the {other_side} moves, and the {active_side} fire. Then fight the melees.
          - label: Reaction Points
            text: The sides take turns, the {active_side} first, to spend a Reaction Point on moving or firing one unit. Then fight the melees.
            note: The number of Reaction Points is a house rule.
            paper: {if: "3 or 6", then: "Each side rolls **D{reaction_die} Reaction Points**, the active side first. In that order, take turns to spend one to **move or fire one unit**, while any are left"}
            effects:
              - {set: active_side.points, to: d(reaction_die)}
              - {set: other_side.points, to: d(reaction_die)}
        end: yes
  - name: spend-point
    title: Spend a Reaction Point
    for: {sheet: sides, as: spender}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: Spend a point
        kind: check
        rows:
          - label: One is left
            when: points > 0
            text: The {spender} move or fire one unit.
            effects: [{add: -1, to: points}]
          - label: None is left
            text: The {spender} have no Reaction Point left.
        end: yes
  - name: volley
    title: A volley
    note: The fire and morale rolls are house rules.
    for: {sheet: commanders, as: leader}
    paper: {lead: "at a division · roll D100: the percentage or less is Yes"}
    steps:
      - step: 1
        title: Does the volley hit?
        kind: check
        paper: {title: "Does it hit?"}
        rows:
          - {label: "A hit on {leader}", percent: fire_chance, effects: [{run: fire-hit}], go: 2, paper: {then: "**1 hit** on its commander"}}
          - label: A miss
            text: A volley at {leader}'s division misses.
            outcomes: [missed]
            paper: {then: "A miss"}
            end: yes
      - step: 2
        title: Morale of the unit hit
        kind: check
        paper: {title: "Morale holds?"}
        rows:
          - {label: The unit stands, percent: morale_chance, paper: {then: "It stands"}}
          - {label: The unit wavers, effects: [{run: morale-failed}], paper: {then: "**1 more hit**"}}
        end: yes
  - name: fire-hit
    title: A hit from fire
    for: {sheet: commanders, as: leader}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: One hit
        rows:
          - text: "{leader} takes a hit from fire."
            outcomes: [hit]
            effects:
              - {add: 1, to: hits}
              - {run: division-tests, when: must_test_now(leader)}
            end: yes
  - name: morale-failed
    title: A failed morale test
    for: {sheet: commanders, as: leader}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: One hit
        rows:
          - text: "{leader} takes a hit for a failed morale test."
            outcomes: [hit]
            effects:
              - {add: 1, to: hits}
              - {run: division-tests, when: must_test_now(leader)}
            end: yes
  - name: melee-won
    title: A melee won
    for: {sheet: commanders, as: leader}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: One hit
        rows:
          - text: "{leader} takes a hit for a melee won."
            outcomes: [hit]
            effects:
              - {add: 1, to: hits}
              - {run: division-tests, when: must_test_now(leader)}
            end: yes
  - name: melee-lost
    title: A melee lost
    for: {sheet: commanders, as: leader}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: Four hits
        rows:
          - text: "{leader} takes four hits for a melee lost."
            outcomes: [hit]
            effects:
              - {add: 4, to: hits}
              - {run: division-tests, when: must_test_now(leader)}
            end: yes
  - name: fight-melee
    title: A melee between two units
    for: {sheet: units, as: unit}
    parameters: [{name: foe, title: Enemy unit, type: units}]
    locals: [{name: winner, type: units}, {name: loser, type: units}]
    paper: {lead: ""}
    steps:
      - step: 1
        title: Can they fight?
        kind: check
        paper: {title: "Can they fight?", lead: "Enemies, neither spent, each with a stand on the table"}
        rows:
          - {label: They can, when: "foe != none and can_meet(unit, foe)", go: 2, paper: {if: "Yes", then: ""}}
          - label: They cannot
            text: A melee needs two units of opposite sides, each with a stand in the field.
            outcomes: [refused]
            paper: {if: "No", then: "No melee"}
            end: yes
      - step: 2
        title: The melee
        bookkeeping: yes
        kind: check
        effects:
          - run: melee
            with:
              dice: melee_dice(unit, foe)
              enemy_dice: melee_dice(foe, unit)
              leader: unit.commander.name
              arm: unit.troop.name
              enemy_leader: foe.commander.name
              enemy_arm: foe.troop.name
        paper: {dice: "D10s", title: "Fight", lead: "Each unit rolls its **melee dice** in D10s (its **dice against weak troops** if the enemy is weak), **+2 dice** if it has more stands on the table. Count the **1s and 2s**, and add the score of **one more D10**. Fight a tie again."}
        rows:
          - {label: Won, when: outcome = "win", effects: [{set: winner, to: unit}, {set: loser, to: foe}], paper: {if: "Higher total", then: "**Wins**"}}
          - {label: Lost, effects: [{set: winner, to: foe}, {set: loser, to: unit}], paper: {if: "Lower total", then: "**Loses**"}}
        go: 3
      - step: 3
        title: The loser's fate
        note: "Ruling: a unit that is down to its last stand counts as a one-stand unit."
        kind: check
        paper: {title: "Has the loser just one stand on the table?"}
        rows:
          - label: One stand is destroyed
            when: in_field(loser) = 1
            text: "{winner.commander}'s {winner.troop} win a melee, and {loser.commander}'s {loser.troop} are destroyed."
            outcomes: [unit-destroyed]
            paper: {if: "Yes", then: "That stand is **destroyed**"}
            effects: [{add: 1, to: loser.destroyed}]
          - label: A stand must rally
            text: "{winner.commander}'s {winner.troop} win a melee, and {loser.commander}'s {loser.troop} send a stand to the rally zone."
            outcomes: [driven-back]
            paper: {if: "No", then: "One of its stands goes to the **rally zone**"}
            effects: [{add: 1, to: loser.rallying}]
        go: 4
      - step: 4
        title: Book it on both sheets
        bookkeeping: yes
        effects:
          - {run: melee-won, for: winner.commander}
          - {run: melee-lost, for: loser.commander}
        paper: {title: "", then: "**1 hit** on the winner’s commander, **4 hits** on the loser’s"}
        end: yes
  - name: melee
    parameters:
      - {name: dice, title: Number of dice, value: 6, least: 0, most: 30}
      - {name: enemy_dice, title: Enemy's number of dice, value: 2, least: 0, most: 30}
      - {name: leader, title: Commander, type: text, value: The attacker}
      - {name: arm, title: Kind of troops, type: text, value: unit}
      - {name: enemy_leader, title: Enemy's commander, type: text, value: The defender}
      - {name: enemy_arm, title: Enemy's kind of troops, type: text, value: unit}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: Both sides roll
        text: Each side counts its hits, and adds one more D10.
        note: "Ruling: a tie is fought again."
        kind: roll
        side: "{leader}'s {arm}"
        dice: (dice)d10cs<=2 + d10
        against: {side: "{enemy_leader}'s {enemy_arm}", dice: (enemy_dice)d10cs<=2 + d10}
        passing: hitting
        rows:
          - {faces: 1+, label: They win, text: "{leader} has the better of it.", outcomes: [win], end: yes}
          - {faces: 0, label: Fight again, text: Neither gives way., go: 1}
          - {faces: -1 or less, label: They win, text: "{enemy_leader} has the better of it.", outcomes: [lose], end: yes}
  - name: melee-round
    title: A round of melee
    note: For the odds of a single round, which may be a tie.
    parameters:
      - {name: dice, title: Number of dice, value: 6, least: 0, most: 30}
      - {name: enemy_dice, title: Enemy's number of dice, value: 2, least: 0, most: 30}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: Both sides roll
        text: Each side counts the 1s and 2s on its D10s, and adds one more D10.
        kind: roll
        side: The unit
        dice: (dice)d10cs<=2 + d10
        against: {side: Its enemy, dice: (enemy_dice)d10cs<=2 + d10}
        passing: hitting
        rows:
          - {faces: 1+, label: Higher, text: The unit wins., outcomes: [win]}
          - {faces: 0, label: Equal, text: Neither gives way., outcomes: [tie]}
          - {faces: -1 or less, label: Lower, text: The unit loses., outcomes: [lose]}
        end: yes
  - name: end-bound
    title: End of the bound
    paper: {lead: "after the sixth sub-cycle · a percentage succeeds on that number or less on D100"}
    steps:
      - step: 1
        title: Tests
        kind: each
        among: commanders
        as: leader
        where: side != none and not spent and tests_due(leader) > 0
        run: division-tests
        paper: {title: "A division’s tests: for each commander, not spent, whose hits reach his Loss Threshold", footnote: "Test as soon as hits reach the threshold, in mid-bound? In this game, **{test_at_once}**."}
        go: 2
      - step: 2
        title: Rallying
        kind: each
        among: units
        as: unit
        where: rallying > 0 and not commander.spent
        do: 2x
        paper: {title: "For each unit with stands in the rally zone, unless its division is spent"}
        go: 3
      - step: 2x
        title: Does a stand rally?
        note: Rallying is a house rule.
        kind: check
        paper: {title: "One roll. Does a stand rally?"}
        rows:
          - label: A stand rallies
            percent: rally_chance
            text: A stand of {commander}'s {troop} rallies and rejoins its unit.
            outcomes: [rallied]
            paper: {then: "**One stand rejoins** its unit"}
            effects: [{add: -1, to: rallying}]
          - {label: Not yet, paper: {then: ""}}
        end: yes
      - step: 3
        title: Spent divisions
        note: When a division is spent is a house rule.
        kind: each
        among: commanders
        as: leader
        where: side != none and not spent and worn_out(leader)
        do: 3x
        paper: {title: "For each division with {spent_percent}% or more of its starting stands fled or destroyed"}
        go: 4
      - step: 3x
        title: Out of the battle
        paper: {title: ""}
        rows:
          - text: "{leader}'s division is spent, and is out of the battle."
            outcomes: [division-spent]
            effects: [{set: spent, to: yes}]
            paper: {then: "It is **spent**: out of the battle"}
            end: yes
      - step: 4
        title: Does a side withdraw?
        note: "Ruling: if both sides have lost both flanks, the attack has failed."
        kind: check
        effects:
          - add record: returns
            values: {after_bound: turn(bound) - 1, attackers_lost: losses(Attackers), defenders_lost: losses(Defenders)}
        paper: {lead: "The flanks are the commanders whose post is Left or Right."}
        rows:
          - {label: The attackers, when: beaten(Attackers), effects: [{run: withdraw, for: Attackers}], paper: {if: "Both attacking flanks spent"}}
          - {label: The defenders, when: beaten(Defenders), effects: [{run: withdraw, for: Defenders}], paper: {if: "Both defending flanks spent"}}
          - {label: Both fight on, paper: {if: "Otherwise", then: "**Begin a bound**"}}
        end: yes
  - name: division-tests
    title: A division's tests
    for: {sheet: commanders, as: leader}
    paper: {lead: "for one commander"}
    steps:
      - step: 1
        title: Test the division
        text: "{leader} has {hits} hits against a Loss Threshold of {lt}."
        kind: check
        effects:
          - {run: desertion, with: {hits: hits, lt: lt}, when: lt > 0}
          - {set: hits, to: carried, when: lt > 0}
        paper: {title: "Does any stand flee?", lead: "Roll **D100 for each full Loss Threshold** of hits: on **{flee_chance} or less** a stand flees. Rub out those hits; the rest carry over"}
        rows:
          - label: Nobody flees
            when: lt = 0 or fled = 0
            text: "{leader}'s division holds firm."
            paper: {if: "No", then: "The division holds firm"}
            outcomes: [held]
          - {label: Some flee, effects: [{run: stand-flees, times: fled}], paper: {if: "Yes", then: "For each stand that flees:"}}
        end: yes
  - name: desertion
    parameters:
      - {name: hits, value: 7, least: 0, most: 200}
      - {name: lt, title: Loss Threshold, value: 4, least: 1, most: 20}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: One test for each full threshold
        text: Take one test for each full Loss Threshold of hits, which makes {hits / lt}. That leaves {hits mod lt} to carry over.
        kind: each
        effects:
          - {set: fled, to: 0}
          - {set: carried, to: hits mod lt}
        times: hits / lt
        do: 2
        end: yes
      - step: 2
        title: Does a stand flee?
        kind: check
        rows:
          - {label: A stand flees, percent: flee_chance, effects: [{add: 1, to: fled}]}
          - {label: No stand flees}
        end: yes
  - name: stand-flees
    title: A stand flees
    for: {sheet: commanders, as: leader}
    steps:
      - step: 1
        title: The heaviest goes first
        note: "Ruling: the order is on the sheet of troops. A stand in the rally zone is not taken, and one unit goes before the next of its kind is touched."
        kind: pick
        among: units
        as: unit
        where: commander = leader and in_field(unit) > 0
        priorities:
          - {least: place_in_flight(unit), label: First in the order of flight, paper: {if: "First in the order of flight (lightest first: {lightest_first})"}}
          - {least: unit, label: First on the sheet}
        paper: {title: "Which stand flees?", lead: "Pick one of his units with a stand on the table (not in the rally zone)."}
        rows:
          - label: It flees
            text: A stand of {leader}'s {unit.troop} flees.
            outcomes: [stand-fled]
            paper: {then: "**One of its stands flees**"}
            effects: [{add: 1, to: unit.run_off}]
          - label: None is left
            fallback: yes
            paper: {then: "Nothing"}
            text: "{leader} has no stand left to lose."
        end: yes
  - name: withdraw
    title: A side withdraws
    for: {sheet: sides, as: loser}
    steps:
      - step: 1
        title: The battle is over
        rows:
          - text: The army of {army} withdraws from the field.
            outcomes: [withdrawn]
            effects:
              - {set: battle_on, to: no}
              - {run: after-battle}
            end: yes
  - name: after-battle
    title: After the battle
    note: A campaign that uses these rules puts its own flow of this name here, to carry the result on.
    for: {sheet: sides, as: loser}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: The end
        effects: [end game]
        end: yes
worked examples:
  - name: buffo
    title: Lord Buffo's seven hits
    note: They give one test, and three carry over.
    given: [{set: hits, to: 7}]
    run: division-tests
    for: '"Lord Buffo"'
    dice: [70]
    expect: [fled = 1, carried = 3, '"Lord Buffo".hits = 3']
  - name: largo
    title: The Duke of Largo's 21 hits
    note: They give five tests, and one carries over. All five fail, so his four heavy cavalry stands go, and one of medium cavalry.
    given: [{set: hits, to: 21}]
    run: division-tests
    for: '"Duke of Largo"'
    dice: [12, 70, 35, 1, 58]
    expect:
      - fled = 5
      - carried = 1
      - sum(units where troop = "Heavy cavalry", run_off) = 4
      - sum(units where troop = "Medium cavalry", run_off) = 1
dashboard:
  pages:
    - name: battle-sheets
      title: Hit sheets
      clock: bound
      panels:
        - {kind: stages}
        - {kind: hit sheets}
        - {kind: dispatches, title: Reports}
        - {kind: history, title: Losses, beside: yes}
      roles:
        - {role: heading, value: battle_on, text: "{Attackers.army} against {Defenders.army}"}
        - {role: run label, value: turn(bound) = 0, text: Begin the battle}
        - {role: run label, text: End bound}
        - {role: idle text, text: No battle is being fought.}
        - {role: stage, value: sub_cycle}
        - {role: stage name, label: Advance and fire, text: Attackers active}
        - {role: stage name, label: Cavalry and fire}
        - {role: stage name, label: Reaction points}
        - {role: stage name, label: Advance and fire, text: Defenders active}
        - {role: stage name, label: Cavalry and fire}
        - {role: stage name, label: Reaction points}
        - {role: next stage, name: next-sub-cycle}
        - {role: sides, name: sides}
        - {role: side caption, value: points = 1, text: 1 Reaction Point left}
        - {role: side caption, value: sub_cycle > 0 and sub_cycle mod 3 = 0, text: "{points} Reaction Points left"}
        - {role: side action, name: spend-point, label: Spend a point, value: points > 0}
        - {role: side action, name: withdraw, label: Withdraw}
        - {role: commanders, name: commanders}
        - {role: commander side, name: side}
        - {role: commander caption, value: spent, text: "{post}, spent", mark: warning}
        - {role: commander caption, value: strongpoint != "", text: "{post}, {strongpoint}"}
        - {role: commander caption, text: "{post}"}
        - {role: threshold, name: lt, label: LT, text: "LT is the Loss Threshold: every full block of hits is one test for a stand to flee"}
        - {role: hits, name: hits}
        - {role: tests due, value: if spent then 0 else tests_due(it)}
        - {role: carry, value: if lt > 0 then hits mod lt else hits}
        - {role: commander out, value: spent}
        - {role: hit action, name: fire-hit, label: +1 fire, value: not spent}
        - {role: hit action, name: morale-failed, label: +1 morale, value: not spent}
        - {role: hit action, name: melee-won, label: +1 melee won, value: not spent}
        - {role: hit action, name: melee-lost, label: +4 melee lost, value: not spent}
        - {role: commander action, name: volley, value: not spent}
        - {role: units, name: units, label: "Stands, in order of flight"}
        - {role: unit commander, name: commander}
        - {role: unit kind, value: troop}
        - {role: unit order, value: place_in_flight(it)}
        - {role: unit stands, name: stands}
        - {role: unit fled, name: run_off}
        - {role: unit rallying, name: rallying}
        - {role: unit destroyed, name: destroyed}
        - {role: unit action, name: fight-melee, value: "can_meet(it, other)"}
        - {role: headline, name: withdrawn, mark: flag}
        - {role: headline, name: division-spent, mark: warning}
        - {role: dispatch, name: unit-destroyed, mark: swords}
        - {role: dispatch, name: driven-back, mark: swords}
        - {role: dispatch, name: stand-fled, mark: flag}
        - {role: dispatch, name: rallied, mark: tick}
        - {role: dispatch, name: held, mark: equal}
        - {role: dispatch, name: refused, mark: ban}
        - {role: small matter, name: hit}
        - {role: small matter, name: missed}
        - {role: small matter, name: threshold-set, mark: person}
        - {role: log, name: returns, label: Stands lost by each bound}
        - {role: log turn, label: Bound, value: after_bound}
        - {role: log series, label: Attackers, value: attackers_lost}
        - {role: log series, label: Defenders, value: defenders_lost}
analyses:
  saved:
    - title: Stands lost to 21 hits
      view: sweep
      flow: desertion
      set: [{name: hits, value: 21}, {name: lt, value: 4}]
      vary: flee_chance
      from: 0
      to: 100
      measure: fled >= 3
      target: 60
