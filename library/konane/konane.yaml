version: 1
name: Konane
identifiers: { dlp: DLP.Games.31, bgg: 8122 }
description: >-
  The Hawaiian game of black and white pebbles, in which every move captures and the last to move wins.
category: board/war/leaping
periods: [Modern]
regions: [Polynesia]
place: Hawaii
coordinates: 19°21'51.37"N, 155°24'44.31"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Standard
    id: 59
    type: Observed
    rules: >-
      The two colours fill the board like a chequer. The first player lifts an own pebble from the middle or a
      corner, and the second lifts one beside the gap. After that every move hops over an enemy along a row or
      column and takes it. The pebble may hop on, but only straight ahead. A player who cannot move loses.
    reference: "Emory 1924: 85"
    silences:
      - point: The size of the board, which varied.
        reading: Eight by eight.
      - point: Whether a further hop is forced.
        reading: It is not; the player passes to stop.

evidence:
  - id: DLP.Evidence.778
    type: Contemporary rule description
    place: Hawaii
    date: 1779
    content: >-
      King likens the game to draughts, but on a board of 238 squares, fourteen to a row, with black and white
      pebbles (King 1784: 144–145).
    confidence: 100
    sources: [king-1784]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: king-1784
    type: book
    authors: ["King, J."]
    year: 1784
    title: A Voyage to the Pacific Ocean
    publisher: W. and A. Strahan
    place: London
    secondHand: true
