clockmaker: 2
title: Bomber mission
summary: Fly a bomber through the flak, table after table, and see who is left of the crew when the tour ends.
credit: A well-known pattern of solitaire air games. The tables and their words are invented for this example.
note: |-
  Each turn is one mission. The bomber meets flak three times. Each hit gives some shells, each shell strikes a compartment, and each compartment has its own damage table. Bad weather is −2 to bombing and to landing.
  A wounded man is replaced after the mission, and the ground crew mend the aircraft.
lists:
  - {name: stations, names: [pilot, navigator, engineer, tail gunner]}
settings:
  - {name: tour, title: Missions in a tour, value: 8, least: 1, most: 30}
variables:
  - {name: bad_weather, title: The weather is bad, type: yes/no}
  - {name: engines_out, title: Engines lost, least: 0}
  - {name: sight_broken, title: The bombsight is broken, type: yes/no}
  - {name: gear_damaged, title: The undercarriage is damaged, type: yes/no}
  - {name: targets_hit, least: 0}
sheets:
  - name: crew
    title: Crewmen
    columns:
      - {name: station, type: stations}
      - {name: missions, least: 0}
      - {name: wounded, type: yes/no}
    records:
      - {name: Tom Ashby, station: pilot}
      - {name: Ivor Rees, station: navigator}
      - {name: Sam Okafor, station: engineer}
      - {name: Alec Munro, station: tail gunner}
  - name: forenames
    records: [{name: Bert}, {name: Cyril}, {name: Dai}, {name: Frank}, {name: Hugh}, {name: Jan}, {name: Len}, {name: Percy}]
  - name: surnames
    records: [{name: Barlow}, {name: Doyle}, {name: Finch}, {name: Kowal}, {name: Marsh}, {name: Pryce}, {name: Singh}, {name: Tate}]
clocks:
  - name: mission
    phases:
      - {title: The mission, flow: mission}
      - {title: Back at base, flow: debriefing}
triggers:
  - {name: going-down, title: Three engines are out, when: engines_out >= 3, flow: bail-out, once: yes, paper: {if: as soon as 3 engines are lost}}
