clockmaker: 2
title: The six nations
summary: A campaign of envoys, alliances and wars among six nations, whose battles can be fought with hit sheets.
credit: After “Game Theory”, part 2, in Lone Warrior magazine.
note: |-
  Each pair of nations has one level: 1 allied, 2 friendly non-aligned, 3 friendly neutral, 4 hostile neutral, 5 hostile non-aligned, 6 at war. Each nation has a senior diplomat, who rolls a D8, and two juniors, who roll a D6.
  Negotiations run once a turn. The flow Negotiations has the published steps 1 to 7. Everyone reads the levels as they stood when the negotiations began, and all changes land together at their end. Diplomats move at once.
  The opening position is a house rule. In Clockmaker, Campaign mode shows the whole campaign, and starts new ones with nations of your own.
uses: [example:hit-sheets]
opening: open-campaign
settings:
  - name: wish_supported_war
    title: Chance of a wish for peace in a shared war
    note: The percentage chance of wishing to improve relations with an enemy whom an ally is fighting too.
    value: 20
    least: 0
    most: 100
    house rule: yes
  - name: wish_non_aligned
    title: Chance of a wish for better relations at level 2 or 5
    value: 40
    least: 0
    most: 100
    house rule: yes
  - name: war_hostile_neutral
    title: Chance of declaring war at level 4
    value: 10
    least: 0
    most: 100
    house rule: yes
  - name: war_hostile_non_aligned
    title: Chance of declaring war at level 5
    value: 40
    least: 0
    most: 100
    house rule: yes
  - name: battle_losses
    title: Stands lost in a defeat on one die
    value: 1
    least: 0
    most: 20
    house rule: yes
  - name: peace_after
    title: Defeats before a nation sues for peace
    note: Counted against one enemy. At 0, battles never change a level.
    least: 0
    most: 20
    house rule: yes
  - name: alliance_lapse
    title: Chance each turn that an alliance lapses
    note: Only an alliance with no war to fight can lapse. At 0, none does.
    least: 0
    most: 100
    house rule: yes
  - name: replacements
    title: Replacement stands for a division each turn
    note: At 0, losses are never made good.
    least: 0
    most: 20
    house rule: yes
  - name: victory_at
    title: Battles won to win the campaign
    note: At 0, the campaign has no end.
    least: 0
    most: 1000
    house rule: yes
variables:
  - name: wars
    note: The number of pairs at level 6.
    least: 0
  - name: alliances
    note: The number of pairs at level 1.
    value: 1
    least: 0
  - name: campaigner
    title: Present attacker
    type: nations
