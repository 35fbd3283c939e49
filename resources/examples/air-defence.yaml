clockmaker: 2
title: Air defence
summary: A board-game bot in two tiers, whose SAM sites, guns and interceptors stay unknown until you fly close.
credit: After the designer's notes on the solitaire rules of Red Storm (GMT Games). It shows the method, and does not replace that game's rules.
note: |-
  You fly the raid, and the bot defends. Every roll is a D10, and a modified roll below or above a table takes its end row.
  The limited tier drops the fog of war: no generic flight counters, dummy flights, dummy SAMs, dummy radars, hidden AAA, hidden SAMs or SAM warning markers. You do your best for both sides, or pick by lot.
  In the full tier the bot's contacts stay unknown until one of your flights comes within range, and it flies only interceptors.
  The Warsaw Pact's long-range SAM and AAA tables, and NATO's QRA or CAP table, are the published ones for a large scenario. The other tables, the scenarios, the firing priorities and the orders of battle are house rules.
opening: set-up
lists:
  - {name: tiers, names: [full, limited]}
  - {name: sides, names: [Warsaw Pact, NATO]}
  - {name: contact_kinds, names: [SAM site, AAA site, flight]}
  - {name: classes, names: [long, medium, short]}
  - {name: gun_types, names: [ZSU-23, Gepard, concentration, concentration with radar]}
  - {name: densities, names: [light, medium, heavy]}
  - {name: orders_of_battle, names: [A, B]}
  - {name: markers, names: [no marker, manoeuvre, SAM avoid, disordered, aborted]}
  - {name: tasks, names: [escort, close escort, CAP, bombing, SEAD, other]}
  - {name: damage_levels, names: [unharmed, damaged, crippled]}