flows:
  - name: mission
    title: The mission
    paper: {lead: once a turn}
    steps:
      - step: 1
        title: Weather
        kind: roll
        gives: bad_weather
        dice: d6
        rows:
          - {faces: 1-2, label: Bad weather, value: yes, text: Cloud lies thick over the target and over the airfield., paper: {then: "**Bad**"}}
          - {faces: 3-6, label: Fair weather, value: no, text: The sky is clear., paper: {then: Fair}}
        go: 2
      - step: 2
        title: Three belts of flak
        kind: each
        times: 3
        do: 3
        go: 7
        paper: {title: "**For each of 3 belts of flak**"}
      - step: 3
        title: Flak
        kind: roll
        dice: 2d6
        rows:
          - {faces: 2-8, label: The flak misses, text: The bursts fall wide., end: yes, paper: {then: Miss}}
          - {faces: 9-12, label: The flak hits, go: 4, paper: {then: "**Hit**"}}
      - step: 4
        title: How many shells?
        kind: roll
        gives: shells
        dice: d6
        paper: {title: Shells}
        rows:
          - {faces: 1-3, label: One shell, value: 1, paper: {then: One}}
          - {faces: 4-5, label: Two shells, value: 2, paper: {then: Two}}
          - {faces: 6, label: Three shells, value: 3, paper: {then: Three}}
        go: 5
      - step: 5
        title: Each shell
        kind: each
        times: shells
        do: 6
        end: yes
        paper: {title: "**For each shell**"}
      - step: 6
        title: Where does the shell strike?
        kind: roll
        dice: d6
        paper: {title: "Where?"}
        rows:
          - {faces: 1, label: Nose, effects: [{run: nose}]}
          - {faces: 2-3, label: Wings, effects: [{run: wings}]}
          - {faces: 4, label: Fuselage, effects: [{run: fuselage}]}
          - {faces: 5, label: Tail, effects: [{run: tail}]}
          - {faces: 6, label: Along the wing, text: Roll twice on the Wings table., effects: [{run: wings, times: 2}], paper: {then: "**Wings:** roll twice"}}
        end: yes
      - step: 7
        title: Bombing
        kind: roll
        dice: 2d6
        modifiers:
          - {label: Bad weather, when: bad_weather, amount: -2}
          - {label: No bombsight, when: sight_broken, amount: -3}
        rows:
          - {faces: 6 or less, label: Off target, text: The bombs fall in open fields., outcomes: [off-target], paper: {then: Off target}}
          - {faces: 7+, label: On target, text: The bombs find the target., outcomes: [on-target], effects: [{add: 1, to: targets_hit}], paper: {then: "**Target hit**"}}
        go: 8
      - step: 8
        title: Landing
        kind: roll
        dice: 2d6
        modifiers:
          - {label: Bad weather, when: bad_weather, amount: -2}
          - {label: Damaged undercarriage, when: gear_damaged, amount: -2}
          - {label: Engines out, amount: -engines_out, paper: {if: For each engine out}}
        rows:
          - {faces: 0 or less, label: A crash, text: "The bomber breaks its back on the runway, and every man is hurt.", outcomes: [crash], effects: [{set: wounded, to: yes, for each: crew}], paper: {then: "**Crash:** all wounded"}}
          - {faces: 1+, label: Down safely, text: The bomber is down safely., outcomes: [safe], paper: {then: Safe}}
        end: yes
  - name: nose
    steps:
      - step: 1
        title: Damage to the nose
        kind: roll
        dice: d6
        paper: {title: Nose}
        rows:
          - {faces: 1-3, label: Holes, text: The wind howls through the nose., paper: {then: Holes}}
          - {faces: 4, label: Bombsight, text: The bombsight is smashed., effects: [{set: sight_broken, to: yes}], paper: {then: "**Bombsight** lost"}}
          - {faces: 5, label: Navigator, text: The navigator is wounded., effects: [{set: wounded, to: yes, for each: crew, where: station = navigator}], paper: {then: "**Navigator** wounded"}}
          - {faces: 6, label: Pilot, text: The pilot is wounded., effects: [{set: wounded, to: yes, for each: crew, where: station = pilot}], paper: {then: "**Pilot** wounded"}}
        end: yes
  - name: wings
    steps:
      - step: 1
        title: Damage to the wings
        kind: roll
        dice: d6
        paper: {title: Wings}
        rows:
          - {faces: 1-4, label: Holes, text: Daylight shows through the wing., paper: {then: Holes}}
          - {faces: 5, label: Undercarriage, text: A wheel is shot through., effects: [{set: gear_damaged, to: yes}], paper: {then: "**Undercarriage** damaged"}}
          - {faces: 6, label: Engine, text: An engine stops., effects: [{add: 1, to: engines_out}], paper: {then: "**Engine** lost"}}
        end: yes
  - name: fuselage
    steps:
      - step: 1
        title: Damage to the fuselage
        kind: roll
        dice: d6
        paper: {title: Fuselage}
        rows:
          - {faces: 1-4, label: Holes, text: Splinters rattle along the fuselage., paper: {then: Holes}}
          - {faces: 5, label: Engineer, text: The engineer is wounded., effects: [{set: wounded, to: yes, for each: crew, where: station = engineer}], paper: {then: "**Engineer** wounded"}}
          - {faces: 6, label: A ricochet, text: The shell glances off a spar. Roll again., roll again: yes, paper: {then: Roll again here}}
        end: yes
  - name: tail
    steps:
      - step: 1
        title: Damage to the tail
        kind: roll
        dice: d6
        paper: {title: Tail}
        rows:
          - {faces: 1-4, label: Holes, text: The rudder is in tatters but still answers., paper: {then: Holes}}
          - {faces: 5-6, label: Tail gunner, text: The tail gunner is wounded., effects: [{set: wounded, to: yes, for each: crew, where: station = "tail gunner"}], paper: {then: "**Tail gunner** wounded"}}
        end: yes
  - name: bail-out
    title: Bail out
    steps:
      - step: 1
        title: The bomber is lost
        paper: {title: ""}
        rows:
          - text: One engine cannot hold the bomber up. The crew take to their parachutes, and the tour is over.
            outcomes: [shot-down]
            effects: [end game]
            end: yes
            paper: {then: "**The bomber is lost,** and the tour ends"}
  - name: debriefing
    title: Back at base
    paper: {lead: after each mission}
    steps:
      - step: 1
        title: Is the tour over?
        kind: check
        effects:
          - {add: 1, to: missions, for each: crew}
          - {set: engines_out, to: 0}
          - {set: sight_broken, to: no}
          - {set: gear_damaged, to: no}
        paper: {title: "Was that mission {tour}?", lead: ""}
        rows:
          - {label: The tour is over, when: turn >= tour, text: "The tour is over, with {targets_hit} of its {tour} targets hit.", outcomes: [tour-complete], effects: [end game], end: yes, paper: {then: "**The tour ends**"}}
          - {label: The tour goes on, text: The ground crew mend the bomber., go: 2, paper: {then: "**Mend the bomber.** Replace the wounded"}}
      - step: 2
        title: Replacements
        kind: each
        among: crew
        as: man
        where: wounded
        do: 3
        end: yes
        paper: {leave out: yes}
      - step: 3
        title: A forename
        bookkeeping: yes
        summary: Draw a forename by lot.
        kind: pick
        among: forenames
        as: forename
        paper: {leave out: yes}
        rows: [{}]
        go: 4
      - step: 4
        title: A surname
        kind: pick
        among: surnames
        as: surname
        paper: {leave out: yes}
        rows:
          - label: The new man
            text: "{man} goes to hospital, and {forename} {surname} joins as {station}."
            outcomes: [replaced]
            effects:
              - {add record: crew, named: "{forename} {surname}", values: {station: man.station}}
              - {remove record: man}
        end: yes
worked examples:
  - name: one-hit
    title: Two shells, in bad weather
    note: The second belt of flak hits with two shells, which stop an engine and wound the tail gunner. An 8 would have hit the target on a fair day.
    run: mission
    dice: [1, 1, 2, 6, 4, 4, 2, 6, 5, 5, 3, 3, 4, 4, 3, 3]
    outcomes: [off-target, safe]
    expect: [engines_out = 1, '"Alec Munro".wounded']
