version: 1
name: Liu Tsi
aliases: [Luk Tsut K'i, Lo Che]
description: >-
  A Chinese game of three in a row. It is known from the 1600s, and is thought to be far older. Its rules are the same
  as those of Fanorona Telo, Tapatan and Engijn Zirge.
category: board/space/line
periods: [Modern]
regions: [Eastern Asia]
place: China
date: c. 1694
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: The description, rules, source and origin in Ludii's file
secondHand: true

rulesets:
  - name: Murray
    id: 949
    type: Described
    rules: >-
      Each player has three pieces for a board of nine points, joined by rows, columns and both long diagonals. Put
      them down in turn; after that, step one along a line to a free point. A row of three wins at any stage.
    sources:
      - { source: murray-1951, pages: 42 }
    secondHand: true
    silences:
      - point: Whether a line made while pieces are still being placed wins.
        reading: It does.
      - point: Which diagonals are drawn.
        reading: Only the two long ones, from corner to corner.
      - point: What ends a game that goes round in circles.
        reading: No rule of its own does. It is drawn at the limit on turns that every game has.

evidence:
  - id: liu-tsi-murray-1951
    type: Historical rule description
    ruleset: Murray
    place: China
    date: c. 1694
    rules: Three pieces each are placed, then stepped along the lines, to make a row. The board has diagonals.
    content: Known in China in about 1694.
    sources:
      - { source: murray-1951, pages: 42 }
    credit: the source and origin in Ludii's file
    secondHand: true
    unchecked:
      - The type of this record is our guess, from its date and that of the work cited.
