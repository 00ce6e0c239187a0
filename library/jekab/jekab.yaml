version: 1
name: Jekab
identifiers: { dlp: DLP.Games.532 }
aliases: [Marshallese Checkers]
description: >-
  The draughts of the Marshall Islands, close to American pool checkers, but a piece is crowned even in the middle
  of a turn.
category: board/war/leaping
periods: [Modern]
regions: [Micronesia]
place: Marshall Islands
coordinates: 7°5'29.06"N, 171°22'55.40"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Jekab
    id: 561
    type: Described
    rules: >-
      Twelve men each stand on the dark squares of three rows. A man steps diagonally forward, and captures by
      hopping an enemy forward or back. Capturing is forced and goes on while it can, but any capture may be chosen.
      A man on the far row is a king at once, and moves and captures over any distance. Take every enemy to win.
    sources:
      - { source: danilovic-2020, pages: 6–8 }
    silences:
      - point: When captured pieces leave the board.
        reading: At once, so none is hopped twice.
      - point: Whether a king must land where it can capture again.
        reading: It may land on any free square behind its victim.
      - point: What happens to a player who cannot move.
        reading: That player loses.

evidence:
  - id: DLP.Evidence.1229
    type: Ethnography
    place: Marshall Islands
    coordinates:
      - 7° 5'29.06"N, 171°22'55.40"E
      - 7° 3'52.11"N, 171°33'17.98"E
      - 8°29'46.31"N, 171°11'29.00"E
      - 4°34'49.66"N, 168°41'54.15"E
      - 11° 9'38.24"N, 166°53'31.43"E
      - 8°55'56.79"N, 165°45'34.87"E
      - 8°43'13.67"N, 167°43'56.52"E
      - 7°17'26.35"N, 168°44'54.44"E
    date: 2017 to 2018
    content: >-
      Danilovic and de Voogt describe an active community of competitive players in the islands, whose rules differ
      from checkers elsewhere by crowning in mid-move (2020: 6–7).
    confidence: 100
    ages: [Adult]
    uncertainty: [Written about a foreign culture]
    sources: [danilovic-2020]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: danilovic-2020
    type: article
    authors: ["Danilovic, S.", "de Voogt, A."]
    year: 2020
    title: "Making Sense of Abstract Board Games: Toward a Cross-Ludic Theory"
    container: Games and Culture
    pages: 1–20
    secondHand: true
