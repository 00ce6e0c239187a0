version: 1
name: Fox and Geese
identifiers: { dlp: DLP.Games.394, bgg: 10213 }
aliases: [Tods and Lambs, Renard et les Poules, Marelle Quintuple, Lupo e Pecore, Fuchs und Gänse]
description: >-
  Europe's best-known hunt game, played on a cross since the Middle Ages and carried to many other lands.
category: board/hunt
periods: [Modern]
regions: [Northern Europe]
place: Northern Europe
coordinates: 51°40'44.32"N, 1°10'2.47"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Thirteen Geese
    id: 411
    type: Described
    rules: >-
      Thirteen geese stand on a cross of 33 points. The fox begins by taking any free point. Pieces step along a
      line in any direction, and the fox may instead hop over a goose and take it. The geese win by leaving it no
      move, and the fox by taking them all.
    sources:
      - { source: murray-1951, pages: 102–103 }
    silences:
      - point: Where the geese stand; the database says only that it is fixed.
        reading: They fill one arm and the whole row next to it.
      - point: Whether hops are forced or can be chained.
        reading: Neither.

evidence:
  - id: DLP.Evidence.814
    type: Contemporary text
    place: England
    date: 1633
    content: >-
      A character in a play by Marmyon is to be left sitting in the shop, playing the game with the foreman (Marmyon
      1633, act 2, scene 6).
    confidence: 100
    ages: [Adult]
    genders: [Male]
    socialStatus: [Non-Elite, Elite]
    sources: [marmyon-1633, murray-1951]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: marmyon-1633
    type: book
    authors: ["Marmyon, S."]
    year: 1633
    title: A Fine Companion
    place: London
    secondHand: true
