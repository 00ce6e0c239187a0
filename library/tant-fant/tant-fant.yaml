version: 1
name: Tant Fant
identifiers: { dlp: DLP.Games.71 }
description: >-
  A Bengali game of three in a row, drawn on the floor in charcoal or brick, in which the pieces start on the board.
category: board/space/line
periods: [Modern]
regions: [Southern Asia]
place: Bengal
coordinates: 23°41'19.71"N, 86°57'58.11"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Datta
    id: 97
    type: Described
    rules: >-
      On nine points with both long diagonals, each player's three pieces start on the near row. Step one along a
      line to a free point. A row of three wins, unless it is the row you started on. In another version only the
      diagonals win.
    sources:
      - { source: datta-1933, pages: 167 }
    silences:
      - point: Whether the opponent's starting row counts.
        reading: It does.

evidence:
  - id: DLP.Evidence.831
    type: Ethnography
    place: Lower Bengal
    coordinates:
      - 23°41'19.71"N, 86°57'58.11"E
      - 23°13'56.78"N, 87°51'41.20"E
      - 22°25'32.57"N, 87°19'11.70"E
      - 23°10'27.77"N, 88°33'37.61"E
      - 23°15'52.06"N, 88°26'17.53"E
      - 22°50'44.31"N, 89°32'25.16"E
      - 22°42'4.09"N, 90°21'9.73"E
    date: 1863 to 1933
    content: >-
      Datta describes the diagram, the opening step to the middle line, and a win by any straight row but the
      starting one (Datta 1933: 167).
    confidence: 100
    ages: [Child, Elder]
    genders: [Male]
    sources: [datta-1933]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
