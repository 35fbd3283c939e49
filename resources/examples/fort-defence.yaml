clockmaker: 2
title: Fort defence
summary: Your Riffs storm a Foreign Legion fort, and a logic tree decides what each legionnaire does.
credit: After “Game Theory”, part 2, in Lone Warrior magazine.
note: |-
  You play the Riffs. The deck has one card for each living man: red for a Riff, black for a legionnaire. A card says which side acts, and you pick a man who has not yet acted this turn.
  Your own Riffs need no bookkeeping. When one of them hits a legionnaire, or falls, report it with an action. With the setting “Clockmaker mode” they follow a tree of their own.
  Read a question's lines from the top, and obey the first that applies. A line applies only if it has a target and can be done. Movement, fire and melee follow your own skirmish rules.
opening: muster
lists:
  - {name: weapons, names: [rifle, pistol]}
  - {name: trees, names: [standard, bold, timid]}
  - {name: endings, names: [fixed limits, morale table, your word]}
settings:
  - {name: starting_rounds, note: The rounds that each legionnaire has in his pouches., value: 6, least: 0, most: 99, house rule: yes}
  - {name: scavenged_rounds, note: The rounds found by a man who scavenges., value: 2, least: 1, most: 99, house rule: yes}
  - {name: riff_strength, title: Strength of the Riffs, note: "How many Riffs attack, their three leaders included.", value: 12, least: 4, most: 20, house rule: yes}
  - {name: hesitation, note: "Line 3b is obeyed only 60% of the time, and otherwise read past.", type: yes/no}
  - {name: mixed_trees, note: "Each man is dealt the standard, the bold or the timid tree, at equal odds.", type: yes/no}
  - {name: last_stand, note: "Below a quarter of the garrison, the last-stand tree overrides all others.", type: yes/no}
  - {name: riffs_by_tree, title: Clockmaker mode, note: "The Riffs follow a tree too, so that the game runs both sides.", type: yes/no}
  - {name: gate_section, note: "Adds a section of four men with one card and one line on the roster. A tree serves a unit just as it serves a man.", type: yes/no}
  - {name: break_off, title: Rule for breaking off, note: "The fixed limits are 12 turns, 30% losses or two leaders dead. The morale table is a house rule.", type: endings}
formulas:
  - {name: garrison_left, title: Number of legionnaires left, value: "sum(roster where alive, men)"}
  - {name: riffs_lost, title: Number of Riffs lost, value: count(riffs where not alive)}
  - {name: leaders_dead, title: Number of leaders dead, value: count(riffs where leader and not alive)}
  - {name: heavy_losses, title: The Riffs have lost 30% of their men, value: riffs_lost * 100 >= count(riffs) * 30}
sheets:
  - name: roster
    columns:
      - {name: weapon, type: weapons}
      - {name: wounded, type: yes/no}
      - {name: loaded, type: yes/no, value: yes}
      - {name: ammunition, value: 6, least: 0}
      - {name: hand_to_hand, title: Hand to hand only, type: yes/no}
      - {name: alive, type: yes/no, value: yes}
      - {name: acted, title: Has acted, type: yes/no}
      - {name: men, value: 1, least: 1}
      - {name: tree, type: trees}
    records:
      - {name: Capt. Arn, weapon: pistol, wounded: yes}
      - {name: Sgt. Baker, loaded: no}
      - {name: Pvt. Cook, wounded: yes, loaded: no}
      - {name: Pvt. Dirk}
      - {name: Pvt. Ernst, wounded: yes}
  - name: riffs
    title: The Riffs
    columns:
      - {name: leader, title: Is a leader, type: yes/no}
      - {name: alive, type: yes/no, value: yes}
      - {name: acted, title: Has acted, type: yes/no}
    records:
      - {name: The caid, leader: yes}
      - {name: Left wing leader, leader: yes}
      - {name: Right wing leader, leader: yes}
      - {name: Riff 1}
      - {name: Riff 2}
      - {name: Riff 3}
      - {name: Riff 4}
      - {name: Riff 5}
      - {name: Riff 6}
      - {name: Riff 7}
      - {name: Riff 8}
      - {name: Riff 9}
      - {name: Riff 10}
      - {name: Riff 11}
      - {name: Riff 12}
      - {name: Riff 13}
      - {name: Riff 14}
      - {name: Riff 15}
      - {name: Riff 16}
      - {name: Riff 17}
