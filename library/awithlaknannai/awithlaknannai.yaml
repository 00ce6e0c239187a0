version: 1
name: Awithlaknannai
identifiers: { dlp: DLP.Games.137, bgg: 13766 }
aliases: [Awithlaknan Mosona, Kolowis Awithlaknannai, Awe Thlacnawe]
description: >-
  A Zuni game of leaping captures on a long, narrow lattice, cut on stone slabs or drawn on the ground.
category: board/war/leaping
periods: [Modern]
regions: [Northern America]
place: New Mexico
coordinates: 35°28'30.93"N, 109°19'9.9"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Mosona
    id: 158
    type: Observed
    rules: >-
      Three long lines are laced together by diagonals. The two sides fill every point but the centre. Step along a
      line to a free point, or hop over an enemy and take it. The first move goes to the centre, and is captured in
      reply.
    sources:
      - { source: culin-1907, pages: 801 }
      - { source: stevenson-1903, pages: 496–497 }
    silences:
      - point: The length of the board, which Stevenson says varied.
        reading: Nine points in the middle line and eight in each outer one.
      - point: How the sides are set out.
        reading: Each has an outer line and half of the middle one.
      - point: Whether hops are forced or can be chained.
        reading: Forced, as the opening suggests, but not chained.
      - point: How the game ends.
        reading: A player with no piece or no move loses.

evidence:
  - id: DLP.Evidence.751
    type: Ethnography
    place: Zuni
    date: 1903
    content: >-
      Stevenson renders the name as 'stones kill'. The stones cover all crossings but the middle one, and move any
      way along the lines (Stevenson 1903: 496–497).
    confidence: 100
    sources: [stevenson-1903]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
  - id: DLP.Evidence.752
    type: Ethnography
    place: Zuni
    date: 1902 to 1903
    content: >-
      Culin found a long slab with the board on a Zuni roof, and Nick Graham drew him the form called the original
      one (Culin 1907: 801).
    confidence: 100
    sources: [culin-1907]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: stevenson-1903
    type: article
    authors: ["Stevenson, M. C."]
    year: 1903
    title: Zuñi Games
    container: American Anthropologist
    volume: 5
    issue: 3
    pages: 468–497
    secondHand: true
