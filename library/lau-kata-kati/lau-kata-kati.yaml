version: 1
name: Lau Kata Kati
identifiers: { dlp: DLP.Games.138 }
aliases: [Kowwu Dunki]
description: >-
  A game of leaping captures from Bengal and northern India, on two triangles that meet at their tips.
category: board/war/leaping
periods: [Modern]
regions: [Southern Asia]
place: India
coordinates: 23°41'19.71"N, 86°57'58.11"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Standard
    id: 159
    type: Observed
    rules: >-
      Each player's nine pieces fill a triangle, and the shared tip is empty. Step along a line to a free point, or
      hop over an enemy and take it, one a turn. Take them all to win.
    sources:
      - { source: datta-1933, pages: 168 }
      - { source: humphries-1906, pages: 123 }
    silences:
      - point: Whether a capture is forced.
        reading: It is, since Datta refers to the rules of draughts.
      - point: Whether pieces may move backwards.
        reading: They may.
      - point: What a player does who cannot move.
        reading: That player passes.

evidence:
  - id: DLP.Evidence.824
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
      Datta has the first piece step to the central point, and play go on as in draughts, except that a move takes
      only one piece (Datta 1933: 168).
    confidence: 100
    ages: [Child, Elder]
    genders: [Male]
    sources: [datta-1933]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
  - id: DLP.Evidence.825
    type: Ethnography
    place: Bargarh
    coordinates: 25° 8'15.67"N, 81°27'19.31"E
    date: 1906
    content: >-
      Humphries notes a slightly different board at Bargarh, used with the rules of Ahtarah Gutti (Humphries 1906:
      123).
    confidence: 100
    spaces: [Public]
    sources: [humphries-1906]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: humphries-1906
    type: article
    authors: ["Humphries, E. de M."]
    year: 1906
    title: Notes on "Pachesi" and Similar Games
    container: Journal and Proceedings of the Asiatic Society of Bengal
    volume: 2
    issue: 4
    pages: 117–127
    secondHand: true