settings:
  - {name: tier, type: tiers}
  - {name: bot_side, title: The bot's side, type: sides}
  - {name: scenario, type: scenarios, value: Deep strike}
  - {name: whole_map, note: "On part of the map, the scenario has half its contacts, rounded up.", type: yes/no, value: yes}
  - {name: raid_length, note: The turns that a raid lasts., value: 12, least: 1, most: 99, house rule: yes}
  - {name: long_range_from, title: Least distance of a long-range SAM, note: "A SAM this many hexes behind the front, or more, is a long-range one.", value: 20, least: 1, house rule: yes}
  - {name: medium_range_from, title: Least distance of a medium-range SAM, note: A SAM nearer to the front than this is a short-range one., value: 8, least: 1, house rule: yes}
  - {name: bvr_allowed, title: The rules of engagement allow BVR, type: yes/no, value: yes}
formulas:
  - name: on_this_map
    title: Share of the contacts for this map
    parameters:
      - {name: number, title: the contacts}
    value: if whole_map then number else (number + 1) / 2
    summary: All of them on the whole map, and otherwise half, rounded up.
  - name: real_ones
    title: Number of real contacts marked as the kind
    parameters:
      - {name: of_kind, title: the kind, type: contact_kinds}
    value: count(contacts where real and kind = of_kind)
  - name: below_its_limit
    title: The type is below its limit
    parameters:
      - {name: sam_type, title: the type, type: sam_types}
    value: count(contacts where real and sam = sam_type) < sam_type.limit
    summary: Fewer real sites of that type have been found than its limit allows.
sheets:
  - name: contacts
    title: Contact
    columns:
      - {name: kind, type: contact_kinds}
      - {name: known, type: yes/no}
      - {name: real, type: yes/no}
      - {name: sam, title: SAM type, type: sam_types}
      - {name: guns, type: gun_types, value: none}
      - {name: density, type: densities, value: none}
      - {name: counter, type: counters}
      - {name: marker, type: markers}
  - name: raiders
    title: Your flights
    columns:
      - {name: task, type: tasks}
      - {name: damage, type: damage_levels}
      - {name: detected, type: yes/no, value: yes}
      - {name: flying, title: In the air, type: yes/no, value: yes}
    records:
      - {name: Anvil, task: bombing}
      - {name: Hammer, task: bombing}
      - {name: Weasel, task: SEAD}
      - {name: Lance, task: escort}
      - {name: Shield, task: close escort}
      - {name: Sentry, task: CAP}
  - name: scenarios
    columns:
      - {name: sam_contacts, title: SAM contacts, least: 0}
      - {name: aaa_contacts, title: AAA contacts, least: 0}
      - {name: flight_contacts, least: 0}
      - {name: long_limit, title: Long-range limit, least: 0}
      - {name: medium_limit, title: Medium-range limit, least: 0}
      - {name: short_limit, title: Short-range limit, least: 0}
    records:
      - {name: Close support, sam_contacts: 10, aaa_contacts: 8, flight_contacts: 3, long_limit: 0, medium_limit: 2, short_limit: 4}
      - {name: Deep strike, sam_contacts: 14, aaa_contacts: 4, flight_contacts: 5, long_limit: 2, medium_limit: 2, short_limit: 2}
      - {name: SEAD, sam_contacts: 20, aaa_contacts: 5, flight_contacts: 2, long_limit: 2, medium_limit: 3, short_limit: 3}
      - {name: Sweep, sam_contacts: 6, aaa_contacts: 2, flight_contacts: 10, long_limit: 1, medium_limit: 1, short_limit: 1}
  - name: sam_types
    title: SAM types
    columns:
      - {name: side, type: sides}
      - {name: class, type: classes}
      - {name: limit, note: "Rolled in secret at set-up, so that each game meets a different defence.", least: 0, hidden: "yes"}
    records:
      - {name: SA-12, class: long}
      - {name: SA-4, class: long}
      - {name: SA-11, class: medium}
      - {name: SA-6, class: medium}
      - {name: SA-8, class: short}
      - {name: SA-13, class: short}
      - {name: Patriot, side: NATO, class: long}
      - {name: Nike Hercules, side: NATO, class: long}
      - {name: Hawk C, side: NATO, class: medium}
      - {name: Hawk D, side: NATO, class: medium}
      - {name: Roland, side: NATO, class: short}
      - {name: Rapier, side: NATO, class: short}
  - name: counters
    title: Flight counters
    columns:
      - {name: side, type: sides}
      - {name: order_of_battle, type: orders_of_battle}
      - {name: bvr, title: Has a BVR weapon, type: yes/no, value: yes}
      - {name: used, type: yes/no}
    records:
      - {name: MiG-21 Red, bvr: no}
      - {name: MiG-21 Blue, bvr: no}
      - {name: MiG-23 Red}
      - {name: MiG-23 Blue}
      - {name: MiG-23 Green, order_of_battle: B}
      - {name: MiG-25 Red, order_of_battle: B}
      - {name: MiG-29 Red, order_of_battle: B}
      - {name: MiG-29 Blue, order_of_battle: B}
      - {name: F-4 Red, side: NATO, bvr: no}
      - {name: F-4 Blue, side: NATO, bvr: no}
      - {name: Phantom Red, side: NATO}
      - {name: Phantom Blue, side: NATO}
      - {name: F-15 Red, side: NATO, order_of_battle: B}
      - {name: F-15 Blue, side: NATO, order_of_battle: B}
      - {name: F-16 Red, side: NATO, order_of_battle: B, bvr: no}
      - {name: CF-18 Red, side: NATO, order_of_battle: B}
questions:
  - name: site_class
    title: Class of the site
    text: "Which class is it? Long from {long_range_from} hexes behind the front, medium from {medium_range_from}."
    type: classes
    odds: {long: 5, medium: 3, short: 2}
  - {name: can_engage, title: It can engage a detected flight of yours, text: "Can it engage a detected flight of yours this turn?", chance: 35}
  - {name: can_reach_bvr_range, title: It can get in range of its longest weapon, text: "Can it get within range of its longest weapon?", chance: 70}
  - name: has_target
    title: The site has a flight of yours in range
    text: "Does {site} have a flight of yours in range?"
    parameters:
      - {name: site, title: the site, type: contacts}
    chance: 25
clocks:
  - name: turn
    phases:
      - {title: Both sides, text: "Play the turn for both sides, doing your best for each. Where you cannot decide, pick by lot.", when: tier = limited}
      - {title: Your flights, when: tier = full, flow: contacts}
      - {title: The bot's flights, when: tier = full, flow: bot-flights}
      - {title: Ground fire, when: tier = full, flow: ground-fire}
      - {title: End of the raid, when: turn >= raid_length, flow: end-raid}
actions:
  - {name: fuel-starvation, flow: fuel-starvation}
  - {name: destroy, title: Destroy a contact, flow: destroy, when: tier = full}
  - {name: lot, title: Pick by lot, flow: lot}
  - {name: end-raid, title: End the raid, flow: end-raid}
flows:
  - name: set-up
    title: Set-up checklist
    steps:
      - {step: 1, title: Weather, text: Roll for the weather as usual. The limited tier changes nothing here., kind: say, go: 2, paper: {then: Roll as usual}}
      - step: 2
        title: Ground planning
        kind: check
        rows:
          - {label: "Limited: no dummies", when: tier = limited, text: "Plan the ground defences, with no dummies.", paper: {then: "Plan the defences, with no dummies"}}
          - label: "Full: contacts"
            text: The scenario, {scenario}, sets the bot's contacts and its secret limits.
            effects:
              - run: make-contacts
            paper: {footnote: "On part of the map, halve the scenario's contacts, rounding up.", then: "List the SAM, AAA and flight contacts of {scenario}"}
        go: 3
      - step: 3
        title: ISR
        kind: check
        rows:
          - {label: "Limited: skipped", when: tier = limited, text: Skip the ISR phase., paper: {then: Skip it}}
          - {label: "Full: as usual", text: "Roll for ISR as usual. Any site that it locates counts as within range on turn 1.", paper: {then: "Roll as usual. A site that it locates counts as within range on turn 1"}}
        go: 4
      - step: 4
        title: Ground deployment
        kind: check
        rows:
          - {label: "Limited: all located", when: tier = limited, text: "Put every ground unit on the map, located.", paper: {then: "Put every ground unit on the map, located"}}
          - label: "Full: unknown sites"
            text: Put numbered markers on the map for {on_this_map(scenario.sam_contacts)} unknown SAM sites, then {on_this_map(scenario.aaa_contacts)} unknown AAA sites.
            paper: {then: "Place a numbered marker for each SAM contact, then each AAA contact. All are unknown"}
        go: 5
      - {step: 5, title: Raid planning, text: Plan your raid as usual. The limited tier changes nothing here., kind: say, go: 6, paper: {then: Plan your raid as usual}}
      - step: 6
        title: SEAD
        kind: check
        rows:
          - {label: "Limited: sensible targets", when: tier = limited, text: "Make SEAD attacks as usual, at the most sensible targets.", paper: {then: "Attack as usual, at the most sensible targets"}}
          - {label: "Full: as usual", text: Make SEAD attacks as usual., paper: {then: Attack as usual}}
        go: 7
      - {step: 7, title: Early warning, text: Roll for early warning as usual. The limited tier changes nothing here., kind: say, go: 8, paper: {then: Roll as usual}}
      - step: 8
        title: Air deployment
        kind: check
        rows:
          - {label: "Limited: no generics", when: tier = limited, text: "Deploy the real flights, with no generic counters and no dummies.", paper: {then: "Deploy the real flights: no generic counters or dummies"}}
          - {label: "Full: generic flights", text: "Deploy {on_this_map(scenario.flight_contacts)} generic flight counters for the bot, with the next numbers.", paper: {then: "Deploy a generic counter for each flight contact, with the next numbers"}}
        go: 9
      - step: 9
        title: Radar
        kind: check
        rows:
          - {label: "Limited: all on", when: tier = limited, text: All radars start switched on.}
          - {label: "Full: on when revealed", text: A site's radar comes on when the site is revealed.}
        end: yes
  - name: sam-activation
    title: SAM activation
    parameters:
      - {name: sams, title: Real SAMs on the map, least: 0, most: 30}
    steps:
      - step: 1
        title: Room for another?
        kind: check
        rows:
          - {label: 15 or more real SAMs, when: sams >= 15, go: 2b}
          - {label: Fewer than 15 real SAMs, go: 2}
      - step: 2
        title: Is the SAM real?
        text: Roll to see whether the site is real.
        kind: roll
        dice: d10
        modifiers:
          - {label: 0–5 real SAMs, when: sams <= 5, amount: -1}
          - {label: 6–10 real SAMs, when: sams >= 6 and sams <= 10, amount: 1}
          - {label: 11–14 real SAMs, when: sams >= 11, amount: 2}
        off table: end row
        rows:
          - {faces: 1-6, label: Real, text: The site is real., outcomes: [real], paper: {then: "**Real**"}}
          - {faces: 7+, label: Dummy, text: The site is a dummy., outcomes: [dummy], paper: {then: "**Dummy**"}}
        end: yes
  - name: long-range-sam
    title: Long-range SAM
    parameters:
      - {name: long_range, title: Long-range SAMs on the map, least: 0, most: 10}
    steps:
      - step: 1
        title: Which long-range SAM
        text: Roll for the type of long-range SAM.
        kind: roll
        dice: d10
        modifiers:
          - {label: None on the map, when: long_range = 0, amount: -2, paper: {if: No real long-range SAM on the map}}
          - {label: One on the map, when: long_range = 1, amount: -1, paper: {if: Just one on the map}}
        off table: end row
        rows:
          - {faces: 1-3, label: SA-12, outcomes: [sa-12]}
          - {faces: 4-9, label: SA-4, outcomes: [sa-4]}
          - {faces: 10, label: Dummy, text: It is a dummy after all., outcomes: [dummy], paper: {then: "**Dummy**"}}
        end: yes
  - name: aaa
    title: AAA
    steps:
      - step: 1
        title: Which guns
        text: Roll for the type of AAA.
        note: "Ruling: the published rows overlap at 6, 7 and 8, where the earlier line wins."
        kind: roll
        dice: d10
        rows:
          - {faces: 1-4, label: ZSU-23, text: It is a ZSU-23 battery., outcomes: [zsu-23], end: yes}
          - {faces: 5-8, label: Concentration, text: It is an AAA concentration., outcomes: [concentration], go: 2}
          - {faces: 9-10, label: Fire Can, text: It is an AAA concentration with a Fire Can radar., outcomes: [fire-can], go: 2, paper: {then: "**Concentration** with **Fire Can** radar"}}
      - step: 2
        title: Its strength
        text: Roll for the strength of the concentration.
        kind: roll
        dice: d10
        rows:
          - {faces: 1-5, label: Light, text: It is light., outcomes: [light]}
          - {faces: 6-9, label: Medium, text: It is of medium strength., outcomes: [medium]}
          - {faces: 10, label: Heavy, text: It is heavy., outcomes: [heavy]}
        end: yes
  - name: nato-aaa
    title: NATO AAA
    note: A house rule.
    steps:
      - step: 1
        title: Which guns
        text: Roll for the type of AAA.
        kind: roll
        dice: d10
        rows:
          - {faces: 1-5, label: Gepard, text: It is a Gepard battery., outcomes: [gepard]}
          - {faces: 6-9, label: Light concentration, text: It is a light AAA concentration., outcomes: [concentration, light]}
          - {faces: 10, label: Medium concentration, text: It is a medium AAA concentration., outcomes: [concentration, medium]}
        end: yes
  - name: flight-activation
    parameters:
      - {name: flights, title: Real flights on the map, least: 0, most: 12}
      - {name: side, type: sides, value: NATO}
    steps:
      - step: 1
        title: Room for another?
        kind: check
        rows:
          - {label: 8 or more real flights, when: flights >= 8, go: 2b}
          - {label: Fewer than 8 real flights, go: 2}
      - step: 2
        title: Is the flight real?
        text: Roll to see whether the flight is real.
        kind: roll
        dice: d10
        modifiers:
          - {label: 0–3 real flights, when: flights <= 3, amount: -3}
          - {label: 4–5 real flights, when: flights = 4 or flights = 5, amount: -2}
        off table: end row
        rows:
          - {faces: 1-6, label: Real, text: The flight is real., outcomes: [real], go: 3}
          - {faces: 7+, label: Dummy, text: The flight is a dummy., outcomes: [dummy], end: yes}
      - step: 3
        title: QRA or CAP
        text: Roll to see where it came from.
        note: The Warsaw Pact's column is a house rule.
        kind: roll
        dice: d10
        column: side
        columns: [NATO, Warsaw Pact]
        paper: {lead: Read the bot's side}
        rows:
          - {faces: [1-5, 1-7], label: QRA, text: "It was scrambled on quick reaction alert, from order of battle A.", outcomes: [qra], paper: {then: "Order of battle **A**"}}
          - {faces: [6+, 8+], label: CAP, text: "It was on combat air patrol, from order of battle B.", outcomes: [cap], paper: {then: "Order of battle **B**"}}
        end: yes
  - name: flight
    title: A bot flight
    for: {sheet: contacts, as: flight}
    side: Bot
    steps:
      - step: 1
        title: What can it do?
        kind: check
        rows:
          - {label: Aborted, when: marker = aborted, text: "{flight} has aborted, and flies for home by the shortest way.", paper: {if: Aborted, then: "**Flies home** by the shortest way"}}
          - label: Disordered
            when: marker = disordered
            text: "{flight} is disordered. It flies away from your nearest flight, and tries to recover."
            paper: {if: Disordered, then: "**Flies away** from your nearest flight, and tries to recover"}
          - label: SAM avoid
            when: marker = "SAM avoid"
            text: "{flight} spends its movement to shed its SAM-avoid marker."
            effects:
              - {set: marker, to: no marker}
            paper: {if: SAM avoid, then: "Spends its move to **shed the marker**"}
          - label: Manoeuvre
            when: marker = manoeuvre
            text: "{flight} spends its movement to shed its manoeuvre marker."
            effects:
              - {set: marker, to: no marker}
            paper: {if: Manoeuvre, then: "Spends its move to **shed the marker**"}
          - {label: It can engage, when: any(raiders where flying and detected) and can_engage, go: 2, paper: {if: It can engage a detected flight of yours this turn, then: ""}}
          - {label: It cannot engage, go: 7}
        end: yes
      - step: 2
        title: How it engages
        text: Roll to see how {flight} engages.
        note: Standard combat on 6-10 is a house rule.
        kind: roll
        dice: d10
        rows:
          - {faces: 1-5, label: Beyond visual range, go: 3}
          - {faces: 6-10, label: Standard combat, go: 6}
      - step: 3
        title: Can it shoot BVR?
        note: "Ruling: a flight that is still generic counts as having a BVR weapon."
        kind: check
        rows:
          - {label: It has no BVR weapon, when: known and not counter.bvr, go: 6, paper: {if: "Revealed, and has no BVR weapon", then: ""}}
          - {label: The rules of engagement forbid it, when: not bvr_allowed, go: 6}
          - {label: It cannot get in range, when: not can_reach_bvr_range, go: 6, paper: {if: Cannot get in range of its longest weapon, then: ""}}
          - {label: It can shoot, go: 4}
      - step: 4
        title: The BVR shot
        text: "{flight} attacks your nearest detected flight, with ties by lot. It goes to dash throttle, and spends movement to shed any BVR-avoid marker. Fly it to the target's altitude band, at the greatest range of its longest weapon, and attempt the shot."
        note: You can see which flight is nearest, and no rule needs to know, so you are not asked.
        outcomes: [bvr]
        go: 5
        paper: {then: "Its target is your nearest **detected** flight (ties by lot). Dash throttle. Spend movement to shed any BVR-avoid marker. Fly to the target's altitude band, at its longest weapon's greatest range, and **attempt the shot**"}
      - step: 5
        title: Breaking away
        text: Move it one hex ahead, and roll for its turn.
        kind: roll
        dice: d10
        paper: {lead: "Move it one hex ahead, then:"}
        rows:
          - {faces: "1, 3, 5, 7, 9", label: Left, text: "{flight} turns 90° to the left, and flies straight on.", paper: {if: Odd, then: "90° **left,** then straight on"}}
          - {faces: "2, 4, 6, 8, 10", label: Right, text: "{flight} turns 90° to the right, and flies straight on.", paper: {if: Even, then: "90° **right,** then straight on"}}
        end: yes
      - step: 6
        title: Standard combat
        text: "{flight} closes at combat throttle with your nearest detected flight, with ties by lot, and tries to engage it."
        note: A house rule.
        outcomes: [standard-combat]
        end: yes
        paper: {then: "Close at combat throttle with your nearest **detected** flight (ties by lot), and try to **engage**"}
      - step: 7
        title: It does not engage
        text: Roll to see how {flight} flies.
        note: The rows from 5 up are house rules.
        kind: roll
        dice: d10
        rows:
          - {faces: 1-4, label: Close in, go: 8}
          - {faces: 5-7, label: Guard the target, text: "{flight} flies at combat throttle towards your raid's target, and circles there.", outcomes: [guard], end: yes, paper: {then: "**Guard:** fly at combat throttle to your raid's target, and circle"}}
          - {faces: 8-10, label: Hold, text: "{flight} circles where it is, at its present altitude.", outcomes: [hold], end: yes, paper: {then: "**Hold:** circle here, at this altitude"}}
      - step: 8
        title: Closing in
        kind: check
        rows:
          - label: Close on the nearest
            when: any(raiders where flying)
            text: "{flight} goes to combat throttle, sheds its markers, and climbs a band if it can. It closes on your nearest flight, detected or not, with ties by lot, and keeps it in the front arc."
            outcomes: [close]
            paper: {if: You have a flight in the air, then: "Combat throttle. Shed markers, and climb a band if it can. **Close** on the nearest, detected or not (ties by lot), keeping it in the front arc"}
          - {label: Nobody is left, text: "With nothing to chase, {flight} circles where it is.", paper: {then: Circle here}}
        end: yes
  - name: fuel-starvation
    side: Bot
    steps:
      - step: 1
        title: Who runs dry
        kind: pick
        among: raiders
        as: victim
        where: flying and damage != unharmed and task != other
        priorities:
          - {prefer: damage = crippled, label: Crippled before damaged}
          - {prefer: task = escort or task = "close escort", label: Escort or close escort}
          - {prefer: task = CAP, label: CAP}
          - {prefer: task = bombing, label: Bombing}
          - {prefer: task = SEAD, label: SEAD}
        paper: {lead: "One of your damaged or crippled flights in the air, with a task below. Prefer in this order, ties by lot:"}
        rows:
          - label: It crashes
            text: "{victim} runs out of fuel and crashes."
            outcomes: [crash]
            effects:
              - {set: flying, to: "no"}
            paper: {then: "It **crashes**"}
          - {label: None qualifies, fallback: yes, text: "None of your flights is damaged or crippled, so nothing happens.", outcomes: [no-effect], paper: {then: Nothing}}
        end: yes
  - name: contacts
    title: Your flights
    steps:
      - step: 1
        title: Fly your raid
        text: Move your flights. Has one of them come within range of an unknown contact?
        kind: choose
        paper: {lead: "Has a flight come within range of an unknown contact?"}
        rows:
          - {label: "No, that is all", weight: 2, end: yes}
          - {label: "Yes", when: any(contacts where not known), weight: 3, go: 2, paper: {if: "Yes"}}
      - step: 2
        title: Which contact?
        text: Pick the contact that has been approached.
        kind: pick
        among: contacts
        as: contact
        where: not known
        player decides: "yes"
        paper: {lead: Take the one that you approached}
        rows:
          - label: A SAM site
            when: kind = "SAM site"
            effects:
              - {run: reveal-sam, for: contact}
            paper: {if: SAM, then: "**Reveal a SAM site**"}
          - label: An AAA site
            when: kind = "AAA site"
            effects:
              - {run: reveal-aaa, for: contact}
            paper: {if: AAA, then: "**Reveal an AAA site**"}
          - label: A flight
            effects:
              - {run: reveal-flight, for: contact}
            paper: {if: Flight, then: "**Reveal a flight**"}
          - {label: None is left, fallback: yes, end: yes}
        go: 1
  - name: reveal-sam
    title: Reveal a SAM site
    for: {sheet: contacts, as: site}
    locals:
      - {name: rolled, title: Type rolled, type: sam_types}
    side: Bot
    steps:
      - step: 1
        title: What kind of site?
        kind: check
        effects:
          - {set: known, to: "yes"}
          - {run: sam-activation, with: {sams: real_ones("SAM site")}}
        paper: {lead: "Mark the site known, and roll on **SAM activation**"}
        rows:
          - {label: Dummy, when: outcome = "dummy", go: 6}
          - label: Warsaw Pact long range
            when: site_class = long and bot_side = "Warsaw Pact"
            effects:
              - {run: long-range-sam, with: {long_range: count(contacts where real and sam.class = long)}}
            go: 2
            paper: {if: "Warsaw Pact, and {long_range_from}+ hexes behind the front", then: ""}
          - {label: A real SAM site, go: 3, paper: {then: ""}}
      - step: 2
        title: The type rolled
        kind: check
        bookkeeping: yes
        summary: Note the type that was rolled.
        paper: {lead: ""}
        rows:
          - {label: Dummy, when: outcome = "dummy", go: 6}
          - label: SA-12 or SA-4
            effects:
              - {set: rolled, to: if outcome = "sa-12" then "SA-12" else "SA-4"}
            go: 4
      - step: 3
        title: Which type of SAM?
        text: Draw lots between the two types of its class.
        note: A house rule. Each side has two types in each class, which are equally likely.
        kind: pick
        among: sam_types
        as: rolled
        where: side = bot_side and class = site_class
        paper: {title: Which type of SAM, lead: "Draw lots among the {bot_side} SAM types of its class: **long** at {long_range_from}+ hexes behind the front, or else **medium** at {medium_range_from}+, or else **short**"}
        rows:
          - {text: "The lot falls on {rolled}.", go: 4, paper: {if: With the type drawn, then: ""}}
          - {label: The class has none, fallback: yes, go: 6, paper: {if: The class has no types}}
      - step: 4
        title: Within its limit
        note: A type at its limit gives the other type of its class, or a dummy if both are full.
        kind: pick
        among: sam_types
        as: chosen_type
        where: side = rolled.side and class = rolled.class and below_its_limit(chosen_type)
        priorities:
          - {prefer: chosen_type = rolled, label: The type rolled, paper: {if: Try the type rolled or drawn first}}
        secret: yes
        paper: {title: "Is there room for that type?", lead: "A type is full once its real sites on the map reach its limit. If this one is full, take the side's other type of the same class"}
        rows:
          - label: There is room
            effects:
              - {set: site.sam, to: chosen_type}
              - {set: site.real, to: "yes"}
            go: 5
            paper: {if: Either has room, then: ""}
          - {label: Both are full, fallback: yes, go: 6, paper: {if: Both are full, then: ""}}
      - {step: 5, title: A real site, text: "Replace the marker of {site} with a battery of {sam}, with its radar on.", kind: say, end: yes, paper: {then: "Mark it **real.** Replace its marker with a battery of that type, radar on"}}
      - step: 6
        title: A dummy
        text: Take {site} off the map. There is nothing there.
        kind: say
        effects:
          - remove record: site
        end: yes
        paper: {then: Take it off the map and the list}
  - name: reveal-aaa
    title: Reveal an AAA site
    for: {sheet: contacts, as: site}
    side: Bot
    steps:
      - step: 1
        title: Put it on the map
        kind: say
        effects:
          - {run: aaa, when: bot_side = "Warsaw Pact"}
          - {run: nato-aaa, when: bot_side = NATO}
          - {set: known, to: "yes"}
          - {set: real, to: "yes"}
          - {set: guns, to: ZSU-23, when: reached("zsu-23")}
          - {set: guns, to: Gepard, when: reached("gepard")}
          - {set: guns, to: concentration, when: reached("concentration")}
          - {set: guns, to: concentration with radar, when: reached("fire-can")}
          - {set: density, to: light, when: reached("light")}
          - {set: density, to: medium, when: reached("medium")}
          - {set: density, to: heavy, when: reached("heavy")}
        bookkeeping: yes
        summary: "The site is known and real. Roll on the bot's AAA table, and put those guns in place of the marker."
        go: 2
        paper: {then: "Mark it known and **real.** Replace its marker with the guns that you now roll"}
      - {step: 2, title: A real site, text: "Replace the marker of {site} with those guns.", kind: say, end: yes, paper: {leave out: yes}}
  - name: reveal-flight
    title: Reveal a flight
    for: {sheet: contacts, as: flight}
    side: Bot
    steps:
      - step: 1
        title: Which aircraft is it?
        kind: pick
        among: counters
        as: real_counter
        where: outcome != "dummy" and side = bot_side and not used
        priorities:
          - {prefer: order_of_battle = (if outcome = "qra" then A else B), label: From the order of battle rolled, paper: {if: "From the order of battle rolled, or else from the other"}}
        effects:
          - {set: known, to: "yes"}
          - {run: flight-activation, with: {flights: real_ones("flight"), side: bot_side}}
        paper: {title: Which aircraft it is, lead: "Mark it known. Roll on **Flight activation** and, if it is real, draw an unused {bot_side} flight counter by lot"}
        rows:
          - label: A real flight
            text: Replace the generic counter of {flight} with {real_counter}.
            effects:
              - {set: real_counter.used, to: "yes"}
              - {set: flight.counter, to: real_counter}
              - {set: flight.real, to: "yes"}
            paper: {if: Counter drawn, then: "It replaces the generic one, and is now used. Mark the flight **real**"}
          - label: A dummy, or none left
            fallback: yes
            text: Take {flight} off the map. There is nothing there.
            effects:
              - remove record: flight
            paper: {if: "Dummy, or none left", then: Take the flight off the map and the list}
        end: yes
  - name: bot-flights
    title: The bot's flights
    side: Bot
    steps:
      - {step: 1, title: "Every flight, revealed or generic", kind: each, among: contacts, where: kind = "flight", run: flight, end: yes, paper: {title: For each bot flight, lead: revealed or generic}}
  - name: ground-fire
    side: Bot
    steps:
      - step: 1
        title: Which sites have a target?
        text: For a SAM site, only a detected flight counts.
        kind: each
        among: contacts
        as: site
        where: real and kind != "flight" and any(raiders where flying and (detected or site.kind = "AAA site")) and has_target(site)
        run: site-fires
        end: yes
        paper: {title: For each real SAM or AAA site with a flight of yours in range, lead: "A SAM needs it **detected;** AAA does not"}
  - name: site-fires
    title: A site fires
    note: The firing priorities are house rules.
    for: {sheet: contacts, as: site}
    locals: [{name: harm, title: Damage done, type: damage_levels}, {name: shot_down, title: The target was shot down, type: yes/no}]
    side: Bot
    steps:
      - step: 1
        title: Its target
        kind: check
        rows:
          - label: A SAM fires
            when: kind = "SAM site"
            text: "{site} fires at a detected flight in range: a SEAD flight if it can, or else a bomber, or else any. Of several, it takes the nearest."
            outcomes: [fires]
            paper: {if: SAM, then: "**Fire** at a SEAD flight, or else a bomber, or else any; the nearest first"}
          - label: AAA fires
            text: "{site} fires at a flight in range: a bomber if it can, or else any. Of several, it takes the nearest."
            outcomes: [fires]
            paper: {if: AAA, then: "**Fire** at a bomber, or else any flight; the nearest first"}
        go: 2
      - step: 2
        title: What came of it?
        text: Settle the shot by the game's rules.
        kind: choose
        paper: {title: Settle the shot, lead: "Use the game's own rules", dice: ""}
        rows:
          - {label: No effect, weight: 14, end: yes}
          - {label: Damaged, weight: 3, effects: [{set: harm, to: damaged}], paper: {then: ""}}
          - {label: Crippled, weight: 2, effects: [{set: harm, to: crippled}], paper: {then: ""}}
          - {label: Shot down, effects: [{set: shot_down, to: "yes"}], paper: {then: ""}}
        go: 3
      - step: 3
        title: Which flight was hit?
        note: You are asked for the target only when it has come to harm.
        kind: pick
        among: raiders
        as: target
        where: flying and (detected or kind = "AAA site")
        player decides: "yes"
        paper: {lead: ""}
        rows:
          - label: Shot down
            when: shot_down
            text: "{target} is shot down."
            effects:
              - {set: target.flying, to: "no"}
            paper: {if: Shot down, then: It is no longer in the air}
          - label: Damaged or crippled
            text: "{target} is {max(target.damage, harm)}."
            effects:
              - {set: target.damage, to: "max(target.damage, harm)"}
            paper: {if: Damaged or crippled, then: "Mark it so, unless already crippled"}
          - {label: None is left, fallback: yes, paper: {leave out: yes}}
        end: yes
  - name: make-contacts
    title: Make the contacts
    steps:
      - step: 1
        title: The contacts
        kind: each
        effects:
          - {add record: contacts, values: {kind: SAM site}, times: on_this_map(scenario.sam_contacts)}
          - {add record: contacts, values: {kind: AAA site}, times: on_this_map(scenario.aaa_contacts)}
          - {add record: contacts, values: {kind: flight}, times: on_this_map(scenario.flight_contacts)}
        among: sam_types
        as: sam_type
        where: side = bot_side
        do: 2
        bookkeeping: yes
        summary: List the scenario's SAM, AAA and flight contacts. Give each SAM type the scenario's limit for its class, with one more on a D10 of 6 or more.
        end: yes
        paper: {title: "For each {bot_side} SAM type", lead: "", then: ""}
      - step: 2
        title: A secret limit
        kind: say
        effects:
          - {set: limit, to: if class = long then scenario.long_limit else if class = medium then scenario.medium_limit else scenario.short_limit}
          - {add: 1, to: limit, when: d10 >= 6}
        secret: yes
        end: yes
        paper: {title: How many sites it may have, then: "Note its **limit:** the {scenario} limit for its class, **+1** on a D10 of 6+"}
  - name: destroy
    title: Destroy a contact
    for: {sheet: contacts, as: contact}
    steps:
      - step: 1
        title: Take it off
        text: Take {contact} off the map.
        kind: say
        effects:
          - remove record: contact
        end: yes
        paper: {title: "", then: Take it off the map and the list}
  - name: lot
    title: Pick by lot
    parameters:
      - {name: options, title: Number of options, value: 2, least: 2, most: 100}
    steps:
      - {step: 1, title: The lot, text: "Number the options, and take number {d(options)}.", kind: say, end: yes, paper: {title: "", then: "Number the options, and roll a die with that many sides"}}
  - name: end-raid
    title: End the raid
    steps:
      - step: 1
        title: The raid is over
        text: The raid ends in turn {turn}, with {count(raiders where flying)} of your {count(raiders)} flights still flying.
        kind: say
        effects:
          - end game
        end: yes
        paper: {title: "", then: "Count your flights still in the air. **The game ends**"}
worked examples:
  - name: a-low-roll-takes-the-end-row
    run: long-range-sam
    with: {long_range: 0}
    dice: [1]
    outcomes: [sa-12]
  - name: a-type-at-its-limit
    given:
      - {set: '"SA-4".limit', to: 1}
      - {add record: contacts}
    run: reveal-sam
    for: first(contacts)
    dice: [2, 3]
    answers: {site_class: long}
    outcomes: [sa-12]
    expect: [any(contacts where real and sam = "SA-4")]
  - name: a-crippled-flight-stays-crippled
    given:
      - {set: Anvil.damage, to: crippled}
      - {add record: contacts}
    run: site-fires
    for: first(contacts)
    choices: [b, Anvil]
    expect: [Anvil.damage = crippled, Anvil.flying]
  - name: a-flight-is-shot-down
    given:
      - {add record: contacts}
    run: site-fires
    for: first(contacts)
    choices: [d, Weasel]
    expect: [not Weasel.flying]
  - name: a-crippled-bomber-before-a-damaged-escort
    given:
      - {set: Lance.damage, to: damaged}
      - {set: Anvil.damage, to: crippled}
      - {set: Weasel.damage, to: crippled}
    run: fuel-starvation
    outcomes: [crash]
    expect: [not Anvil.flying, Lance.flying and Weasel.flying]
