clockmaker: 2
title: Paragraph battle
summary: An enemy general in eighteen paragraphs, who fights on several parts of the field at once.
credit: After a paragraph system for solo battles in Lone Warrior 131 (2000).
note: |-
  Put the enemy's left, centre and right on the table, and keep his reserve bodies off it. Then deploy your whole army.
  You move and fight between paragraphs, and will often follow several trails at once. A turn is one move.
  The paragraphs have no ending, and trails multiply: name them, close and merge them, and end the battle when it is decided.
opening: battle
settings:
  - name: critical_point
    title: Critical Point
    note: An attack's point of no return, in inches. Take long bow or musket range plus an inch, medium artillery range, or the effective range of a light machine gun, to suit your period.
    value: 12
    least: 1
    most: 120
variables:
  - name: enemy_reserve
    note: The bodies of troops that the enemy still has off the table.
    value: 2
    least: 0
events:
  - name: critical-point
    title: Critical Point
    note: "Ruling: the Critical Point belongs to one trail's attack, not to all of them."
    report: Critical Point reached
    chance: 35
  - name: break
    title: a unit breaks
    note: "Ruling: only a break in this trail's fight counts, and it beats a time-out in the same move."
    report: A unit has broken
    chance: 30
clocks:
  - name: move
actions:
  - name: end-battle
    title: End the battle
    flow: end-battle
