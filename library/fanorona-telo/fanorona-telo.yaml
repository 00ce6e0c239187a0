version: 1
name: Fanorona Telo
description: >-
  A children's game of three in a row, from the Merina of Madagascar. Its rules are the same as those of Tapatan, Liu
  Tsi and Engijn Zirge.
category: board/space/line
periods: [Modern]
regions: [Eastern Africa]
place: Madagascar
date: c. 1951
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: The description, rules, source and origin in Ludii's file
secondHand: true

rulesets:
  - name: Murray
    id: 951
    type: Described
    rules: >-
      Each player has three pieces for a board of nine points, joined by rows, columns and both long diagonals. Put
      them down in turn; after that, step one along a line to a free point. A row of three wins at any stage.
    sources:
      - { source: murray-1951, pages: 42 }
    secondHand: true
    silences:
      - point: Which diagonals are drawn.
        reading: Only the two long ones, from corner to corner.
      - point: What ends a game that goes round in circles.
        reading: No rule of its own does. It is drawn at the limit on turns that every game has.

evidence:
  - id: fanorona-telo-murray-1951
    type: Contemporary rule description
    ruleset: Murray
    place: Madagascar
    date: c. 1951
    rules: Three pieces each are placed, then stepped along the lines, to make a row. The board has diagonals.
    content: Known among Merina children in Madagascar.
    ages: [Child]
    sources:
      - { source: murray-1951, pages: 42 }
    credit: the source and origin in Ludii's file
    secondHand: true
    unchecked:
      - The type of this record is our guess, from its date and that of the work cited.
      - The date is the year of Murray's book, so the game may have been seen earlier.