decks:
  - name: activation
    cards:
      - {name: Red, copies: count(riffs where alive)}
      - {name: Black, copies: count(roster where alive)}
questions:
  - {name: enemy_in_melee_range, title: An enemy is within melee range of him, text: "Is an enemy within melee range of him?", chance: 25}
  - {name: still_in_contact, title: He is still in contact from last turn, text: "Is he still in contact with an enemy from last turn?", chance: 35}
  - name: immediate_threat
    title: An enemy within a move is an immediate threat
    text: "Is an enemy within one move an immediate threat to him, or to a comrade who is wounded, engaged or facing away?"
    chance: 35
  - name: ammunition_to_scavenge
    title: He is out of enemy reach with ammunition to scavenge
    text: "Is there any ammunition that he could scavenge, and no enemy who could reach him for a melee?"
    chance: 25
  - {name: major_threat_in_range, title: An unengaged major threat is in range, text: "Is an unengaged major threat, such as a man with dynamite, in range?", chance: 15}
  - {name: leader_in_range, title: An enemy leader is in range, text: "Is an enemy leader in range?", chance: 15}
  - {name: ladder_beside_him, title: A ladder or hook is beside him, text: "Is he next to a ladder or a hook?", chance: 20}
  - {name: threatening_enemy, title: He can attack a threatening enemy, text: "Is there a threatening enemy whom he can attack?", chance: 55}
  - {name: ladder_further_off, title: There is a ladder or a hook that he could move towards, text: "Is there a ladder or a hook that he could move towards?"}
  - {name: line_of_fire_to_gain, title: He could gain a line of fire by moving, text: "Could he gain a line of fire by moving?", chance: 60}
  - {name: comrade_to_help, title: He could reach a wounded comrade, text: "Is there a wounded comrade whom he could reach?", chance: 40}
  - {name: threat_to_himself, title: He can shoot an enemy who threatens him, text: "Can he shoot an enemy who threatens him?", chance: 40}
  - {name: threat_to_others, title: He can shoot an enemy who threatens the fort or a comrade, text: "Can he shoot an enemy who threatens the fort or a comrade?"}
  - {name: cover_to_reach, title: He is exposed with cover within a move, text: "Is he exposed, with cover within one move?", chance: 30}
  - {name: riff_can_close, title: He can reach a legionnaire, text: "Can this Riff reach a legionnaire for a melee?", chance: 15}
  - {name: riff_at_ladder, title: He is at the foot of a ladder or rope, text: "Is he at the foot of a ladder or a rope?", chance: 20}
  - {name: riff_at_wall, title: He is at the wall with a ladder or hook, text: "Is he at the wall with a ladder or a hook to raise?", chance: 20}
  - {name: riff_has_shot, title: He has a shot from cover, text: "Is he in cover, with a legionnaire in sight and in range?", chance: 35}
