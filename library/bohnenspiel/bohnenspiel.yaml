version: 1
name: Das Bohnenspiel
identifiers: { dlp: DLP.Games.39 }
description: >-
  The bean game, a sowing game that Fritz Jahn met on a Baltic estate and made known in Germany.
category: board/sow/two rows
periods: [Modern]
regions: [Eastern Europe, Northern Europe]
place: The Baltic provinces and Germany
coordinates: 53°25'44.69"N, 14°33'11.26"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Jahn
    id: 66
    type: Described
    rules: >-
      Two rows of six holes hold six beans each. Lift a hole of your row and sow it anticlockwise. If the last hole
      then holds two, four or six, take them, and likewise the holes before it while they do too. When the player to
      move has no beans, the other takes the rest. Most beans wins.
    sources:
      - { source: jahn-1923, pages: 13–15 }
    silences:
      - point: Whether a sowing that goes all the way round skips its own hole.
        reading: It does not.

evidence:
  - id: DLP.Evidence.758
    type: Contemporary rule description
    place: Baltic Provinces
    coordinates: 53°25'44.69"N, 14°33'11.26"E
    date: 1908 to 1923
    content: >-
      Jahn saw the game at Baron von Stackelberg's in Kardis in 1908. That board was said to copy one that the Shah
      of Persia gave to Catherine II (Jahn 1923: 13–15).
    confidence: 100
    sources: [jahn-1923]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: jahn-1923
    type: book
    authors: ["Jahn, F."]
    year: 1923
    title: Alte Deutsche Spiele
    publisher: Pflugschar-Verlag
    place: Dresden
    secondHand: true
