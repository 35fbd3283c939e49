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
    steps:
      - step: 1
        title: Who moves first
        text: Both armies stand ready. Roll to see who takes the initiative.
        kind: roll
        dice: d6
        rows:
          - {faces: 1-3, label: The enemy, text: The enemy moves first., go: 15}
          - {faces: 4-6, label: You, text: The first move is yours., go: 18}
      - step: 2
        title: You reinforced
        text: Send your reinforcements in, and fight on for three moves.
        kind: say
        wait: {turns: 3}
        go: 2x
      - step: 2x
        title: After reinforcing
        text: Your reinforcements have been in action for three moves. How is the enemy's attack going?
        kind: choose
        rows:
          - {label: It falters, go: 4}
          - {label: It gains ground, go: 3}
          - {label: Stalemate, go: 3}
      - step: 3
        title: Your reaction
        text: The enemy's attack is pressing you. What do you do about it?
        kind: choose
        rows:
          - {label: Reinforce, text: Bring up more troops to the threatened place., go: 2}
          - {label: Outflank, text: Send a force round the flank of his attack., wait: critical-point, go: 16}
          - {label: Counter-attack, text: Throw your troops forward against his attack., wait: break, go: 5}
          - {label: Attack elsewhere, text: Hold here as best you can., go: 18}
          - label: Fall back
            text: Give ground here. The enemy may take the chance to strike somewhere else.
            go:
              - 18
              - {to: 15, when: d6 <= 2}
      - step: 4
        title: Enemy attack falters
        text: The enemy's attack has lost its drive. How do you make use of that?
        kind: choose
        rows:
          - {label: Press on with more troops, text: Feed more troops into this fight., go: 7}
          - label: Attack elsewhere
            text: Start a new attack on another part of the field.
            wait: critical-point
            go: [18, 4x]
      - step: 4x
        title: His answer here
        text: While you attack elsewhere, the enemy decides what to do about the fight that was going badly for him.
        kind: roll
        dice: d10
        rows:
          - faces: 1-3
            label: He reinforces
            text: He puts fresh troops into this fight. Play it out.
            effects:
              - run: commit-reserve
            end: yes
          - {faces: 4-6, label: He attacks elsewhere, text: He leaves this fight and attacks somewhere else., go: 15}
          - {faces: 7-8, label: He falls back, text: His troops here fall back., go: 18}
          - faces: 9-10
            label: Reserve on your flank
            text: He sends a reserve against the flank of your troops here.
            effects:
              - run: commit-reserve
            wait: critical-point
            go: 13
      - step: 5
        title: The fight develops
        text: Fight on here for three moves.
        kind: say
        wait: {turns: 3}
        go: 5x
      - step: 5x
        title: How the fight stands
        text: Three moves have passed. How are the enemy's troops faring here?
        kind: choose
        rows:
          - {label: They falter, go: 4}
          - {label: They gain ground, go: 3}
          - {label: Stalemate, go: 3}
          - {label: They are pushed back, go: 7}
      - step: 6
        title: Your attack
        text: Judge how your attack is going, and decide what to do next.
        kind: choose
        rows:
          - {label: "Succeeding: reinforce", text: Send more troops after your success., go: 7}
          - {label: "Succeeding: attack elsewhere", text: Leave this attack to run its course., go: 18}
          - {label: "Failing: pull back", text: Break off the attack and pull your troops back., go: 11}
          - {label: "Failing: reinforce", text: Send more troops to rescue the attack., go: 5}
      - step: 7
        title: Enemy answers your success
        text: You have the upper hand here. Roll for the enemy's answer.
        kind: roll
        dice: d6
        rows:
          - faces: 1-2
            label: He reinforces
            text: He strengthens the troops in front of you.
            effects:
              - run: commit-reserve
            go: 9
          - {faces: 3-4, label: He falls back, text: He gives ground here and attacks somewhere else., go: 15}
          - faces: 5-6
            label: Reserve on your flank
            text: He sends a reserve against the flank of your advancing troops.
            effects:
              - run: commit-reserve
            wait: critical-point
            go: 13
      - step: 8
        title: Wing attack
        text: The enemy's wing has reached the Critical Point. Roll to see what lies behind the attack.
        kind: roll
        dice: d6
        rows:
          - faces: 1-3
            label: Strong attack
            text: The attack is in earnest, and he backs it up.
            effects:
              - run: commit-reserve
          - faces: 4-5
            label: Only a feint
            text: The attack is a feint.
            effects:
              - run: withdraw-half
          - faces: 6
            label: Reserve on your flank
            text: A reserve appears on your flank, already at the Critical Point.
            effects:
              - run: commit-reserve
        wait: break
        go: 3
      - step: 9
        title: Enemy adds troops
        text: The enemy has strengthened this part of his line. What do you do?
        kind: choose
        rows:
          - {label: Carry on, text: Fight on with the troops that you have here., wait: {turns: 3}, go: 6}
          - {label: Add troops, text: Match him with fresh troops of your own., wait: {turns: 3}, go: 6}
          - {label: "Fall back, attack elsewhere", text: Give ground here and start another attack., go: [11, 18]}
          - {label: Fall back, text: "Give ground here, and let the initiative go.", go: [11, 1]}
      - step: 10
        title: Flank march arrives
        text: The enemy's flank march comes on to the table. Roll for its strength.
        kind: roll
        dice: d6
        rows:
          - faces: 1-2
            label: The whole reserve
            text: He has staked everything on it.
            effects:
              - run: commit-reserve
                with: {bodies: enemy_reserve}
          - faces: 3-4
            label: One reserve body
            text: It is a serious threat.
            effects:
              - run: commit-reserve
          - {faces: 5-6, label: A distraction, text: It is a distraction. Put on two light units from his reserve.}
        wait:
          - {event: break, go: 3}
          - {turns: 5, go: 1}
      - step: 11
        title: You fall back
        text: Your troops are giving ground. Roll to see whether the enemy follows.
        kind: roll
        dice: d6
        rows:
          - {faces: 1-3, label: He follows, text: He follows up and keeps the pressure on., go: 3}
          - {faces: 4-6, label: He attacks elsewhere, text: He lets you go and attacks somewhere else., go: 15}
      - step: 12
        title: Centre attack
        text: The enemy's centre has reached the Critical Point. Roll to see what lies behind the attack.
        kind: roll
        dice: d6
        rows:
          - faces: 1-3
            label: Strong attack
            text: The attack is in earnest, and he backs it up.
            effects:
              - run: commit-reserve
          - faces: 4-5
            label: Only a feint
            text: The attack is a feint.
            effects:
              - run: withdraw-half
          - {faces: 6, label: He halts, text: His centre halts at the Critical Point.}
        wait:
          - {event: break, go: 3}
          - {turns: 5, go: 1}
      - step: 13
        title: Your flank is threatened
        text: Enemy troops have reached the Critical Point on your flank. Do your troops turn to meet them?
        kind: choose
        rows:
          - {label: They turn to meet it, text: Turn the nearest troops to face the threat., go: 5}
          - {label: They do not, text: Your troops press on as they were., go: 6}
      - step: 14
        title: Your flank march arrives
        text: Your column has reached the Critical Point beyond the enemy's flank. Roll to find out what is waiting for it.
        kind: roll
        dice: d10
        rows:
          - faces: 1-3
            label: Weaker than it looked
            text: His flank is weaker than it looked.
            effects:
              - run: withdraw-half
          - faces: 4-6
            label: Stronger than it looked
            text: His flank is stronger than it looked.
            effects:
              - run: commit-reserve
          - {faces: 7-8, label: Nobody faces you, text: He is unprepared. None of his troops has turned to face you.}
          - {faces: 9-10, label: The flank has turned, text: He is prepared. Turn much of that flank to face you.}
        wait: break
        go: 6
      - step: 15
        title: Where the enemy attacks
        text: The enemy attacks. Roll to see where.
        kind: roll
        dice: d10
        rows:
          - faces: 1-3
            label: His left wing
            text: His left wing advances on your right. Move it forward each turn until it is {critical_point} inches away.
            wait: critical-point
            go: 8
          - faces: 4-6
            label: His centre
            text: His centre advances on yours. Move it forward each turn until it is {critical_point} inches away.
            wait: critical-point
            go: 12
          - faces: 7-9
            label: His right wing
            text: His right wing advances on your left. Move it forward each turn until it is {critical_point} inches away.
            wait: critical-point
            go: 8
          - faces: 10
            label: A flank march
            text: He has sent a force on a march round your {if d6 <= 3 then "left" else "right"} flank.
            go: 10
      - step: 16
        title: You try to outflank
        text: Your outflanking force has reached the Critical Point. Roll to see whether the enemy saw it coming.
        kind: roll
        dice: d10
        rows:
          - faces: 1-3
            label: Foreseen
            text: He foresaw it, and has a reserve in your path.
            effects:
              - run: commit-reserve
            go: 5
          - {faces: 4-6, label: Unforeseen, text: He did not foresee it. None of his troops turns to face you., go: 5}
          - {faces: 7-9, label: The nearest turn, text: Turn his nearest troops to face you., go: 5}
          - {faces: 10, label: His attack halts, text: His attack here comes to a halt., go: 15}
      - step: 17
        title: Your attack arrives
        text: Your attack has reached the Critical Point. Roll to find out what is really in front of it.
        kind: roll
        dice: d6
        rows:
          - faces: 1-2
            label: Stronger than thought
            text: The enemy is stronger here than you thought.
            effects:
              - run: commit-reserve
          - faces: 3-4
            label: Weaker than thought
            text: The enemy is weaker here than you thought.
            effects:
              - run: withdraw-half
          - {faces: 5-6, label: As you thought, text: The enemy is just as strong as he looked.}
        wait: break
        go: 6
      - step: 18
        title: Where you attack
        text: Choose where to attack, and advance until your troops are {critical_point} inches from the enemy.
        kind: choose
        rows:
          - {label: On a flank, text: Advance against one of his flanks., wait: critical-point, go: 17}
          - {label: In the centre, text: Advance against his centre., wait: critical-point, go: 17}
          - {label: A flank march, text: Send a column round one of his flanks., wait: critical-point, go: 14}
  - name: commit-reserve
    parameters:
      - {name: bodies, title: Number of bodies, value: 1, least: 0}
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