clocks:
  - name: turn
    phases:
      - {title: Activation, flow: activation}
      - {title: The Riffs' nerve, flow: break-off}
actions:
  - {name: legionnaire-hit, title: A legionnaire is hit, flow: legionnaire-hit}
  - {name: riff-falls, title: A Riff falls, flow: tribesman-falls}
  - {name: leader-falls, title: A Riff leader falls, flow: leader-falls}
  - {name: call-off, title: Call off the attack, flow: call-off}
triggers:
  - name: wiped-out
    title: One side is wiped out
    when: garrison_left = 0 or not any(riffs where alive)
    flow: break-off
flows:
  - name: legionnaire
    note: The tree for one man, or for one unit. Wounds, weapon and ammunition come from the roster, and the rest is asked only when a line needs it.
    for: {sheet: roster, as: man}
    side: Legion
    paper:
      title: The legionnaire
      lead: "Fort defence · on each Legion card, for one man"
      items:
        - {text: "**A shot leaves him unloaded.**"}
    steps:
      - step: 1
        title: Wounded?
        kind: check
        rows:
          - {label: "No", when: not wounded, go: 2}
          - {label: "Yes", text: "{man} is wounded, and keeps out of melee while his ammunition lasts.", go: 4, paper: {then: ""}}
      - step: 2
        title: Enemy within melee range?
        kind: check
        paper: {title: "Enemy in melee range?", dice: ""}
        rows:
          - {label: "Yes, and unloaded", when: enemy_in_melee_range and not loaded, go: 3}
          - {label: "Yes, and loaded", when: enemy_in_melee_range, go: 3f}
          - {label: "No, and loaded", when: loaded, go: 3d}
          - {label: "No, and unloaded", go: 3c}
      - step: 3
        title: What does he do?
        note: |-
          As published, this question is headed by its first line: “Still in contact from last turn?”
          Ruling: a line applies only if it has a target and can be done, and when none does the man stays put.
          Ruling: a wounded man skips line b while he has ammunition.
          Ruling: the last clause of line c sets a stance, and he reads on.
          The published walk-through calls Dirk's line 3f. It is 3h.
        kind: check
        paper: {title: Do the first that applies, dice: "", lead: Read down from where the arrow enters. He can shoot only if loaded.}
        rows:
          - {label: Fight on, when: still_in_contact, text: "{man} fights on.", outcomes: [fight], paper: {if: Still in contact, then: "**Fight on**"}}
          - label: Close with a threat
            when: not (wounded and ammunition > 0) and immediate_threat
            percent: if hesitation then 60 else 100
            text: "{man} closes with that enemy and fights."
            outcomes: [fight]
            paper: {if: An immediate threat within a move, then: "**Close and fight**", footnote: "To him, or to a comrade who is wounded, engaged or facing away. A wounded man skips this line while he has ammunition."}
          - label: Reload
            when: not loaded and ammunition > 0
            text: "{man} reloads."
            outcomes: [reload]
            effects:
              - {add: -1, to: ammunition}
              - {set: loaded, to: "yes"}
              - {set: hand_to_hand, to: "no"}
            paper: {if: "Unloaded, with ammunition", then: "**Reload:** use a round"}
          - letter: c
            label: Scavenge
            when: not loaded and ammunition_to_scavenge
            text: "{man} scavenges, and finds {scavenged_rounds} rounds."
            outcomes: [scavenge]
            effects:
              - {add: scavenged_rounds, to: ammunition}
              - {set: hand_to_hand, to: "no"}
            paper: {if: "Unloaded, out of enemy reach, and rounds to be found", then: "**Scavenge** {scavenged_rounds} rounds"}
          - letter: c
            label: Hand to hand only
            when: not loaded
            read on: yes
            text: With nothing to load, {man} will only fight hand to hand.
            effects:
              - {set: hand_to_hand, to: "yes"}
            paper: {if: Still unloaded, then: "Mark him hand to hand; **read on**"}
          - letter: d
            label: Shoot a major threat
            when: loaded and major_threat_in_range
            text: "{man} shoots at that major threat."
            outcomes: [shoot]
            effects:
              - {set: loaded, to: "no"}
            paper: {if: A major threat in range, then: "**Shoot him**"}
          - letter: e
            label: Shoot a leader
            when: loaded and leader_in_range
            text: "{man} shoots at the leader."
            outcomes: [shoot-leader]
            effects:
              - {set: loaded, to: "no"}
            paper: {if: A leader in range, then: "**Shoot him**"}
          - {letter: f, label: Throw down a ladder, when: ladder_beside_him, text: "{man} throws down the ladder or hook.", outcomes: [ladder], paper: {if: A ladder or hook beside him, then: "**Throw it down**"}}
          - letter: g
            label: Shoot the nearest threat
            when: loaded and threatening_enemy
            text: "{man} shoots at the nearest threatening enemy."
            outcomes: [shoot]
            effects:
              - {set: loaded, to: "no"}
            paper: {if: A threatening enemy, then: "**Shoot** the nearest"}
          - {letter: g, label: Attack him hand to hand, when: threatening_enemy, text: "{man} attacks the nearest threatening enemy hand to hand.", outcomes: [fight], paper: {if: "The same, but unloaded", then: "**Close with** the nearest"}}
          - {letter: h, label: Move to a ladder, when: ladder_further_off, text: "{man} moves towards the nearest ladder or hook.", outcomes: [move], paper: {if: A ladder or hook further off, then: "**Move towards it**"}}
          - {letter: i, label: Find a line of fire, when: loaded and line_of_fire_to_gain, text: "{man} moves to get a line of fire.", outcomes: [move], paper: {if: "Loaded, with a line of fire to gain", then: "**Move to it**"}}
          - {letter: j, label: Help a comrade, when: comrade_to_help, text: "{man} goes to help a wounded comrade.", outcomes: [move], paper: {if: A wounded comrade in reach, then: "**Go to help**"}}
          - {letter: k, label: Stay put, text: "{man} stays where he is.", outcomes: [stay], paper: {if: Otherwise, then: "**Stay put**"}}
        end: yes
      - step: 4
        title: Whom can he shoot?
        note: "Ruling: as published, line e goes back to 1, which would loop for ever. The man stays put instead."
        kind: check
        paper: {title: "Loaded?"}
        rows:
          - {label: Not loaded, when: not loaded, go: 3, paper: {if: "No", then: ""}}
          - label: Shoot a threat to himself
            when: threat_to_himself
            text: "{man} shoots at the nearest enemy who threatens him."
            outcomes: [shoot]
            effects:
              - {set: loaded, to: "no"}
            paper: {if: "The nearest **threat to himself**", then: "", title: Shoot the first he can}
          - label: Shoot a threat to others
            when: threat_to_others
            text: "{man} shoots at the worst threat to the fort or to a comrade."
            outcomes: [shoot]
            effects:
              - {set: loaded, to: "no"}
            paper: {if: "The worst **threat to the fort** or a comrade", then: ""}
          - label: Shoot a leader
            when: leader_in_range
            text: "{man} shoots at the nearest leader."
            outcomes: [shoot-leader]
            effects:
              - {set: loaded, to: "no"}
            paper: {if: "The nearest **leader**", then: ""}
          - {label: Stay put, text: "{man} stays where he is.", outcomes: [stay], paper: {if: "None: **stay put**", then: ""}}
        end: yes
  - name: own-tree
    title: Which tree he follows
    note: The bold, timid and last-stand trees are house rules.
    for: {sheet: roster, as: man}
    side: Legion
    steps:
      - step: 1
        title: Which tree?
        kind: check
        bookkeeping: yes
        summary: He follows his own tree, unless the last stand has begun.
        rows:
          - {label: Last stand, when: "last_stand and garrison_left * 4 < sum(roster, men)", go: 4}
          - {label: Bold, when: tree = bold, go: 2}
          - {label: Timid, when: tree = timid, go: 3}
          - {label: Standard, effects: [{run: legionnaire}], end: yes}
      - step: 2
        title: "Bold: what does he do?"
        note: He pays no heed to wounds, and would rather close than reload.
        kind: check
        rows:
          - {label: Charge, when: enemy_in_melee_range or immediate_threat, text: "{man} throws himself at the nearest enemy.", outcomes: [fight]}
          - label: Shoot a leader
            when: loaded and leader_in_range
            text: "{man} stands up and shoots at the leader."
            outcomes: [shoot-leader]
            effects:
              - {set: loaded, to: "no"}
          - {label: Run to a ladder, when: ladder_further_off, text: "{man} runs towards the nearest ladder or hook.", outcomes: [move]}
          - label: Follow the standard tree
            effects:
              - run: legionnaire
        end: yes
      - step: 3
        title: "Timid: what does he do?"
        note: He looks after himself first, and never starts a melee.
        kind: check
        rows:
          - {label: Defend himself, when: still_in_contact, text: "{man} cannot get away, and fights.", outcomes: [fight]}
          - {label: Back away, when: enemy_in_melee_range, text: "{man} backs away from the enemy.", outcomes: [move]}
          - {label: Take cover, when: cover_to_reach, text: "{man} runs for the nearest cover.", outcomes: [move]}
          - label: Reload
            when: not loaded and ammunition > 0
            text: "{man} keeps his head down and reloads."
            outcomes: [reload]
            effects:
              - {add: -1, to: ammunition}
              - {set: loaded, to: "yes"}
              - {set: hand_to_hand, to: "no"}
          - label: Shoot a threat to himself
            when: loaded and threat_to_himself
            text: "{man} shoots at the nearest enemy who threatens him."
            outcomes: [shoot]
            effects:
              - {set: loaded, to: "no"}
          - {label: Stay put, text: "{man} stays where he is.", outcomes: [stay]}
        end: yes
      - step: 4
        title: "Last stand: can he reach an enemy?"
        kind: check
        rows:
          - {label: Charge home, when: enemy_in_melee_range, text: "This is the last stand. {man} charges the nearest enemy and fights.", outcomes: [fight]}
          - {label: Charge towards him, text: "This is the last stand. {man} charges towards the nearest enemy.", outcomes: [move]}
        end: yes
  - name: activation
    steps:
      - step: 1
        title: Rebuild the deck
        bookkeeping: yes
        summary: Make up the deck with one card for each living man, and shuffle it. Every man may act once in the new turn.
        effects:
          - rebuild: activation
          - {set: acted, to: "no", for each: roster, where: acted}
          - {set: acted, to: "no", for each: riffs, where: acted}
        go: 2
      - step: 2
        title: Who acts next?
        text: Turn the next card.
        kind: draw
        deck: activation
        rows:
          - {label: "Red: a Riff", when: card = Red, go: 3}
          - {label: "Black: a legionnaire", go: 4}
          - {label: No cards left, fallback: yes, text: Every man has had his card., end: yes}
      - step: 3
        title: A Riff acts
        kind: check
        rows:
          - {label: Your move, when: not riffs_by_tree, text: "One of your Riffs acts. Move, shoot or fight with one who has not yet acted.", go: 2}
          - {label: By the Riffs' tree, go: 3x}
      - step: 3x
        title: Which Riff?
        text: Draw lots among the Riffs who have not yet acted.
        kind: pick
        among: riffs
        as: man
        where: alive and not acted
        rows:
          - {text: "{man} takes his turn.", effects: [{set: acted, to: "yes"}, {run: riff-acts, for: man}]}
          - {label: None is left, fallback: yes, text: No Riff is left to use the card.}
        go: 2
      - step: 4
        title: Which legionnaire?
        text: Pick a legionnaire who has not yet acted.
        kind: pick
        among: roster
        as: defender
        where: alive and not acted
        player decides: not riffs_by_tree
        rows:
          - {text: "{defender} takes his turn.", effects: [{set: acted, to: "yes"}, {run: legionnaire-acts, for: defender}]}
          - {label: None is left, fallback: yes, text: No legionnaire is left to use the card.}
        go: 2
  - name: legionnaire-acts
    title: A legionnaire acts
    for: {sheet: roster, as: man}
    side: Legion
    steps:
      - step: 1
        title: Does he attack?
        kind: check
        effects: [{run: own-tree}]
        bookkeeping: yes
        summary: He follows his tree. If he shoots or fights, settle what came of it.
        paper: {title: "Did he shoot or fight?"}
        rows:
          - {label: He shoots or fights, when: outcome = "shoot" or outcome = "shoot-leader" or outcome = "fight", go: 2, paper: {if: "Yes", then: ""}}
          - {label: He does not, end: yes}
      - step: 2
        title: What came of it?
        text: Settle his attack with your skirmish rules.
        kind: choose
        rows:
          - {label: Nobody fell, weight: 12}
          - {label: A Riff fell, when: outcome != "shoot-leader" and any(riffs where alive and not leader), weight: 3, effects: [{run: tribesman-falls}], paper: {if: "A Riff fell, unless he shot at a leader"}}
          - {label: A Riff leader fell, when: any(riffs where alive and leader), weight: if outcome = "shoot-leader" then 3 else 0, effects: [{run: leader-falls}], paper: {if: A Riff leader fell}}
          - label: He was hit himself
            note: Your own Riffs do nothing when nobody is there to play them, so this row's odds then stand for their fire too.
            weight: (if outcome = "fight" then 3 else 0) + (if riffs_by_tree then 0 else 2)
            effects: [{run: legionnaire-hit}]
        end: yes
  - name: riff-acts
    title: The Riffs' tree
    note: A house tree, used in clockmaker mode.
    for: {sheet: riffs, as: man}
    locals: [{name: in_melee, title: He is in a melee, type: yes/no}]
    side: Riffs
    steps:
      - step: 1
        title: What does he do?
        kind: check
        rows:
          - {label: Close and fight, when: riff_can_close, text: "{man} closes with the nearest legionnaire and fights.", outcomes: [fight], effects: [{set: in_melee, to: "yes"}], go: 2}
          - {label: Climb, when: riff_at_ladder, text: "{man} climbs.", outcomes: [move]}
          - {label: Raise a ladder, when: not leader and riff_at_wall, text: "{man} raises his ladder or throws his hook.", outcomes: [ladder]}
          - {label: Shoot, when: riff_has_shot, percent: 60, text: "{man} shoots at the most exposed legionnaire.", outcomes: [shoot], go: 2}
          - {label: Advance, text: "{man} makes for the least guarded stretch of wall.", outcomes: [move]}
        end: yes
      - step: 2
        title: What came of it?
        text: Settle his attack with your skirmish rules.
        kind: choose
        rows:
          - {label: Nobody was hit, weight: 8}
          - {label: A legionnaire was hit, go: 3}
          - {label: He fell himself, when: in_melee, effects: [{run: riff-falls}]}
        end: yes
      - step: 3
        title: Who was hit?
        kind: pick
        among: roster
        as: victim
        where: alive
        player decides: "yes"
        rows:
          - {effects: [{run: legionnaire-hit, for: victim}]}
          - {label: None is left, fallback: yes}
        end: yes
  - name: legionnaire-hit
    title: A legionnaire is hit
    note: A house rule. The first hit wounds, and the second kills.
    for: {sheet: roster, as: man}
    steps:
      - step: 1
        title: How badly is he hurt?
        kind: check
        paper: {title: "His first wound?"}
        rows:
          - label: Wounded
            when: not wounded
            text: "{man} is wounded."
            effects:
              - {set: wounded, to: "yes"}
          - label: Out of the fight
            text: "{man} is out of the fight."
            effects:
              - {set: alive, to: "no"}
        end: yes
  - name: tribesman-falls
    title: A Riff falls
    steps:
      - step: 1
        title: Strike one from the list
        note: One Riff is as good as another, so you are not asked which fell.
        bookkeeping: yes
        summary: Take the last Riff on the list who is alive, and not a leader.
        kind: pick
        among: riffs
        as: casualty
        where: alive and not leader
        priorities: [{most: casualty, label: Last on the list, paper: {leave out: yes}}]
        paper: {title: "", lead: ""}
        rows:
          - {effects: [{run: riff-falls, for: casualty}], paper: {if: "", then: "Take him off the table, and mark one of the Riffs dead"}}
          - {label: None is left, fallback: yes, paper: {leave out: yes}}
        end: yes
  - name: leader-falls
    title: A Riff leader falls
    steps:
      - step: 1
        title: Which leader fell?
        kind: pick
        among: riffs
        as: casualty
        where: alive and leader
        player decides: "yes"
        rows:
          - {effects: [{run: riff-falls, for: casualty}]}
          - {label: None is left, fallback: yes}
        end: yes
  - name: riff-falls
    title: The Riffs lose a man
    for: {sheet: riffs, as: man}
    steps:
      - step: 1
        title: Take him off
        text: Take the fallen man off the table. The Riffs have now lost {riffs_lost + 1} of their {count(riffs)}.
        kind: say
        effects:
          - {set: alive, to: "no"}
        end: yes
        paper: {then: "Take him off the table, and mark him dead"}
  - name: break-off
    title: The Riffs' nerve
    side: Riffs
    steps:
      - step: 1
        title: Does the attack go on?
        kind: check
        rows:
          - label: The fort has fallen
            when: garrison_left = 0
            text: The last legionnaire is down, and the fort is yours.
            outcomes: [fort-falls]
            effects:
              - end game
          - {label: No Riff is left, when: not any(riffs where alive), go: 4}
          - {label: By the morale table, when: break_off = "morale table", go: 2}
          - {label: By your word, when: break_off = "your word", go: 3}
          - {label: A limit is reached, when: turn >= 12 or heavy_losses or leaders_dead >= 2, go: 4}
          - {label: The attack goes on}
        end: yes
      - step: 2
        title: Morale
        text: Roll for the Riffs' morale.
        note: A house rule.
        kind: roll
        dice: 2d6
        modifiers:
          - {label: For every two men lost, amount: -(riffs_lost / 2)}
          - {label: For each leader dead, amount: -leaders_dead}
          - {label: After turn 8, when: turn > 8, amount: -1}
        rows:
          - {faces: 2 or less, label: They break, go: 4}
          - {faces: 3+, label: They come on, text: The Riffs come on again., end: yes}
      - step: 3
        title: Your word
        text: Do the Riffs keep up the attack?
        kind: choose
        rows:
          - {label: "Yes, they come on", weight: 9, end: yes}
          - {label: "No, they break off", confirm: yes, go: 4}
      - step: 4
        title: The Riffs break off
        kind: say
        effects:
          - run: call-off
        end: yes
  - name: call-off
    title: Call off the attack
    steps:
      - step: 1
        title: The fort holds
        text: The Riffs melt back into the hills in turn {turn}, having lost {riffs_lost} of their men. The fort holds.
        kind: say
        rows:
          - outcomes: [fort-holds]
            effects:
              - end game
            end: yes
  - name: muster
    steps:
      - step: 1
        title: Set the table
        text: Put the legionnaires on the walls, and {riff_strength} Riffs with ladders and hooks in the open around the fort.
        effects:
          - {add record: roster, named: Gate section, values: {men: 4}, when: gate_section}
          - {set: ammunition, to: starting_rounds, for each: roster}
        go: 1x
      - step: 1x
        title: Shorten the list of Riffs
        bookkeeping: yes
        summary: Keep as many Riffs on the list as attack.
        kind: each
        among: riffs
        as: spare
        priorities: [{most: spare, label: Last on the list}]
        up to: count(riffs) - riff_strength
        paper: {title: "**For each Riff** after the first {riff_strength}"}
        do: 2
        go: 3
      - step: 2
        title: He stays behind
        bookkeeping: yes
        summary: Strike him from the list.
        effects: [{remove record: spare}]
        end: yes
      - step: 3
        title: Deal the trees
        bookkeeping: yes
        summary: If the trees are mixed, deal one to each legionnaire.
        kind: each
        among: roster
        as: man
        where: mixed_trees
        do: 4
        end: yes
      - step: 4
        title: Deal a tree
        text: Roll for the tree that {man} will follow.
        kind: roll
        dice: d6
        rows:
          - {faces: 1-2, label: Standard, text: "{man} follows the standard tree."}
          - {faces: 3-4, label: Bold, text: "{man} is bold.", effects: [{set: tree, to: bold}]}
          - {faces: 5-6, label: Timid, text: "{man} is timid.", effects: [{set: tree, to: timid}]}
        end: yes
worked examples:
  - name: arn
    title: Capt. Arn
    run: legionnaire
    for: Capt. Arn
    answers: {enemy_in_melee_range: yes, threat_to_himself: yes}
    ends at: 4b
    expect: [not loaded]
  - name: baker
    title: Sgt. Baker
    given:
      - {set: ammunition, to: 0}
    run: legionnaire
    for: Sgt. Baker
    answers: {enemy_in_melee_range: no, ammunition_to_scavenge: no, ladder_beside_him: yes}
    ends at: 3f
    expect: [hand_to_hand]
  - name: cook
    title: Pvt. Cook
    given:
      - {set: ammunition, to: 4}
    run: legionnaire
    for: Pvt. Cook
    answers: {enemy_in_melee_range: no, still_in_contact: no}
    ends at: 3c
    expect: [loaded, ammunition = 3]
  - name: dirk
    title: Pvt. Dirk
    run: legionnaire
    for: Pvt. Dirk
    answers: {enemy_in_melee_range: no, ladder_further_off: yes}
    ends at: 3h
  - name: ernst
    title: Pvt. Ernst
    run: legionnaire
    for: Pvt. Ernst
    answers: {enemy_in_melee_range: no, threat_to_himself: yes}
    ends at: 4b
analyses:
  saved:
    - {title: Who wins when the game runs both sides, view: outcomes, turns: 12, set: [{name: riffs_by_tree, value: "yes"}]}
