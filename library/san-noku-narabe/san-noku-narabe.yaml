version: 1
name: San-Noku-Narabe
aliases: [Chikkiri]
description: >-
  A village game of three in a row from Japan. Few games of the Ainu are on record, and this is among them. Its rules
  are the same as those of Driesticken, Akidada and Nine Holes.
category: board/space/line
periods: [Modern]
regions: [Eastern Asia]
place: Japan
date: c. 1951
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: The description, rules, source and origin in Ludii's file
secondHand: true

rulesets:
  - name: Murray
    id: 943
    type: Described
    rules: >-
      Nine points are joined in rows and columns, with no diagonals. The players take turns to put down their three
      pieces, and then to lift one to any free point, however far. Filling a row or a column wins.
    sources:
      - { source: murray-1951, pages: 39 }
    secondHand: true
    silences:
      - point: Whether a line made while pieces are still being placed wins.
        reading: It does.
      - point: What ends a game that goes round in circles.
        reading: No rule of its own does. It is drawn at the limit on turns that every game has.

evidence:
  - id: san-noku-narabe-murray-1951
    type: Contemporary rule description
    ruleset: Murray
    place: Japan
    date: c. 1951
    rules: Three pieces each are placed, then moved to any free point, to fill a row or a column.
    content: Known in Japan, mostly in small villages, among both children and adults. The Ainu played it too.
    ages: [Child, Adult]
    sources:
      - { source: murray-1951, pages: 39 }
    credit: the source and origin in Ludii's file
    secondHand: true
    unchecked:
      - The type of this record is our guess, from its date and that of the work cited.
      - The date is the year of Murray's book, so the game may have been seen earlier.
