version: 1
name: Nine Holes
description: >-
  A game of three in a row that Britain has known since the 1600s or earlier. It is probably as old as the Roman
  Empire. Its rules are the same as those of Driesticken, San-Noku-Narabe and Akidada.
category: board/space/line
periods: [Modern]
regions: [Northern Europe]
place: Great Britain
date: c. 1699
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: The description, rules, source and origin in Ludii's file
secondHand: true

rulesets:
  - name: Murray
    id: 945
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
  - id: nine-holes-murray-1951
    type: Historical rule description
    ruleset: Murray
    place: Great Britain
    date: c. 1699
    rules: Three pieces each are placed, then moved to any free point, to fill a row or a column.
    content: Known in Europe in about 1699, and in Great Britain by that century at the latest.
    sources:
      - { source: murray-1951, pages: 39 }
    credit: the source and origin in Ludii's file
    secondHand: true
    unchecked:
      - The type of this record is our guess, from its date and that of the work cited.