formulas:
  - name: level_of
    title: Level between this nation and the other
    parameters: [{name: one, title: this nation, type: nations}, {name: another, title: the other, type: nations}]
    value: relations(one, another).level
    summary: The number for the pair on the sheet of relations.
  - name: war_declared
    title: This nation has declared war on the other this turn
    parameters: [{name: one, title: this nation, type: nations}, {name: another, title: the other, type: nations}]
    value: dealings(one, another).declared_in = turn
    summary: Its latest declaration of war on that nation is of this turn.
  - name: exposed_flanks
    title: Number of exposed flanks of this nation
    parameters: [{name: one, title: this nation, type: nations}]
    value: count(nations where relations(one, it).neighbours and level_of(one, it) = 6)
    summary: One for each neighbour that is at war with it.
  - name: supported
    title: This nation has an ally at war with the enemy
    parameters: [{name: one, title: this nation, type: nations}, {name: enemy, title: the enemy, type: nations}]
    value: any(nations where level_of(one, it) = 1 and level_of(it, enemy) = 6)
    summary: Some nation is at level 1 with it, and at level 6 with the enemy.
  - name: enemies
    title: Number of enemies of this nation
    parameters: [{name: one, title: this nation, type: nations}]
    value: count(nations where level_of(one, it) = 6)
    summary: The nations at level 6 with it.
  - name: allies
    title: Number of allies of this nation
    parameters: [{name: one, title: this nation, type: nations}]
    value: count(nations where level_of(one, it) = 1)
    summary: The nations at level 1 with it.
  - name: barred
    title: This nation is barred from the court of the host
    parameters: [{name: one, title: this nation, type: nations}, {name: host, title: the host, type: nations}]
    value: dealings(one, host).barred_until >= turn
    summary: Its ban from that court lasts until this turn or later.
  - name: may_send
    title: The envoy may be sent to the host
    parameters: [{name: envoy, title: the envoy, type: diplomats}, {name: host, title: the host, type: nations}]
    value: envoy.court = none and host != envoy.nation and level_of(envoy.nation, host) > 1 and not barred(envoy.nation, host) and not any(diplomats where nation = envoy.nation and court = host)
    summary: He is at home, and the host is another nation that is not an ally, has not barred his nation, and has none of its diplomats at court.
  - name: at_odds
    title: This diplomat is at odds with the other
    parameters: [{name: one, title: this diplomat, type: diplomats}, {name: another, title: the other, type: diplomats}]
    value: one.court = another.court and one.court != none and one.nation != another.nation and level_of(one.nation, another.nation) >= 4
    summary: They are at one court, and their nations are at level 4 or worse. When both are active they are rivals.
  - name: has_rival
    title: The envoy has a rival
    parameters: [{name: envoy, title: the envoy, type: diplomats}]
    value: any(diplomats where court = envoy.court and active and at_odds(it, envoy))
    summary: Another active diplomat is at his court, from a nation at level 4 or worse with his own.
  - name: best_rival_score
    title: Score of the envoy's best rival
    parameters: [{name: envoy, title: the envoy, type: diplomats}]
    value: max(0, max(diplomats where opposed and at_odds(it, envoy), score))
    summary: The highest score among his rivals.
  - name: effort
    title: Roll of the diplomat's die plus his influence
    parameters: [{name: faces, title: the diplomat's die, value: 6}, {name: bonus, title: his influence}]
    value: d(faces) + bonus
    summary: Roll the die on his sheet, and add one for each point of his influence.
  - name: army_of
    title: Number of stands in the army of this nation
    parameters: [{name: one, title: this nation, type: nations}]
    value: sum(units where commander.nation = one, stands - run_off - destroyed)
    summary: All the stands of its units that have neither fled nor been destroyed.
sheets:
  - name: nations
    columns:
      - {name: human, title: Played by you, type: yes/no}
      - {name: colour, type: text}
      - {name: presses, title: Chosen enemy, type: nations}
      - {name: battles_won, least: 0}
      - {name: map_x, title: Across the map, note: In thousandths. At 0 the nation takes its place in the ring., least: 0, most: 1000}
      - {name: map_y, title: Down the map, least: 0, most: 1000}
    records:
      - {name: Arder, colour: "#1d5ba6"}
      - {name: Borath, colour: "#1b6b62"}
      - {name: Corvane, colour: "#b03a1a"}
      - {name: Donnerstaag, colour: "#62509b"}
      - {name: Eskmark, colour: "#b8860b"}
      - {name: Fenwold, colour: "#566b1c"}
  - name: relations
    note: Changes of level wait, and land together. A war then beats an alliance, and either beats the shifts.
    kind: symmetric
    of: nations
    columns:
      - {name: level, value: 3, least: 1, most: 6, clash: most}
      - {name: neighbours, type: yes/no}
    records:
      - {first: Arder, second: Borath, level: 1, neighbours: yes}
      - {first: Borath, second: Corvane, level: 4, neighbours: yes}
      - {first: Corvane, second: Donnerstaag, level: 4, neighbours: yes}
      - {first: Donnerstaag, second: Eskmark, level: 2, neighbours: yes}
      - {first: Eskmark, second: Fenwold, level: 4, neighbours: yes}
      - {first: Arder, second: Fenwold, level: 4, neighbours: yes}
      - {first: Borath, second: Donnerstaag, level: 5}
      - {first: Corvane, second: Fenwold, level: 5}
  - name: dealings
    note: How the first nation stands with the second.
    kind: directed
    of: nations
    columns:
      - {name: barred_until, title: Last turn barred from, note: The last turn in which the first may not send a diplomat to the second., least: 0}
      - {name: declared_in, title: Turn of the last declaration of war on, least: 0}
      - {name: defeats, title: Defeats by, least: 0}
  - name: diplomats
    columns:
      - {name: nation, type: nations}
      - {name: rank, type: text, value: Junior}
      - {name: die, value: 6, least: 2, most: 20}
      - {name: court, type: nations}
      - {name: arrived, title: Turn of arrival, least: 0}
      - {name: influence, least: 0}
      - {name: active, type: yes/no}
      - {name: opposed, type: yes/no}
      - {name: score, paper: {leave out: yes}}
      - {name: best_rival, title: Score to beat, paper: {leave out: yes}}
    rules:
      - {holds: nation != none, message: A diplomat must serve a nation.}
      - {holds: court = none or court != nation, message: A diplomat cannot be posted to his own court.}
    records:
      - {name: Arder's ambassador, nation: Arder, rank: Senior, die: 8}
      - {name: Arder's first envoy, nation: Arder}
      - {name: Arder's second envoy, nation: Arder}
      - {name: Borath's ambassador, nation: Borath, rank: Senior, die: 8}
      - {name: Borath's first envoy, nation: Borath}
      - {name: Borath's second envoy, nation: Borath}
      - {name: Corvane's ambassador, nation: Corvane, rank: Senior, die: 8}
      - {name: Corvane's first envoy, nation: Corvane}
      - {name: Corvane's second envoy, nation: Corvane}
      - {name: Donnerstaag's ambassador, nation: Donnerstaag, rank: Senior, die: 8}
      - {name: Donnerstaag's first envoy, nation: Donnerstaag}
      - {name: Donnerstaag's second envoy, nation: Donnerstaag}
      - {name: Eskmark's ambassador, nation: Eskmark, rank: Senior, die: 8}
      - {name: Eskmark's first envoy, nation: Eskmark}
      - {name: Eskmark's second envoy, nation: Eskmark}
      - {name: Fenwold's ambassador, nation: Fenwold, rank: Senior, die: 8}
      - {name: Fenwold's first envoy, nation: Fenwold}
      - {name: Fenwold's second envoy, nation: Fenwold}
  - name: commanders
    note: This takes the place of the hit sheets' own list, and adds each commander's nation. His side is that of the latest battle fought with hit sheets, and none if he was not in it.
    columns:
      - {name: nation, type: nations}
      - {name: side, type: sides}
      - {name: post, type: posts, value: Centre}
      - {name: strongpoint, type: text}
      - {name: lt, title: Loss Threshold, least: 0, most: 20}
      - {name: hits, least: 0}
      - {name: mustered, title: Stands at the start, least: 0}
      - {name: spent, type: yes/no}
    rules:
      - {holds: nation != none, message: A commander must serve a nation.}
    records:
      - {name: Duke of Arder, nation: Arder, post: Right}
      - {name: Marshal of Arder, nation: Arder}
      - {name: Constable of Arder, nation: Arder, post: Left}
      - {name: Duke of Borath, nation: Borath, post: Right}
      - {name: Marshal of Borath, nation: Borath}
      - {name: Constable of Borath, nation: Borath, post: Left}
      - {name: Duke of Corvane, nation: Corvane, post: Right}
      - {name: Marshal of Corvane, nation: Corvane}
      - {name: Constable of Corvane, nation: Corvane, post: Left}
      - {name: Duke of Donnerstaag, nation: Donnerstaag, post: Right}
      - {name: Marshal of Donnerstaag, nation: Donnerstaag}
      - {name: Constable of Donnerstaag, nation: Donnerstaag, post: Left}
      - {name: Duke of Eskmark, nation: Eskmark, post: Right}
      - {name: Marshal of Eskmark, nation: Eskmark}
      - {name: Constable of Eskmark, nation: Eskmark, post: Left}
      - {name: Duke of Fenwold, nation: Fenwold, post: Right}
      - {name: Marshal of Fenwold, nation: Fenwold}
      - {name: Constable of Fenwold, nation: Fenwold, post: Left}
  - name: units
    note: A commander with no units is given a division when the campaign opens.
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
questions:
  - name: stands_lost
    title: Number of stands lost by the loser
    text: How many stands did {loser} lose for good?
    parameters: [{name: loser, title: the loser, type: nations}]
    type: number
    least: 0
    most: 60
    odds: {0: 1, 1: 2, 2: 2, 3: 1}
clocks:
  - name: turn
    runs while: not battle_on
    calendar: {periods: [Spring, Summer, Autumn, Winter], first year: 1704}
    phases:
      - title: Between the seasons
        when: turn > 1
        flow: between-seasons
      - title: Negotiations
        flow: negotiations
      - title: Wars
        when: wars > 0
        flow: press-wars
actions:
  - {name: send, title: Send a diplomat, flow: send}
  - {name: recall, title: Recall a diplomat, flow: recall}
  - {name: declare-war, title: Declare war, flow: declare-war}
  - {name: battle-on-a-die, title: Settle a battle on one die, flow: battle-on-a-die, when: not battle_on and any(nations where presses != none)}
  - {name: battle-from-table, title: Record a battle's result, flow: battle-from-table, when: not battle_on and any(nations where presses != none)}
  - {name: battle-with-sheets, title: Fight a battle with hit sheets, flow: battle-with-sheets, when: not battle_on and any(nations where presses != none)}
flows:
  - name: negotiations
    note: Everyone reads the levels as they stood when this flow began. Every change of level waits for the landing at its end.
    locals:
      - {name: beset, title: The sender is at war on two fronts, type: yes/no}
    paper:
      lead: "The six nations · once a turn"
      then: "A diplomat who goes home loses his influence. A bar keeps his nation from that court. For a nation that you play, choose in place of {#2} and {#3}."
      items:
        - {kind: key, text: "**1** Allied\n**2** Friendly non-aligned\n**3** Friendly neutral\n**4** Hostile neutral\n**5** Hostile non-aligned\n**6** At war"}
    steps:
      - step: A
        title: Intents
        text: Each nation in turn decides what it wants of the others.
        kind: each
        among: nations
        as: sender
        do: 1
        go: B
        paper: {title: "**For each nation**", lead: ""}
      - step: 1
        title: At war with both neighbours?
        note: "Ruling: on a map where a nation has more than two neighbours, war with any two counts as war with both."
        kind: check
        gives: beset
        paper: {leave out: yes}
        rows:
          - {label: "Yes", when: exposed_flanks(sender) >= 2, value: yes}
          - {label: "No", value: no}
        go: 1x
      - step: 1x
        title: Towards each other nation
        note: "Ruling: a nation considers every other that is not its ally, the worst level first, and ties in the order of the list."
        kind: each
        among: nations
        as: other
        where: level_of(sender, other) > 1
        priorities: [{most: "level_of(sender, other)", label: Worst level first}]
        do: [{to: 2, when: not sender.human, paper: {if: ""}}, {to: 2x, when: sender.human, paper: {leave out: yes}}]
        end: yes
        paper: {title: "towards each other that is not its ally, worst level first"}
      - step: 2
        title: Seek better relations?
        text: "{sender} is at level {level_of(sender, other)} with {other}."
        kind: check
        paper: {lead: "First that applies. Yes on that or less."}
        rows:
          - {label: At war with both neighbours, when: beset, percent: 80, go: 4, else: 3, paper: {if: At war with both neighbours}}
          - {label: "At war, beside an ally", when: "level_of(sender, other) = 6 and supported(sender, other)", percent: wish_supported_war, go: 4, else: 3, paper: {if: "At war with it, and so is an ally"}}
          - {label: At war alone, when: "level_of(sender, other) = 6", percent: 80, go: 4, else: 3, paper: {if: "At war with it, unaided"}}
          - {label: Level 3 or 4, when: "level_of(sender, other) = 3 or level_of(sender, other) = 4", percent: 60, go: 4, else: 3, paper: {if: Level 3 or 4}}
          - {label: Level 2 or 5, percent: wish_non_aligned, go: 4, else: 3, paper: {if: Level 2 or 5}}
      - step: 2x
        title: What do you want of them?
        text: "{sender} is at level {level_of(sender, other)} with {other}."
        note: The player answers steps 2 and 3 at once.
        kind: choose
        rows:
          - {label: Seek better relations, weight: 30, go: 4}
          - {label: Leave things as they are, weight: 18, end: yes}
          - {label: Declare war, when: "level_of(sender, other) < 6 and not war_declared(sender, other)", weight: 2, confirm: yes, effects: [{run: declare-war, for: sender, with: {victim: other}}], end: yes}
      - step: 3
        title: Declare war?
        kind: check
        rows:
          - {label: Level 4, when: "level_of(sender, other) = 4", percent: war_hostile_neutral, effects: [{run: declare-war, for: sender, with: {victim: other}}], paper: {if: Level 4, then: "**War.** The victim’s allies shift 1 worse towards the aggressor"}}
          - {label: Level 5, when: "level_of(sender, other) = 5", percent: war_hostile_non_aligned, effects: [{run: declare-war, for: sender, with: {victim: other}}], paper: {if: Level 5, then: "**War.** The victim’s allies shift 1 worse towards the aggressor"}}
          - {label: No war is declared, paper: {then: ""}}
        end: yes
      - step: 4
        title: A diplomat at that court?
        note: "Ruling: only a diplomat who was already at the court is active. A ban covers one court."
        kind: pick
        among: diplomats
        as: envoy
        where: court = other and nation = sender
        paper: {title: "A diplomat at that court?", lead: ""}
        rows:
          - label: He is active
            when: arrived < turn
            text: "{envoy} is at the court of {other}, and is active this turn."
            effects: [{set: active, to: yes}]
            paper: {if: "", then: "**He is active,** unless he came this turn"}
          - {label: He has only just come, paper: {leave out: yes}}
          - label: Barred from that court
            fallback: yes
            when: barred(sender, other)
            text: "{sender} is barred from the court of {other}, and can send nobody."
            paper: {if: "Yes", then: "", title: "Barred there?"}
          - {label: Nobody is there, fallback: yes, go: 4x, paper: {then: ""}}
        end: yes
      - step: 4x
        title: Whom to send
        text: "{sender} looks for a diplomat to send to {other}."
        kind: pick
        among: diplomats
        as: envoy
        where: nation = sender and court = none
        priorities:
          - {most: die, label: The senior first, paper: {leave out: yes}}
          - {least: envoy, label: Then the list's order, paper: {leave out: yes}}
        player decides: sender.human
        paper: {title: "", lead: ""}
        rows:
          - label: He sets out
            text: "{envoy} sets out for {other}."
            note: He does nothing more this turn.
            outcomes: [sent]
            effects:
              - {set: court, to: other}
              - {set: arrived, to: turn}
              - {set: influence, to: 0}
            paper: {then: "**Send one** who is at home, the senior first. He is not yet active"}
          - {label: Nobody is at home, fallback: yes, text: "{sender} has no diplomat at home to send.", paper: {leave out: yes}}
        end: yes
      - step: B
        title: Courts
        text: Each active diplomat makes his case. First, all who have rivals roll once.
        note: "Ruling: a diplomat's rivals are the other active diplomats at his court whose nation is at level 4 or worse with his own. Rivals and scores are settled for all before any result applies."
        kind: each
        effects:
          - {set: opposed, to: yes, for each: diplomats, where: active and has_rival(it)}
          - {set: score, to: "effort(die, influence)", for each: diplomats, where: opposed}
          - {set: best_rival, to: best_rival_score(it), for each: diplomats, where: opposed}
        among: diplomats
        as: envoy
        where: active
        do: 5
        go: C
        paper: {title: "**For each active diplomat** the senior rolls a D8, a junior a D6", lead: ""}
      - step: 5
        title: Has he a rival?
        kind: check
        effects: [{set: active, to: no}]
        paper: {lead: "Active at the same court, and at level 4 or worse with his nation"}
        rows:
          - {label: He has rivals, when: opposed, effects: [{set: opposed, to: no}], go: 7, paper: {if: "Yes", then: ""}}
          - label: He arrived last turn
            when: arrived = turn - 1
            text: "{envoy} settles in at {court}, and gains influence."
            outcomes: [influence-gained]
            effects: [{add: 1, to: influence}]
            end: yes
            paper: {if: "Yes", then: "**+1 influence**", title: "Arrived last turn?"}
          - {label: He came earlier, text: "No rival is active, so {envoy} has an audience.", go: 6, paper: {then: ""}}
      - step: 6
        title: The audience
        note: "Ruling: after a national disgrace, as after a personal one, his nation may send to that court again two turns later."
        kind: check
        effects: [{run: audience, with: {die: die, influence: influence}}]
        paper: {title: Audience, lead: "", dice: die + influence}
        rows:
          - {label: National disgrace, when: outcome = "national-disgrace", go: 6y, paper: {then: "**National disgrace.** Home, barred next turn"}}
          - label: Personal disgrace
            when: outcome = "personal-disgrace"
            text: "{envoy} is sent home from {court} in disgrace."
            outcomes: [expelled]
            effects: [{run: send-home}]
            end: yes
            paper: {then: "**Personal disgrace.** Home, barred next turn"}
          - {label: Progress, when: outcome = "progress", go: 6x, paper: {then: "**Progress**"}}
          - label: Alliance
            text: "{envoy} wins an alliance with {court}."
            outcomes: [improved]
            effects: [{set: "relations(nation, court).level", to: 1, later: yes, when: court != none and court != nation}]
            end: yes
            paper: {then: "**Alliance** with that court"}
      - step: 6x
        title: The shift for the better
        kind: roll
        dice: d6
        paper: {title: Shift better}
        rows:
          - {faces: 1, label: No shift, text: "{envoy} is heard kindly at {court}, but nothing comes of it.", outcomes: [no-headway], paper: {then: "None"}}
          - faces: 2-5
            label: One level
            text: "{envoy} brings {court} one level closer."
            outcomes: [improved]
            effects: [{add: -1, to: "relations(nation, court).level", later: yes, when: court != none and court != nation}]
            paper: {then: "**One** level"}
          - faces: 6
            label: Two levels
            text: "{envoy} brings {court} two levels closer."
            outcomes: [improved]
            effects: [{add: -2, to: "relations(nation, court).level", later: yes, when: court != none and court != nation}]
            paper: {then: "**Two** levels"}
        end: yes
      - step: 6y
        title: The shift for the worse
        kind: roll
        dice: d6
        paper: {title: Shift worse}
        rows:
          - faces: 1
            label: No shift
            text: "{envoy} insults {court} and is sent home, but the affair blows over."
            outcomes: [expelled]
            effects: [{run: send-home}]
            paper: {then: "None"}
          - faces: 2-5
            label: One level
            text: "{envoy} insults {court} and is sent home. Relations worsen by one level."
            outcomes: [worsened]
            effects: [{add: 1, to: "relations(nation, court).level", later: yes, when: court != none and court != nation}, {run: send-home}]
            paper: {then: "**One** level"}
          - faces: 6
            label: Two levels
            text: "{envoy} insults {court} and is sent home. Relations worsen by two levels."
            outcomes: [worsened]
            effects: [{add: 2, to: "relations(nation, court).level", later: yes, when: court != none and court != nation}, {run: send-home}]
            paper: {then: "**Two** levels"}
        end: yes
      - step: 7
        title: The contest
        text: "{envoy} scored {score}, and his best rival {best_rival}."
        kind: check
        effects: [{run: contest, with: {score: score, rival_score: best_rival}}]
        paper: {title: Contest, lead: All rivals roll once. Compare him with the highest., dice: die + influence}
        rows:
          - label: 9 or more ahead
            when: score > best_rival and (outcome = "win" or outcome = "rout")
            text: He outshines his rivals, and has an audience.
            go: 6
            paper: {if: "9+ ahead", then: "**Audience:** roll afresh"}
          - label: 4 to 8 ahead
            when: score > best_rival and outcome = "edge"
            text: "{envoy} gets the better of his rivals at {court}, and gains influence."
            outcomes: [influence-gained]
            effects: [{add: 1, to: influence}]
            paper: {if: "4–8 ahead", then: "**+1 influence**"}
          - label: 11 or more behind
            when: outcome = "rout"
            text: "{envoy} is driven from {court} by his rivals, and {nation} is barred from that court for {ban = d6} of the coming turns."
            outcomes: [expelled]
            effects: [{run: send-home, with: {ban: ban}}]
            paper: {if: "11+ behind", then: "**Home.** Barred for the next D6 turns"}
          - {label: Nothing gained, text: "{envoy} makes no headway against his rivals at {court}.", outcomes: [no-headway], paper: {if: Otherwise, then: Nothing}}
        end: yes
      - step: C
        title: All changes land together
        note: "Ruling: a declared war wins, then an alliance made this turn, then the sum of the shifts, held within 1 to 6. Shifts can break a standing alliance."
        kind: each
        among: relations
        as: pair
        where: coming(level) != level
        do: Cx
        go: D
        paper: {title: "**Then all changes land together** until now, read the old levels"}
      - step: Cx
        title: The new level
        kind: check
        paper: {title: "", dice: ""}
        rows:
          - {label: A declared war, when: "war_declared(pair.first, pair.second) or war_declared(pair.second, pair.first)", text: "{pair} are at war.", outcomes: [landed], paper: {if: War declared, then: "**Level 6**"}}
          - {label: A slide into war, when: coming(level) = 6, text: "{pair} slide into war.", outcomes: [war-declared], paper: {leave out: yes}}
          - {label: A new alliance, when: coming(level) = 1, text: "{pair} become allies.", outcomes: [alliance-won], paper: {if: Or else an alliance won, then: "**Level 1**"}}
          - {label: Peace, when: level = 6, text: "{pair} end their war.", outcomes: [peace], paper: {leave out: yes}}
          - {label: A broken alliance, when: level = 1, text: "The alliance of {pair} breaks up.", outcomes: [worsened], paper: {leave out: yes}}
          - {label: A shift, text: "{pair} go from level {level} to {coming(level)}.", outcomes: [landed], paper: {if: Or else, then: "**Add up the shifts,** within 1–6"}}
        end: yes
      - step: D
        title: Allies need no envoys
        bookkeeping: yes
        summary: Write down the new levels, count the wars and alliances, and bring home every diplomat who is now at an ally's court.
        effects:
          - land
          - {set: wars, to: count(relations where level = 6)}
          - {set: alliances, to: count(relations where level = 1)}
          - {run: send-home, with: {ban: 0}, for each: diplomats, where: "level_of(nation, court) = 1"}
        end: yes
        paper: {title: "", lead: "Diplomats at an ally’s court **go home**"}
  - name: audience
    parameters:
      - {name: die, title: Diplomat's die, value: 6, least: 2, most: 20}
      - {name: influence, value: 1, least: 0, most: 20}
    steps:
      - step: 6
        title: The audience
        text: The diplomat rolls his die afresh, and adds his influence.
        note: "Ruling: the published “2” is read as “2 or less”."
        kind: roll
        dice: d(die)
        modifiers: [{label: Influence, amount: influence, paper: {leave out: yes}}]
        rows:
          - {faces: 2 or less, label: National disgrace, text: "He goes home, and the level worsens by the shift.", outcomes: [national-disgrace]}
          - {faces: 3-4, label: Personal disgrace, text: He goes home. His nation may send to that court again in two turns., outcomes: [personal-disgrace]}
          - {faces: 5-8, label: Progress, text: "The level improves by the shift. He stays, with his influence.", outcomes: [progress]}
          - {faces: 9+, label: Alliance, text: The two nations become allies., outcomes: [alliance]}
        end: yes
  - name: contest
    note: On its own it rolls for two diplomats. In the campaign each diplomat rolls once against all his rivals, so step 7 passes in the scores.
    parameters:
      - {name: die, value: 8, least: 2, most: 20}
      - {name: influence, least: 0, most: 20}
      - {name: rival_die, title: Rival's die, value: 6, least: 2, most: 20}
      - {name: rival_influence, title: Rival's influence, least: 0, most: 20}
      - {name: score, note: Leave it at 0 to roll., least: 0, most: 40}
      - {name: rival_score, title: Rival's score, note: Leave it at 0 to roll., least: 0, most: 40}
    paper: {leave out: yes}
    steps:
      - step: 7
        title: The difference
        note: The published bands overlap at 8 and at 10, where the earlier line wins.
        kind: roll
        effects:
          - {set: score, to: "effort(die, influence)", when: score = 0}
          - {set: rival_score, to: "effort(rival_die, rival_influence)", when: rival_score = 0}
        dice: abs(score - rival_score)
        rows:
          - {faces: 3 or less, label: Deadlock, text: Neither has the upper hand., outcomes: [deadlock]}
          - {faces: 4-8, label: An edge, text: The one ahead gains 1 influence., outcomes: [edge]}
          - {faces: 9-10, label: A win, text: The one ahead has an audience., outcomes: [win]}
          - {faces: 11+, label: A rout, text: "The one ahead has an audience, and the other is driven from the court.", outcomes: [rout]}
        end: yes
  - name: send
    title: Send a diplomat
    for: {sheet: diplomats, as: envoy}
    parameters: [{name: host, title: Host nation, type: nations}]
    steps:
      - step: 1
        title: May he go?
        kind: check
        rows:
          - label: He sets out
            when: host != none and may_send(envoy, host)
            text: "{envoy} sets out for {host}."
            note: He does nothing more this turn.
            outcomes: [sent]
            effects:
              - {set: court, to: host}
              - {set: arrived, to: turn}
              - {set: influence, to: 0}
          - label: He may not
            text: "{envoy} cannot go. He must be at home, and the court must be a foreign one that is not allied, not barred, and has no diplomat of his nation."
            outcomes: [refused]
        end: yes
  - name: recall
    title: Recall a diplomat
    for: {sheet: diplomats, as: envoy}
    steps:
      - step: 1
        title: Is he abroad?
        kind: check
        rows:
          - label: He comes home
            when: court != none
            text: "{envoy} is recalled from {court}."
            outcomes: [came-home]
            effects: [{set: court, to: none}, {set: influence, to: 0}, {set: active, to: no}]
          - label: He is at home
            text: "{envoy} is at home already."
            outcomes: [refused]
        end: yes
  - name: send-home
    title: Send home
    for: {sheet: diplomats, as: envoy}
    parameters: [{name: ban, title: Turns of the ban, value: 1, least: 0, most: 6}]
    paper: {leave out: yes}
    steps:
      - step: 1
        title: He leaves the court, and loses his influence
        kind: check
        rows:
          - label: Expelled
            when: ban > 0
            effects:
              - {set: "dealings(nation, court).barred_until", to: turn + ban, when: court != none and court != nation}
              - {set: court, to: none}
              - {set: influence, to: 0}
          - label: His work is done
            text: "{envoy} comes home from {court}, which is now an ally."
            outcomes: [came-home]
            effects: [{set: court, to: none}, {set: influence, to: 0}]
        end: yes
  - name: declare-war
    title: Declare war
    note: A nation that you play may declare war at any level. The war begins when the changes next land, or the turn ends.
    for: {sheet: nations, as: aggressor}
    parameters: [{name: victim, title: Enemy, type: nations}]
    paper: {leave out: yes}
    steps:
      - step: 1
        title: The declaration
        note: "Ruling: the published knock-on is taken as a general rule. If two nations declare war on each other, both declarations count."
        kind: check
        rows:
          - label: War is declared
            when: level_of(aggressor, victim) < 6 and not war_declared(aggressor, victim)
            text: "{aggressor} declares war on {victim}."
            outcomes: [war-declared]
            effects:
              - {set: "dealings(aggressor, victim).declared_in", to: turn}
              - {set: "relations(aggressor, victim).level", to: 6, later: yes}
              - {add: 1, to: "relations(it, aggressor).level", later: yes, for each: nations, where: "it != aggressor and level_of(it, victim) = 1"}
          - label: It cannot be
            text: "{aggressor} can declare war only once, on another nation with which it is at peace."
            outcomes: [refused]
        end: yes
  - name: open-campaign
    title: Open the campaign
    steps:
      - step: 1
        title: Raise the armies
        bookkeeping: yes
        summary: Count the wars and alliances, and take each commander who has no division.
        kind: each
        effects:
          - {set: wars, to: count(relations where level = 6)}
          - {set: alliances, to: count(relations where level = 1)}
        among: commanders
        as: leader
        where: not any(units where commander = leader)
        do: 2
        end: yes
      - step: 2
        title: Raise a division
        note: House rule. The centre has the heavy foot and guns, and the wings have the horse.
        bookkeeping: yes
        summary: "In the centre give him two units of heavy infantry, and on a wing one each of heavy cavalry and light cavalry. Add one each of medium infantry, light infantry and missile troops, and then heavy guns in the centre or light guns on a wing. Guns and missile troops have one stand, and the rest two."
        effects:
          - {add record: units, named: "{leader}'s heavy infantry", values: {commander: leader, troop: Heavy infantry}, times: 2, when: post = Centre}
          - {add record: units, named: "{leader}'s heavy cavalry", values: {commander: leader, troop: Heavy cavalry}, when: post != Centre}
          - {add record: units, named: "{leader}'s light cavalry", values: {commander: leader, troop: Light cavalry}, when: post != Centre}
          - {add record: units, named: "{leader}'s medium infantry", values: {commander: leader, troop: Medium infantry}}
          - {add record: units, named: "{leader}'s light infantry", values: {commander: leader, troop: Light infantry}}
          - {add record: units, named: "{leader}'s missile troops", values: {commander: leader, troop: Missile troops, stands: 1}}
          - {add record: units, named: "{leader}'s heavy guns", values: {commander: leader, troop: Heavy guns, stands: 1}, when: post = Centre}
          - {add record: units, named: "{leader}'s light guns", values: {commander: leader, troop: Light guns, stands: 1}, when: post != Centre}
        end: yes
  - name: press-wars
    title: Wars
    steps:
      - step: 1
        title: Each nation at war
        kind: each
        among: nations
        as: attacker
        where: enemies(attacker) > 0
        do: 2
        end: yes
      - step: 2
        title: Which war?
        text: "{attacker} can press only one war this turn."
        note: "Ruling: two nations fight only one battle in a turn. A nation prefers an enemy on its border, and then one whom an ally is fighting too."
        kind: pick
        among: nations
        as: foe
        where: level_of(attacker, foe) = 6 and foe.presses != attacker
        priorities:
          - {prefer: "relations(attacker, foe).neighbours", label: A neighbour}
          - {prefer: "supported(attacker, foe)", label: One who must split his army}
        player decides: attacker.human
        rows:
          - label: Against a split army
            when: supported(attacker, foe)
            text: "{attacker} marches on {foe}, who faces its ally too and must split his army."
            outcomes: [battle-offered]
            effects: [{set: attacker.presses, to: foe}]
          - label: Against his whole army
            text: "{attacker} marches on {foe}."
            outcomes: [battle-offered]
            effects: [{set: attacker.presses, to: foe}]
          - {label: Its battle is set already, fallback: yes}
        end: yes
  - name: battle-on-a-die
    title: A battle on one die
    note: House rule. Any battle that is still unfought when the next turn begins is settled here.
    for: {sheet: nations, as: attacker}
    steps:
      - step: 1
        title: Is a battle offered?
        kind: check
        rows:
          - {label: A battle is offered, when: presses != none, go: 2}
          - {label: None is offered, text: "{attacker} has no battle to fight this turn.", outcomes: [refused], end: yes}
      - step: 2
        title: The battle
        text: "{attacker} gives battle to {presses}."
        kind: roll
        dice: d6
        modifiers:
          - {label: The defender's army is split, when: "supported(attacker, presses)", amount: 1}
          - {label: The attacker's army is split, when: "supported(presses, attacker)", amount: -1}
          - {label: The attacker has more stands, when: army_of(attacker) > army_of(presses), amount: 1}
          - {label: The defender has more stands, when: army_of(attacker) < army_of(presses), amount: -1}
        rows:
          - faces: 3 or less
            label: The defender wins
            effects: [{run: battle-result, with: {winner: presses, loser: attacker, lost: battle_losses}}]
          - faces: 4+
            label: The attacker wins
            effects: [{run: battle-result, with: {winner: attacker, loser: presses, lost: battle_losses}}]
        end: yes
  - name: battle-from-table
    title: A battle fought on the table
    for: {sheet: nations, as: attacker}
    locals: [{name: foe, type: nations}]
    steps:
      - step: 1
        title: Is a battle offered?
        kind: check
        rows:
          - {label: A battle is offered, when: presses != none, effects: [{set: foe, to: presses}], go: 2}
          - {label: None is offered, text: "{attacker} has no battle to fight this turn.", outcomes: [refused], end: yes}
      - step: 2
        title: The result
        text: Fight the battle on your table, with {attacker} attacking {foe}. Who won?
        kind: choose
        rows:
          - label: The attacker won
            effects: [{run: battle-result, with: {winner: attacker, loser: foe}}]
          - label: The defender won
            effects: [{run: battle-result, with: {winner: foe, loser: attacker}}]
          - label: It was drawn
            text: "{attacker} and {foe} fight a drawn battle."
            outcomes: [battle-fought]
            effects: [{set: presses, to: none}]
        go: 3
      - step: 3
        title: The losses
        effects:
          - {run: lose-stands, for: attacker, with: {number: stands_lost(attacker)}}
          - {run: lose-stands, for: foe, with: {number: stands_lost(foe)}}
        end: yes
  - name: battle-with-sheets
    title: A battle fought with hit sheets
    for: {sheet: nations, as: attacker}
    steps:
      - step: 1
        title: Is a battle offered?
        kind: check
        rows:
          - {label: A battle is offered, when: presses != none, go: 2}
          - {label: None is offered, text: "{attacker} has no battle to fight this turn.", outcomes: [refused], end: yes}
      - step: 2
        title: The armies take the field
        text: The armies of {attacker} and {presses} take the field.
        kind: each
        effects:
          - {set: campaigner, to: attacker}
          - {set: Attackers.army, to: attacker.name}
          - {set: Defenders.army, to: presses.name}
          - restart: bound
        among: commanders
        as: leader
        do: 2x
        go: 3
      - step: 2x
        title: Which side is he on?
        note: "Ruling: a nation that must split its army fights without its centre division."
        bookkeeping: yes
        summary: "The attacker's commanders join the Attackers, and its enemy's the Defenders. A centre commander stays away if his nation is also at war with an ally of its opponent."
        kind: check
        rows:
          - label: He attacks
            when: nation = campaigner and not (post = Centre and supported(campaigner.presses, campaigner))
            effects: [{set: side, to: Attackers}]
          - label: He defends
            when: nation = campaigner.presses and not (post = Centre and supported(campaigner, campaigner.presses))
            effects: [{set: side, to: Defenders}]
          - {label: He is elsewhere, effects: [{set: side, to: none}]}
        end: yes
      - step: 3
        title: The battle opens
        effects: [{run: open-battle}]
        end: yes
  - name: after-battle
    title: After the battle
    note: This takes the place of the hit sheets' own ending.
    for: {sheet: sides, as: beaten_side}
    steps:
      - step: 1
        title: Stragglers come in
        note: "Ruling: stands in the rally zone rejoin their units. Those that fled or were destroyed stay lost until they are replaced."
        bookkeeping: yes
        summary: Every stand in the rally zone rejoins its unit.
        effects: [{set: rallying, to: 0, for each: units, where: rallying > 0}]
        go: 2
      - step: 2
        title: Who won?
        kind: check
        rows:
          - {label: No battle was offered, when: campaigner.presses = none}
          - label: The attacker won
            when: beaten_side = Defenders
            effects: [{run: battle-result, for: campaigner, with: {winner: campaigner, loser: campaigner.presses}}]
          - label: The defender won
            effects: [{run: battle-result, for: campaigner, with: {winner: campaigner.presses, loser: campaigner}}]
        go: 3
      - step: 3
        title: The armies march off
        bookkeeping: yes
        summary: The battle is over.
        effects: [{set: campaigner, to: none}]
        end: yes
  - name: battle-result
    title: The result of a battle
    for: {sheet: nations, as: attacker}
    parameters:
      - {name: winner, type: nations, value: Arder}
      - {name: loser, type: nations, value: Borath}
      - {name: lost, title: Stands still to be lost, least: 0, most: 20}
    steps:
      - step: 1
        title: The victory
        rows:
          - text: "{winner} defeats {loser} in battle."
            outcomes: [battle-fought]
            effects:
              - {set: presses, to: none}
              - {add: 1, to: winner.battles_won}
              - {add: 1, to: "dealings(loser, winner).defeats", when: loser != winner}
              - {run: lose-stands, for: loser, with: {number: lost}}
            go: 2
      - step: 2
        title: What follows
        note: Both are house rules, and are off by default.
        kind: check
        rows:
          - label: The loser sues for peace
            when: peace_after > 0 and dealings(loser, winner).defeats >= peace_after
            text: "{loser} sues for peace, and its war with {winner} is over."
            outcomes: [peace]
            effects:
              - {set: "relations(loser, winner).level", to: 5}
              - {set: "dealings(loser, winner).defeats", to: 0}
              - {set: "dealings(winner, loser).defeats", to: 0}
              - {set: wars, to: count(relations where level = 6)}
            read on: yes
          - label: The campaign is won
            when: victory_at > 0 and winner.battles_won >= victory_at
            text: "{winner} has won the campaign."
            outcomes: [victory]
            effects: [end game]
          - {label: The campaign goes on}
        end: yes
  - name: lose-stands
    title: An army's losses
    for: {sheet: nations, as: loser}
    parameters: [{name: number, title: Number of stands, least: 0, most: 60}]
    steps:
      - step: 1
        title: One stand at a time
        kind: each
        times: number
        do: 2
        end: yes
      - step: 2
        title: The strongest division pays
        bookkeeping: yes
        summary: Take the heaviest stand from the nation's strongest division.
        kind: pick
        among: commanders
        as: leader
        where: nation = loser
        priorities:
          - {most: strength(leader), label: The most stands}
          - {least: leader, label: First on the sheet}
        rows:
          - {label: It loses a stand, effects: [{run: stand-flees, for: leader}]}
          - {label: It has no army, fallback: yes}
        end: yes
  - name: between-seasons
    title: Between the seasons
    steps:
      - step: 1
        title: Unfought battles
        kind: each
        among: nations
        where: presses != none
        run: battle-on-a-die
        go: 2
      - step: 2
        title: Replacements
        note: A house rule, off by default.
        kind: each
        among: commanders
        as: leader
        where: replacements > 0
        do: 2x
        go: 3
      - step: 2x
        title: One stand at a time
        kind: each
        times: replacements
        do: 2y
        end: yes
      - step: 2y
        title: The lightest is replaced first
        bookkeeping: yes
        summary: "Give one lost stand back to the division: the lightest first, and one that fled before one that was destroyed."
        kind: pick
        among: units
        as: unit
        where: commander = leader and run_off + destroyed > 0
        priorities:
          - {most: troop.flight_order, label: The lightest}
          - {least: unit, label: First on the sheet}
        rows:
          - {label: One that fled, when: run_off > 0, effects: [{add: -1, to: run_off}]}
          - {label: One that was destroyed, effects: [{add: -1, to: destroyed}]}
          - {label: At full strength, fallback: yes}
        end: yes
      - step: 3
        title: Idle alliances
        note: A house rule, off by default.
        kind: each
        among: relations
        as: pair
        where: alliance_lapse > 0 and level = 1 and enemies(pair.first) + enemies(pair.second) = 0
        do: 3x
        end: yes
      - step: 3x
        title: Does it lapse?
        kind: check
        rows:
          - label: It lapses
            percent: alliance_lapse
            text: The alliance of {pair} lapses.
            outcomes: [worsened]
            effects: [{set: level, to: 2}, {set: alliances, to: count(relations where level = 1)}]
          - {label: The alliance holds}
        end: yes
worked examples:
  - name: knock-on
    title: Arder stands by Borath
    note: Donnerstaag declares war on Borath. Arder is at 3 with Donnerstaag during the negotiations, and at 4 after them. The house rules are set aside, so that only the neutral pairs roll, and none of them has the wish.
    given:
      - {set: wish_non_aligned, to: 0}
      - {set: war_hostile_neutral, to: 0}
      - {set: war_hostile_non_aligned, to: 0}
      - {run: declare-war, for: Donnerstaag, with: {victim: Borath}}
    run: negotiations
    dice: [99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99]
    expect:
      - level_of(Donnerstaag, Borath) = 6
      - level_of(Arder, Donnerstaag) = 4
      - wars = 1
dashboard:
  pages:
    - name: diplomacy
      title: Nations
      panels:
        - {kind: map, title: The map, width: 38}
        - {kind: matrix, width: 35, beside: yes}
        - {kind: dispatches, width: 27, beside: yes}
        - {kind: envoys, title: Diplomats, width: 74}
        - {kind: history, width: 27, beside: yes}
      roles:
        - {role: run label, text: Run negotiations}
        - {role: idle text, text: A battle is being fought with the hit sheets.}
        - {role: parties, name: nations, label: Nation}
        - {role: party colour, name: colour}
        - {role: party played, name: human}
        - {role: party x, name: map_x}
        - {role: party y, name: map_y}
        - {role: party caption, value: enemies(it) = 0, text: At peace}
        - role: party caption
          value: allies(it) = 0
          text: '{enemies(it)} {if enemies(it) = 1 then "war" else "wars"}, no ally'
          mark: warning
        - role: party caption
          text: '{enemies(it)} {if enemies(it) = 1 then "war" else "wars"}, {allies(it)} {if allies(it) = 1 then "ally" else "allies"}'
          mark: warning
        - {role: party action, name: declare-war, value: "human and level_of(it, other) < 6 and not war_declared(it, other)"}
        - {role: due, value: presses != none, text: "{it} offers battle to {presses}.", mark: swords}
        - {role: due action, name: battle-on-a-die, label: Settle it on one die}
        - {role: due action, name: battle-from-table, label: Record the result from the table}
        - {role: due action, name: battle-with-sheets, label: Fight it with hit sheets}
        - {role: pairs, name: relations}
        - {role: level, name: level}
        - {role: coming level, value: coming(level)}
        - {role: level name, label: Allied}
        - {role: level name, label: Friendly non-aligned}
        - {role: level name, label: Friendly neutral}
        - {role: level name, label: Hostile neutral}
        - {role: level name, label: Hostile non-aligned}
        - {role: level name, label: At war}
        - {role: neighbours, name: neighbours}
        - {role: exposed, value: "relations(it, other).neighbours and level_of(it, other) = 6"}
        - {role: supported, value: "level_of(it, other) = 6 and supported(it, other)"}
        - {role: barred until, value: "dealings(it, other).barred_until"}
        - {role: envoys, name: diplomats}
        - {role: envoy owner, name: nation}
        - {role: envoy rank, value: rank}
        - {role: envoy die, name: die}
        - {role: envoy post, name: court}
        - {role: envoy turns, value: turn - arrived}
        - {role: envoy influence, name: influence}
        - {role: envoy rival, value: "at_odds(it, other)"}
        - {role: envoy action, name: send, label: Send to, value: "nation.human and may_send(it, other)"}
        - {role: envoy action, name: recall, label: Recall, value: nation.human and court != none}
        - {role: headline, name: war-declared, mark: swords}
        - {role: headline, name: alliance-won, mark: link}
        - {role: headline, name: peace, mark: flag}
        - {role: headline, name: victory, mark: flag}
        - {role: dispatch, name: battle-fought, mark: swords}
        - {role: dispatch, name: worsened, mark: up}
        - {role: dispatch, name: improved, mark: down}
        - {role: dispatch, name: expelled, mark: ban}
        - {role: dispatch, name: refused, mark: ban}
        - {role: small matter, name: sent, mark: person}
        - {role: small matter, name: came-home, mark: person}
        - {role: small matter, name: influence-gained, mark: tick}
        - {role: small matter, name: no-headway, mark: equal}
        - {role: small matter, name: landed}
        - {role: small matter, name: battle-offered, mark: swords}
        - {role: trend, label: Wars, value: count(relations where level = 6)}
        - {role: trend, label: Alliances, value: count(relations where level = 1)}
analyses:
  saved:
    - {title: Who ends at war with whom, view: records, flow: negotiations, turns: 12, sheet: relations, measure: level = 6}
    - {title: Wars turn by turn, view: turns, flow: negotiations, turns: 12, measure: wars}
