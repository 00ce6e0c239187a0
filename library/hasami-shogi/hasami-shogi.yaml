version: 1
name: Hasami Shogi
identifiers: { dlp: DLP.Games.169, bgg: 13716 }
description: >-
  A Japanese game for the shogi board and its pawns, which slide like rooks and capture by flanking.
category: board/war/custodial
periods: [Modern]
regions: [Eastern Asia]
place: Japan
coordinates: 34°23'49.5"N, 135°9'12.37"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Murray
    id: 190
    type: Described
    rules: >-
      Nine pieces each start on the near rows of a board of nine by nine. They move like rooks. An enemy that your
      move flanks on two opposite sides is taken. Take them all to win.
    sources:
      - { source: murray-1951, pages: 54 }
    silences:
      - point: Whether a row of several enemies can be flanked.
        reading: No, only single pieces.
      - point: Whether a piece may move in between two enemies.
        reading: It may, and is safe.

evidence:
  - id: DLP.Evidence.798
    type: Contemporary rule description
    place: Japan
    date: 1951
    content: >-
      Murray had the rules from Professor Tsuboi, who took the game for a recent simplification of shogi (Murray
      1951: 54).
    confidence: 100
    sources: [murray-1951]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
