version: 1
name: Nei-Pat-Kono
identifiers: { dlp: DLP.Games.29, bgg: 20560 }
aliases: [Four Field Kono]
description: >-
  Korea's four-field kono, which starts on a full board. A piece attacks by vaulting over a friend.
category: board/war/leaping
periods: [Modern]
regions: [Eastern Asia, Northern Asia]
place: Korea
coordinates: 38°39'20.35"N, 125°42'30.29"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Culin
    id: 57
    type: Observed
    rules: >-
      Eight pieces each fill a board of four by four points. Step along a line to a free point, or hop over a piece
      of your own onto an enemy just behind it, and take that. No capture is forced. You win when your opponent has
      one piece left or cannot move.
    sources:
      - { source: culin-1895, pages: 101 }
    silences:
      - point: How the pieces are set out; Culin shows it in a figure.
        reading: Each player fills the two near rows.

evidence:
  - id: DLP.Evidence.767
    type: Contemporary rule description
    place: Korea
    date: 1895
    content: >-
      Culin gives the eight pieces a side, the step, the capture over one's own piece, and the aim of blocking or
      taking the other side (Culin 1895: 101).
    confidence: 100
    sources: [culin-1895]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
