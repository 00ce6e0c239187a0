version: 1
name: O-Pat-Kono
identifiers: { dlp: DLP.Games.367, bgg: 25471 }
aliases: [Five Field Kono]
description: >-
  Korea's five-field kono: a race without dice or captures, to change places with the other side.
category: board/race/fill
periods: [Modern]
regions: [Eastern Asia, Northern Asia]
place: Korea
coordinates: 36°16'55.23"N, 126°54'6.14"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Culin
    id: 386
    type: Observed
    rules: >-
      On five by five points, each player's seven pieces stand on the near row and both ends of the next. Step one
      diagonally, forward or back, to a free point. The first to fill the other side's starting points wins.
    sources:
      - { source: culin-1895, pages: 102 }
    silences:
      - point: Whether a player may stay at home to keep the other out.
        reading: Nothing forbids it.

evidence:
  - id: DLP.Evidence.763
    type: Contemporary rule description
    place: Korea
    date: 1893 to 1895
    content: >-
      Culin gives the diagonal step and the aim of taking the opponent's places, with a figure of the start (Culin
      1895: 102).
    confidence: 100
    sources: [culin-1895]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
