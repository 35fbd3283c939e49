clockmaker: 2
title: Insurgents
summary: On a map of twelve spaces, the insurgents rally while they can pay, and otherwise march on your troops.
credit: A well-known pattern of bots for board games. The map and its words are invented for this example.
note: |-
  You command the troops. Move them as your own rules allow, and correct the sheet of spaces to match.
  Each turn the insurgents rally in up to three spaces, at one resource each. With no resources they march instead, all at once, and then their bases refill the chest.
variables:
  - {name: resources, value: 4, least: 0}
sheets:
  - name: spaces
    columns:
      - {name: people, title: Population, value: 1, least: 0, most: 5}
      - {name: base, title: Has a base, type: yes/no}
      - {name: guerrillas, least: 0, most: 99}
      - {name: troops, least: 0}
    records:
      - {name: High Corrie, people: 0, base: yes, guerrillas: 2, on map: [100, 80]}
      - {name: Slatefell, on map: [300, 60]}
      - {name: Tarnside, people: 2, on map: [500, 90]}
      - {name: North Fort, troops: 2, on map: [700, 70]}
      - {name: Pinewood, guerrillas: 1, on map: [80, 260]}
      - {name: Millbrook, people: 2, on map: [290, 240]}
      - {name: Crossways, people: 3, on map: [490, 270]}
      - {name: Kingsport, people: 5, troops: 4, on map: [720, 260]}
      - {name: The Marshes, people: 0, base: yes, guerrillas: 1, on map: [120, 440]}
      - {name: Reedham, on map: [310, 430]}
      - {name: Saltings, people: 2, on map: [510, 450]}
      - {name: Cape Light, on map: [700, 430]}
  - name: roads
    kind: links
    of: spaces
    records:
      - {first: High Corrie, second: Slatefell}
      - {first: High Corrie, second: Pinewood}
      - {first: Slatefell, second: Tarnside}
      - {first: Slatefell, second: Millbrook}
      - {first: Tarnside, second: North Fort}
      - {first: Tarnside, second: Crossways}
      - {first: North Fort, second: Kingsport}
      - {first: Pinewood, second: Millbrook}
      - {first: Pinewood, second: The Marshes}
      - {first: Millbrook, second: Crossways}
      - {first: Millbrook, second: Reedham}
      - {first: Crossways, second: Kingsport}
      - {first: Crossways, second: Saltings}
      - {first: Kingsport, second: Cape Light}
      - {first: The Marshes, second: Reedham}
      - {first: Reedham, second: Saltings}
      - {first: Saltings, second: Cape Light}
clocks:
  - name: turn
    phases:
      - {title: The insurgents act, flow: insurgents}
flows:
  - name: insurgents
    title: The insurgents act
    locals: [{name: next_space, title: Next stop, type: spaces}]
    side: Insurgents
    steps:
      - step: 1
        title: Have they resources?
        kind: check
        paper: {title: "Any resources?"}
        rows:
          - {label: Rally, when: resources > 0, outcomes: [rally], go: 2, paper: {then: ""}}
          - {label: March, outcomes: [march], go: 4, paper: {then: ""}}
      - step: 2
        title: Rally
        kind: each
        among: spaces
        as: place
        where: resources > 0 and troops = 0
        priorities:
          - {prefer: base, label: A base first}
          - {most: people, label: Then the most people}
        up to: 3
        do: 3
        end: yes
        paper: {title: "**Rally** in up to 3 spaces with no troops", lead: "Bases first, then the most people, then by lot. Stop when resources run out. That ends the turn."}
      - step: 3
        title: Raise a band
        text: Place one guerrilla in {place}.
        effects:
          - {add: 1, to: guerrillas}
          - {add: -1, to: resources}
        end: yes
        paper: {title: "", lead: "**+1 guerrilla,** −1 resource"}
      - step: 4
        title: March
        note: The moves land together, so that no band marches twice.
        kind: each
        among: spaces
        as: camp
        where: guerrillas > 0 and troops = 0
        do: 5
        go: 6
        paper: {title: "**March** from each space with guerrillas and no troops, all at once"}
      - step: 5
        title: The nearest enemy
        kind: pick
        gives: next_space
        among: spaces
        as: goal
        where: troops > 0
        priorities: [{least: "distance(roads, camp, goal)", label: The nearest by road, paper: {leave out: yes}}]
        paper: {title: "Any troops on the map?", lead: ""}
        rows:
          - label: March on it
            value: toward(roads, camp, goal)
            text: Move every guerrilla from {camp} to {next_space}, on the way to {goal}.
            effects:
              - {add: camp.guerrillas, to: next_space.guerrillas, later: yes}
              - {add: -camp.guerrillas, to: camp.guerrillas, later: yes}
            paper: {then: "**All move one space** towards the nearest troops by road", footnote: "Between equally near troops, draw lots. Between equally short roads, take the space that is higher in the table."}
          - {label: There is no enemy, fallback: yes, text: "The guerrillas in {camp} stay where they are.", paper: {then: They stay}}
        end: yes
      - step: 6
        title: Refill the chest
        text: Each base gives the insurgents two resources.
        effects:
          - land
          - {add: 2, to: resources, for each: spaces, where: base}
        end: yes
        paper: {title: "", lead: "**+2 resources** for each base"}
worked examples:
  - name: rally
    title: Two bases, and then the largest town
    note: The two bases tie, and the lot falls on High Corrie first.
    run: insurgents
    choices: [High Corrie]
    expect: [resources = 1, '"High Corrie".guerrillas = 3', '"The Marshes".guerrillas = 2', Crossways.guerrillas = 1]
  - name: march
    title: Nobody marches twice
    note: Only Kingsport has troops. The band from High Corrie goes by Slatefell, which ties with Pinewood and comes first on the sheet.
    given:
      - {set: resources, to: 0}
      - {set: '"North Fort".troops', to: 0}
    run: insurgents
    expect: [Slatefell.guerrillas = 2, Millbrook.guerrillas = 1, Pinewood.guerrillas = 1, resources = 4]
