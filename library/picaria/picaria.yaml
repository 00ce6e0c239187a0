version: 1
name: Picaria
identifiers: { dlp: DLP.Games.392 }
aliases: [Pitarilla, Bidaria]
description: >-
  A game of three in a row from Isleta Pueblo. Its first record gives only the name and the boards; the rules are
  later suggestions.
category: board/space/line
periods: [Modern]
regions: [Northern America]
place: New Mexico
coordinates: 34°54'28.55"N, 106°41'40.89"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Nine Points
    id: 587
    type: Suggested
    rules: >-
      Nine points form four squares, each crossed by both diagonals. Put down three pieces each in turn, then step
      one along a line to a free point. Three in a row win.
    reference: "Zaslavsky 1998: 10–11"
    silences:
      - point: Whether a row counts while pieces are being placed.
        reading: It does.
  - name: Thirteen Points
    id: 588
    type: Suggested
    rules: >-
      As in Nine Points, with this change. The four crossings of the diagonals are points too, and the centre is
      closed until all six pieces are down.
    reference: "Zaslavsky 1998: 11"
    silences:
      - point: Whether the three of a row must be neighbours.
        reading: They must, so a diagonal row includes a crossing.

evidence:
  - id: DLP.Evidence.785
    type: Ethnography
    place: Isleta, New Mexico
    coordinates: 34°54'28.55"N, 106°41'40.89"W
    date: 1907
    content: >-
      J. Crecencio Lucero, a boy from Isleta, told Culin of the game and its two diagrams. The name is from the
      Spanish for small stones (Culin 1907: 798).
    confidence: 100
    sources: [culin-1907]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
