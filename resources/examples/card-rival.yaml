clockmaker: 2
title: Card rival
summary: A card names a slot in the rival's row of deeds, and the back of the next card says how it is done.
credit: A well-known pattern of card-driven rivals for board games. The cards and their words are invented for this example.
note: |-
  The rival has a row of four deeds, and takes three turns in a round. The deed that it uses moves to the front of the row, where few cards name it, so it seldom does the same thing twice running.
  One card is always set aside unseen, so you cannot count them. A card with a crow on it forces a shuffle at the end of the round.
paper:
  then: "At the start the row is Recruit, Build, March, Raid, in slots 1 to 4. Slot 1 is the front."
  items:
    - {text: "**Recruit:** add a troop to its capital.\n**Build:** put a fort on its border.\n**March:** move an army towards your nearest town.\n**Raid:** take goods from one of your richest towns."}
opening: deal
lists:
  - {name: manners, names: [warily, steadily, boldly]}
variables:
  - {name: crow_seen, title: A crow has been drawn, type: yes/no}
sheets:
  - name: deeds
    ordered: yes
    columns: [{name: order, type: text}]
    records:
      - {name: Recruit, order: The rival adds a troop to its capital}
      - {name: Build, order: The rival puts a fort on its border}
      - {name: March, order: The rival moves an army towards your nearest town}
      - {name: Raid, order: The rival takes goods from one of your richest towns}
decks:
  - name: orders
    columns:
      - {name: slot, value: 1, least: 1, most: 4}
      - {name: crow, title: Shows a crow, type: yes/no}
      - {name: manner, type: manners, back: yes}
    cards:
      - {name: Hare, slot: 1, manner: boldly}
      - {name: Mole, slot: 2, manner: warily}
      - {name: Stag, slot: 2, manner: steadily}
      - {name: Rook, slot: 2, crow: yes, manner: boldly}
      - {name: Otter, slot: 3, manner: warily}
      - {name: Badger, slot: 3, manner: steadily}
      - {name: Boar, slot: 3, manner: boldly}
      - {name: Raven, slot: 3, crow: yes, manner: warily}
      - {name: Fox, slot: 4, manner: steadily}
      - {name: Wolf, slot: 4, manner: boldly}
      - {name: Jay, slot: 4, crow: yes, manner: warily}
      - {name: Magpie, slot: 4, crow: yes, manner: steadily}
    piles: [draw, discard, aside]
    face down: [aside]
clocks:
  - name: round
    phases:
      - {title: The rival's round, flow: round}
flows:
  - name: round
    title: The rival's round
    side: Rival
    locals: [{name: deed, title: Chosen deed, type: deeds}]
    steps:
      - step: 1
        title: Three turns
        kind: each
        times: 3
        do: 2
        go: 4
        paper: {title: "**Three times**"}
      - step: 2
        title: Which deed?
        kind: draw
        deck: orders
        paper: {lead: Draw a card and discard it., dice: ""}
        rows:
          - label: The deed in its slot
            text: Slot {slot} holds {at(deeds, slot)}. Move it to the front of the row.
            effects:
              - {set: deed, to: "at(deeds, slot)"}
              - {move record: deed}
              - {set: crow_seen, to: yes, when: crow}
            paper: {then: "Take the deed in its **slot** of the row, and move that deed to the **front**"}
        go: 3
      - step: 3
        title: How is it done?
        text: Look at the back of the next card.
        kind: check
        effects:
          - {shuffle: orders, with: discard, when: cards(orders) = 0}
        paper: {lead: "Look at the back of the next card, and leave it there. If none is left, shuffle the discards first.", dice: ""}
        rows:
          - {label: Warily, when: top(orders).manner = warily, text: "{deed.order}.", outcomes: [warily], paper: {if: Warily, then: "The deed, **once**"}}
          - {label: Steadily, when: top(orders).manner = steadily, text: "{deed.order}. Do this twice.", outcomes: [steadily], paper: {if: Steadily, then: "The deed, **twice**"}}
          - {label: Boldly, text: "{deed.order}. Do this three times.", outcomes: [boldly], paper: {if: Boldly, then: "The deed, **three times**"}}
        end: yes
      - step: 4
        title: Was a crow drawn?
        kind: check
        paper: {title: "A crow drawn this round?"}
        rows:
          - {label: Shuffle, when: crow_seen, text: Gather every card., outcomes: [shuffle], effects: [{run: deal}], paper: {then: "**Shuffle and set a card aside,** as at the start"}}
          - {label: Leave the deck as it is, paper: {then: ""}}
        end: yes
  - name: deal
    title: Shuffle and set a card aside
    side: Rival
    steps:
      - step: 1
        title: Set a card aside
        text: Shuffle the deck, and set its top card aside unseen.
        kind: draw
        effects:
          - rebuild: orders
          - {set: crow_seen, to: no}
        deck: orders
        to: aside
        paper: {title: "", lead: "Gather all the cards and shuffle them. Set the top one aside, unseen.", dice: ""}
        rows: [{label: It stays face down, text: It is out of play until the next shuffle., paper: {then: ""}}]
        end: yes
worked examples:
  - name: three-turns
    title: A round with no crow
    note: The card whose back was read is always the next one drawn. Slot 4 holds Raid, slot 3 then holds Build, and slot 2 then holds Raid again.
    run: round
    choices: [Fox, Otter, Mole, Hare]
    outcomes: [warily, boldly]
    expect: ["at(deeds, 1) = Raid", "at(deeds, 2) = Build", place(March) = 4, cards(orders) = 9]