flows:
  - name: battle
    paper:
      title: The battle
      lead: You may be following several trails at once
      items:
        - {text: "**Commit a reserve:** put one of his reserve bodies on the table there, if he has any left. Go on even if he has none."}
        - {text: "**Withdraw half:** take half of his troops there off the table. They become a reserve body."}
        - {text: "**Close:** advance each move until {critical_point} inches apart, the Critical Point. Only then go on."}
    steps:
      - step: 1
        title: Who moves first
        text: Both armies stand ready. Roll to see who takes the initiative.
        kind: roll
        dice: d6
        paper: {lead: ""}
        rows:
          - {faces: 1-3, label: The enemy, text: The enemy moves first., go: 15, paper: {then: "**The enemy**"}}
          - {faces: 4-6, label: You, text: The first move is yours., go: 18, paper: {then: "**You**"}}
      - step: 2
        title: You reinforced
        text: Send your reinforcements in, and fight on for three moves.
        kind: say
        wait: {turns: 3}
        go: 2x
        paper: {title: You reinforce, lead: Fight on for 3 moves, next: ""}
      - step: 2x
        title: After reinforcing
        text: Your reinforcements have been in action for three moves. How is the enemy's attack going?
        kind: choose
        paper: {title: "How is his attack going?", lead: "", dice: Judge}
        rows:
          - {label: It falters, go: 4, paper: {then: ""}}
          - {label: It gains ground, go: 3, paper: {then: ""}}
          - {label: Stalemate, go: 3, paper: {then: ""}}
      - step: 3
        title: Your reaction
        text: The enemy's attack is pressing you. What do you do about it?
        kind: choose
        paper: {lead: ""}
        rows:
          - {label: Reinforce, text: Bring up more troops to the threatened place., go: 2, paper: {then: ""}}
          - {label: Outflank, text: Send a force round the flank of his attack., wait: critical-point, go: 16, paper: {then: "**Close** on his flank", next: ""}}
          - {label: Counter-attack, text: Throw your troops forward against his attack., wait: break, go: 5, paper: {then: Fight until a unit breaks, next: ""}}
          - {label: Attack elsewhere, text: Hold here as best you can., go: 18, paper: {then: ""}}
          - label: Fall back
            text: Give ground here. The enemy may take the chance to strike somewhere else.
            go:
              - 18
              - {to: 15, when: d6 <= 2}
            paper: {then: ""}
      - step: 4
        title: Enemy attack falters
        text: The enemy's attack has lost its drive. How do you make use of that?
        kind: choose
        paper: {title: His attack falters, lead: ""}
        rows:
          - {label: Press on with more troops, text: Feed more troops into this fight., go: 7, paper: {then: ""}}
          - label: Attack elsewhere
            text: Start a new attack on another part of the field.
            wait: critical-point
            go: [18, 4x]
            paper: {then: "**Close**", next: ""}
      - step: 4x
        title: His answer here
        text: While you attack elsewhere, the enemy decides what to do about the fight that was going badly for him.
        kind: roll
        dice: d10
        paper: {lead: ""}
        rows:
          - faces: 1-3
            label: He reinforces
            text: He puts fresh troops into this fight. Play it out.
            effects:
              - run: commit-reserve
            end: yes
            paper: {then: "**Commit a reserve**, and fight it out"}
          - {faces: 4-6, label: He attacks elsewhere, text: He leaves this fight and attacks somewhere else., go: 15, paper: {then: "He **attacks elsewhere**"}}
          - {faces: 7-8, label: He falls back, text: His troops here fall back., go: 18, paper: {then: "He **falls back**"}}
          - faces: 9-10
            label: Reserve on your flank
            text: He sends a reserve against the flank of your troops here.
            effects:
              - run: commit-reserve
            wait: critical-point
            go: 13
            paper: {then: "**Commit a reserve** on your flank. **Close**", next: ""}
      - step: 5
        title: The fight develops
        text: Fight on here for three moves.
        kind: say
        wait: {turns: 3}
        go: 5x
        paper: {lead: Fight on for 3 moves, next: ""}
      - step: 5x
        title: How the fight stands
        text: Three moves have passed. How are the enemy's troops faring here?
        kind: choose
        paper: {title: "How are his troops faring?", lead: "", dice: Judge}
        rows:
          - {label: They falter, go: 4, paper: {then: ""}}
          - {label: They gain ground, go: 3, paper: {then: ""}}
          - {label: Stalemate, go: 3, paper: {then: ""}}
          - {label: They are pushed back, go: 7, paper: {then: ""}}
      - step: 6
        title: Your attack
        text: Judge how your attack is going, and decide what to do next.
        kind: choose
        paper: {title: "How is your attack going?", lead: ""}
        rows:
          - {label: "Succeeding: reinforce", text: Send more troops after your success., go: 7, paper: {then: ""}}
          - {label: "Succeeding: attack elsewhere", text: Leave this attack to run its course., go: 18, paper: {then: ""}}
          - {label: "Failing: pull back", text: Break off the attack and pull your troops back., go: 11, paper: {then: ""}}
          - {label: "Failing: reinforce", text: Send more troops to rescue the attack., go: 5, paper: {then: ""}}
      - step: 7
        title: Enemy answers your success
        text: You have the upper hand here. Roll for the enemy's answer.
        kind: roll
        dice: d6
        paper: {title: He answers your success, lead: ""}
        rows:
          - faces: 1-2
            label: He reinforces
            text: He strengthens the troops in front of you.
            effects:
              - run: commit-reserve
            go: 9
            paper: {then: "**Commit a reserve** in front of you"}
          - {faces: 3-4, label: He falls back, text: He gives ground here and attacks somewhere else., go: 15, paper: {then: "He **falls back,** and attacks elsewhere"}}
          - faces: 5-6
            label: Reserve on your flank
            text: He sends a reserve against the flank of your advancing troops.
            effects:
              - run: commit-reserve
            wait: critical-point
            go: 13
            paper: {then: "**Commit a reserve** on your flank. **Close**", next: ""}
      - step: 8
        title: Wing attack
        text: The enemy's wing has reached the Critical Point. Roll to see what lies behind the attack.
        kind: roll
        dice: d6
        paper: {lead: "", next: Fight until a unit breaks}
        rows:
          - faces: 1-3
            label: Strong attack
            text: The attack is in earnest, and he backs it up.
            effects:
              - run: commit-reserve
            paper: {then: "In earnest. **Commit a reserve**"}
          - faces: 4-5
            label: Only a feint
            text: The attack is a feint.
            effects:
              - run: withdraw-half
            paper: {then: "A feint. **Withdraw half**"}
          - faces: 6
            label: Reserve on your flank
            text: A reserve appears on your flank, already at the Critical Point.
            effects:
              - run: commit-reserve
            paper: {then: "**Commit a reserve** on your flank, at the Critical Point"}
        wait: break
        go: 3
      - step: 9
        title: Enemy adds troops
        text: The enemy has strengthened this part of his line. What do you do?
        kind: choose
        paper: {title: He adds troops, lead: ""}
        rows:
          - {label: Carry on, text: Fight on with the troops that you have here., wait: {turns: 3}, go: 6, paper: {then: Fight 3 moves, next: ""}}
          - {label: Add troops, text: Match him with fresh troops of your own., wait: {turns: 3}, go: 6, paper: {then: Fight 3 moves, next: ""}}
          - {label: "Fall back, attack elsewhere", text: Give ground here and start another attack., go: [11, 18], paper: {then: ""}}
          - {label: Fall back, text: "Give ground here, and let the initiative go.", go: [11, 1], paper: {then: ""}}
      - step: 10
        title: Flank march arrives
        text: The enemy's flank march comes on to the table. Roll for its strength.
        kind: roll
        dice: d6
        paper: {title: His flank march arrives, lead: ""}
        rows:
          - faces: 1-2
            label: The whole reserve
            text: He has staked everything on it.
            effects:
              - run: commit-reserve
                with: {bodies: enemy_reserve}
            paper: {then: "Commit his **whole reserve**"}
          - faces: 3-4
            label: One reserve body
            text: It is a serious threat.
            effects:
              - run: commit-reserve
            paper: {then: "**Commit a reserve**"}
          - {faces: 5-6, label: A distraction, text: It is a distraction. Put on two light units from his reserve., paper: {then: "A distraction: **two light units**"}}
        wait:
          - {event: break, go: 3}
          - {turns: 5, go: 1}
      - step: 11
        title: You fall back
        text: Your troops are giving ground. Roll to see whether the enemy follows.
        kind: roll
        dice: d6
        paper: {lead: ""}
        rows:
          - {faces: 1-3, label: He follows, text: He follows up and keeps the pressure on., go: 3, paper: {then: "He **follows**"}}
          - {faces: 4-6, label: He attacks elsewhere, text: He lets you go and attacks somewhere else., go: 15, paper: {then: "He **attacks elsewhere**"}}
      - step: 12
        title: Centre attack
        text: The enemy's centre has reached the Critical Point. Roll to see what lies behind the attack.
        kind: roll
        dice: d6
        paper: {lead: ""}
        rows:
          - faces: 1-3
            label: Strong attack
            text: The attack is in earnest, and he backs it up.
            effects:
              - run: commit-reserve
            paper: {then: "In earnest. **Commit a reserve**"}
          - faces: 4-5
            label: Only a feint
            text: The attack is a feint.
            effects:
              - run: withdraw-half
            paper: {then: "A feint. **Withdraw half**"}
          - {faces: 6, label: He halts, text: His centre halts at the Critical Point., paper: {then: "He **halts**"}}
        wait:
          - {event: break, go: 3}
          - {turns: 5, go: 1}
      - step: 13
        title: Your flank is threatened
        text: Enemy troops have reached the Critical Point on your flank. Do your troops turn to meet them?
        kind: choose
        paper: {lead: ""}
        rows:
          - {label: They turn to meet it, text: Turn the nearest troops to face the threat., go: 5, paper: {if: You turn to meet it, then: ""}}
          - {label: They do not, text: Your troops press on as they were., go: 6, paper: {if: You press on, then: ""}}
      - step: 14
        title: Your flank march arrives
        text: Your column has reached the Critical Point beyond the enemy's flank. Roll to find out what is waiting for it.
        kind: roll
        dice: d10
        paper: {lead: "", next: Fight until a unit breaks}
        rows:
          - faces: 1-3
            label: Weaker than it looked
            text: His flank is weaker than it looked.
            effects:
              - run: withdraw-half
            paper: {then: "Weaker than it looked. **Withdraw half**"}
          - faces: 4-6
            label: Stronger than it looked
            text: His flank is stronger than it looked.
            effects:
              - run: commit-reserve
            paper: {then: "Stronger. **Commit a reserve**"}
          - {faces: 7-8, label: Nobody faces you, text: He is unprepared. None of his troops has turned to face you., paper: {then: "**Nobody** faces you"}}
          - {faces: 9-10, label: The flank has turned, text: He is prepared. Turn much of that flank to face you., paper: {then: "Much of his flank **turns to face you**"}}
        wait: break
        go: 6
      - step: 15
        title: Where the enemy attacks
        text: The enemy attacks. Roll to see where.
        kind: roll
        dice: d10
        paper: {title: Where he attacks, lead: ""}
        rows:
          - faces: 1-3
            label: His left wing
            text: His left wing advances on your right. Move it forward each turn until it is {critical_point} inches away.
            wait: critical-point
            go: 8
            paper: {then: "His **left wing** closes", next: ""}
          - faces: 4-6
            label: His centre
            text: His centre advances on yours. Move it forward each turn until it is {critical_point} inches away.
            wait: critical-point
            go: 12
            paper: {then: "His **centre** closes", next: ""}
          - faces: 7-9
            label: His right wing
            text: His right wing advances on your left. Move it forward each turn until it is {critical_point} inches away.
            wait: critical-point
            go: 8
            paper: {then: "His **right wing** closes", next: ""}
          - faces: 10
            label: A flank march
            text: He has sent a force on a march round your {if d6 <= 3 then "left" else "right"} flank.
            go: 10
            paper: {then: "A **flank march,** round your left on a D6 of 1–3, or else your right"}
      - step: 16
        title: You try to outflank
        text: Your outflanking force has reached the Critical Point. Roll to see whether the enemy saw it coming.
        kind: roll
        dice: d10
        paper: {lead: ""}
        rows:
          - faces: 1-3
            label: Foreseen
            text: He foresaw it, and has a reserve in your path.
            effects:
              - run: commit-reserve
            go: 5
            paper: {then: "Foreseen. **Commit a reserve** in your path"}
          - {faces: 4-6, label: Unforeseen, text: He did not foresee it. None of his troops turns to face you., go: 5, paper: {then: "**Nobody** faces you"}}
          - {faces: 7-9, label: The nearest turn, text: Turn his nearest troops to face you., go: 5, paper: {then: "His nearest **turn to face you**"}}
          - {faces: 10, label: His attack halts, text: His attack here comes to a halt., go: 15, paper: {then: "His attack here **halts**"}}
      - step: 17
        title: Your attack arrives
        text: Your attack has reached the Critical Point. Roll to find out what is really in front of it.
        kind: roll
        dice: d6
        paper: {lead: "", next: Fight until a unit breaks}
        rows:
          - faces: 1-2
            label: Stronger than thought
            text: The enemy is stronger here than you thought.
            effects:
              - run: commit-reserve
            paper: {then: "Stronger than you thought. **Commit a reserve**"}
          - faces: 3-4
            label: Weaker than thought
            text: The enemy is weaker here than you thought.
            effects:
              - run: withdraw-half
            paper: {then: "Weaker. **Withdraw half**"}
          - {faces: 5-6, label: As you thought, text: The enemy is just as strong as he looked., paper: {then: As you thought}}
        wait: break
        go: 6
      - step: 18
        title: Where you attack
        text: Choose where to attack, and advance until your troops are {critical_point} inches from the enemy.
        kind: choose
        paper: {lead: ""}
        rows:
          - {label: On a flank, text: Advance against one of his flanks., wait: critical-point, go: 17, paper: {then: "", next: "Whichever you choose, **close**"}}
          - {label: In the centre, text: Advance against his centre., wait: critical-point, go: 17, paper: {then: "", next: "Whichever you choose, **close**"}}
          - {label: A flank march, text: Send a column round one of his flanks., wait: critical-point, go: 14, paper: {then: "", next: "Whichever you choose, **close**"}}
  - name: commit-reserve
    parameters:
      - {name: bodies, title: Number of bodies, value: 1, least: 0}
    paper: {leave out: yes}
    steps:
      - step: 1
        title: Any reserve left?
        note: "Ruling: with no reserve left nothing is added, and the trail goes on."
        kind: check
        rows:
          - label: None left
            when: enemy_reserve = 0
            text: He has no reserve left, so add nothing.
            outcomes: [no-reserve]
          - label: Several bodies
            when: bodies > 1
            text: Put all {bodies} of his reserve bodies on the table there.
            effects:
              - {set: enemy_reserve, to: 0}
          - label: One body
            text: Put one of his reserve bodies on the table there.
            effects:
              - {add: -1, to: enemy_reserve}
        end: yes
  - name: withdraw-half
    paper: {leave out: yes}
    steps:
      - step: 1
        title: Half leave the table
        text: Take half of those enemy troops off the table. They form a new reserve body.
        kind: say
        effects:
          - {add: 1, to: enemy_reserve}
        end: yes
  - name: end-battle
    title: End the battle
    steps:
      - step: 1
        title: The battle is over
        text: The battle ends in move {turn}. Judge the result from what is left on the table.
        kind: say
        effects:
          - end game
        end: yes
worked examples:
  - name: centre-feint
    run: battle
    dice: [2, 5, 4]
    choices: [critical-point]
    ends at: 12b
    expect: [enemy_reserve = 3]
  - name: no-reserve-left
    given:
      - {set: enemy_reserve, to: 0}
    run: battle
    dice: [1, 10, 2, 3]
    ends at: 10b
    outcomes: [no-reserve]
    expect: [enemy_reserve = 0]
