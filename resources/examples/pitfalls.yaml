clockmaker: 2
title: Pitfalls
summary: Five slips of the kind that get into print, left in for the checker to find and for you to mend.
credit: After the solitaire rules of Red Storm (GMT Games) and "Game Theory", part 2, in Lone Warrior magazine.
note: |-
  Every flow here is wrong on purpose. The bar at the foot of the window says how, and offers a fix where one is obvious.
  Try a flow before you mend it: play stops and tells you why when it meets the fault. Undo brings a fault back.
sheets:
  - name: legionnaires
    columns:
      - {name: wounded, type: yes/no}
      - {name: loaded, type: yes/no}
    records:
      - {name: Capt. Arn, wounded: yes, loaded: yes}
      - {name: Sgt. Baker}
      - {name: Pvt. Dirk, loaded: yes}
questions:
  - name: enemy_close
    title: An enemy is close
    text: Is an enemy within melee range of him?
    chance: 30
  - name: threat_to_himself
    title: He can shoot a threat to himself
    text: Can he shoot at an enemy who threatens him?
    chance: 30
  - name: threat_to_the_fort
    title: He can shoot a threat to the fort
    text: Can he shoot at an enemy who threatens the fort or a comrade?
    chance: 30
  - name: leader_in_range
    title: A leader is in range
    text: Can he shoot at an enemy leader?
    chance: 20
actions:
  - {name: try-aaa, title: Reveal anti-aircraft guns, flow: aaa}
  - {name: try-long-range-sam, title: Reveal a long-range SAM, flow: long-range-sam}
  - {name: try-contest, title: Settle a contest of diplomats, flow: contest}
  - {name: try-legionnaire, title: Act for a legionnaire, flow: legionnaire}
  - {name: try-shadowed, title: Choose a wounded man's target, flow: shadowed}
flows:
  - name: aaa
    title: AAA
    note: The last row should begin at 9. As it stands, a roll of 6, 7 or 8 is in two rows.
    steps:
      - step: 1
        title: Which guns?
        text: A hidden anti-aircraft position opens fire. Roll to see what it is.
        kind: roll
        dice: d10
        rows:
          - {faces: 1-4, label: ZSU-23, text: Put a ZSU-23 unit there., outcomes: [zsu-23]}
          - {faces: 5-8, label: Concentration, text: Put a concentration of guns there., outcomes: [concentration]}
          - {faces: 6-10, label: Fire Can, text: Put a concentration of guns with a Fire Can radar there., outcomes: [fire-can]}
        end: yes
  - name: long-range-sam
    title: Long-range SAM
    note: The modifiers can take a roll below 1, where the table begins, and nothing says what happens then.
    parameters:
      - {name: long_range, title: Long-range SAMs on the map, value: 0, least: 0, most: 6}
    steps:
      - step: 1
        title: Which missile?
        text: A site far behind the front comes to life. Roll to see what it is.
        kind: roll
        dice: d10
        modifiers:
          - {label: None on the map, when: long_range = 0, amount: -2}
          - {label: One on the map, when: long_range = 1, amount: -1}
        rows:
          - {faces: 1-3, label: SA-12, text: Put an SA-12 there., outcomes: [sa-12]}
          - {faces: 4-9, label: SA-4, text: Put an SA-4 there., outcomes: [sa-4]}
          - {faces: 10, label: Dummy, text: The site is a dummy. Take it off the map., outcomes: [dummy]}
        end: yes
  - name: contest
    note: Each band begins where the one before it ends, so a difference of 8 or of 10 is in two.
    parameters:
      - {name: die, value: 8, least: 6, most: 8}
      - {name: influence, value: 0, least: 0, most: 6}
      - {name: rival_die, value: 6, least: 6, most: 8}
      - {name: rival_influence, value: 0, least: 0, most: 6}
    steps:
      - step: 1
        title: Two diplomats at one court
        text: Each diplomat rolls his die and adds his influence. Read the difference.
        kind: roll
        dice: abs(d(die) + influence - d(rival_die) - rival_influence)
        rows:
          - {faces: 0-3, label: Deadlock, text: Neither gains anything., outcomes: [deadlock]}
          - {faces: 4-8, label: An edge, text: The winner gains one influence., outcomes: [edge]}
          - {faces: 8-10, label: A win, text: The winner is granted an audience., outcomes: [win]}
          - {faces: 10+, label: A rout, text: "The winner is granted an audience, and the loser is sent home.", outcomes: [rout]}
        end: yes
  - name: legionnaire
    note: Line 4e goes back to question 1, but nothing has changed on the way, so every answer is the same again.
    for: legionnaires
    steps:
      - step: 1
        title: Wounded?
        kind: check
        rows:
          - {label: Unhurt, when: not wounded, go: 2}
          - {label: Wounded, text: He keeps out of melee while he can., go: 4}
      - step: 2
        title: Enemy within melee range?
        kind: check
        rows:
          - {label: An enemy is close, when: enemy_close, text: He fights hand to hand., end: yes}
          - {label: None is, go: 3}
      - step: 3
        title: Load or shoot
        kind: check
        rows:
          - label: Reload
            when: not loaded
            text: He reloads.
            effects:
              - {set: loaded, to: yes}
          - {label: Shoot a leader, when: leader_in_range, text: He shoots at the enemy leader.}
          - {label: Find a target, text: He moves to get a line of fire.}
        end: yes
      - step: 4
        title: Loaded?
        kind: check
        rows:
          - {label: Unloaded, when: not loaded, go: 3}
          - {label: Defend himself, when: threat_to_himself, text: He shoots at the nearest threat to himself., end: yes}
          - {label: Defend the fort, when: threat_to_the_fort, text: He shoots at the worst threat to the fort or a comrade., end: yes}
          - {label: Shoot a leader, when: leader_in_range, text: He shoots at the nearest leader., end: yes}
          - {label: Back to the start, go: 1}
  - name: shadowed
    note: Lines are read from the top. With no conditions, 4b always applies, and nothing after it is ever read.
    for: legionnaires
    steps:
      - step: 4
        title: Loaded?
        kind: check
        rows:
          - {label: Unloaded, when: not loaded, text: He reloads.}
          - {label: Defend himself, text: He shoots at the nearest threat to himself.}
          - {label: Defend the fort, text: He shoots at the worst threat to the fort or a comrade.}
          - {label: Shoot a leader, text: He shoots at the nearest leader.}
          - {label: Stay put, text: He stays where he is.}
        end: yes
worked examples:
  - name: a-lucky-roll
    note: This passes although the table is wrong. An example tries one case, and the checker tries them all.
    run: aaa
    dice: [3]
    outcomes: [zsu-23]
