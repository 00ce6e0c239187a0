version: 1
name: Les Pendus
identifiers: { dlp: DLP.Games.163 }
description: >-
  A French game of making a line, whose name means the hanged. Its age is unknown, though its boards are Roman and
  medieval.
category: board/space/line
periods: [Modern]
regions: [Southern Europe, Western Europe]
place: France
coordinates: 44°59'42.64"N, 0°40'58.62"E
date: 1948
caillois: { mimicry: false, ilinx: false, manner: ludus }
references:
  - { source: murray-1951, pages: 39 }
credit: Astragal's research notes, and the Digital Ludeme Project database of August 2020
secondHand: true

rulesets:
  - name: Three in a Row
    id: 184
    type: Described
    rules: >-
      Each player has three pieces. They are placed in turn on 3×3 points joined by rows, columns and both
      diagonals. Once all are down, a turn moves one to any empty point. A full line wins.
    sources:
      - { source: kraitchik-1948, pages: 290–291 }
    secondHand: true
    silences:
      - point: Whether a line made while pieces are still being placed wins.
        reading: It does.
      - point: What ends a game that goes round in circles.
        reading: >-
          It is a draw once the same four moves have been repeated three times over. This stands in for threefold
          repetition.

  - name: Five in a Row
    id: 658
    type: Described
    rules: >-
      Each player has five pieces. They are placed in turn on the 5×5 points of an Alquerque board. Once all are
      down, a turn moves one to any empty point. A line of five wins.
    sources:
      - { source: kraitchik-1948, pages: 290–291 }
    secondHand: true
    silences:
      - point: Whether a line made while pieces are still being placed wins.
        reading: It does.
      - point: What ends a game that goes round in circles.
        reading: >-
          It is a draw once the same four moves have been repeated three times over. This stands in for threefold
          repetition.

evidence:
  - id: DLP.Evidence.1249
    type: Contemporary rule description
    place: France
    date: 1948
    rules: >-
      Pieces are placed and then moved to any empty point, until one side's fill a line. It is three each on the
      small board, and five on the large.
    content: >-
      A book of mathematical pastimes names the French game in which pieces jump freely, and adds a larger one on
      four such boards put together.
    confidence: 100
    sources:
      - { source: kraitchik-1948, pages: 290–291 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: kraitchik-1948
    type: book
    authors: ["Kraitchik, M."]
    year: 1948
    title: Mathematical Recreations
    publisher: Norton
    place: New York
    secondHand: true
