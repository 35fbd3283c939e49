clockmaker: 2
title: Card rival
summary: A card names a slot in the rival's row of deeds, and the back of the next card says how it is done.
credit: A well-known pattern of card-driven rivals for board games. The cards and their words are invented for this example.
note: |-
  The rival has a row of four deeds, and takes three turns in a round. The deed that it uses moves to the front of the row, where few cards name it, so it seldom does the same thing twice running.
  One card is always set aside unseen, so you cannot count them. A card with a crow on it forces a shuffle at the end of the round.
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
      - {name: Recruit, order: The rival adds troops to its capital}
      - {name: Build, order: The rival puts up forts on its border}
      - {name: March, order: The rival moves armies towards your nearest town}
      - {name: Raid, order: The rival takes goods from your richest towns}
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
      - step: 2
        title: Which deed?
        kind: draw
        deck: orders
        rows:
          - label: The deed in its slot
            effects:
              - {set: deed, to: "at(deeds, slot)"}
              - {move record: deed}
              - {set: crow_seen, to: yes, when: crow}
        go: 3
      - step: 3
        title: How is it done?
        text: Look at the back of the next card.
        kind: check
        effects:
          - {shuffle: orders, with: discard, when: cards(orders) = 0}
        rows:
          - {label: Warily, when: top(orders).manner = warily, text: "{deed.order}: one of them.", outcomes: [warily]}
          - {label: Steadily, when: top(orders).manner = steadily, text: "{deed.order}: two of them.", outcomes: [steadily]}
          - {label: Boldly, text: "{deed.order}: three of them.", outcomes: [boldly]}
        end: yes
      - step: 4
        title: Was a crow drawn?
        kind: check
        rows:
          - {label: Shuffle, when: crow_seen, text: Gather every card., outcomes: [shuffle], effects: [{run: deal}]}
          - {label: Leave the deck as it is}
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
        rows: [{label: It stays face down}]
        end: yes
worked examples:
  - name: three-turns
    title: A round with no crow
    note: The card whose back was read is always the next one drawn. Slot 4 holds Raid, slot 3 then holds Build, and slot 2 then holds Raid again.
    run: round
    choices: [Fox, Otter, Mole, Hare]
    outcomes: [warily, boldly]
    expect: ["at(deeds, 1) = Raid", "at(deeds, 2) = Build", place(March) = 4, cards(orders) = 9]
