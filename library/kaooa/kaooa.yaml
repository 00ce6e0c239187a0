version: 1
name: Kaooa
identifiers: { dlp: DLP.Games.453 }
description: A tiger game of central India, played on a five-pointed star.
category: board/hunt
periods: [Modern]
regions: [Southern Asia]
place: Central India
coordinates: 23°23'56.45"N, 80°3'40.59"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Central India
    id: 468
    type: Observed
    rules: >-
      Seven kaooas face one tiger on the ten points of a pentagram. Pieces step along a line to a free point, and
      the tiger may instead hop over a kaooa and take it. The kaooas win by leaving it no move, and the tiger by
      taking them all.
    sources:
      - { source: gupta-1924, pages: 167 }
    silences:
      - point: How the pieces come onto the board.
        reading: One a turn, a kaooa first; no kaooa moves until all seven are down.
      - point: Whether hops are forced or can be chained.
        reading: Neither.

evidence:
  - id: DLP.Evidence.1135
    type: Ethnography
    place: Central Provinces, India
    coordinates: 23°23'56.45"N, 80° 3'40.59"E
    date: 1924
    content: >-
      Gupta calls it an odd kind of tiger play, for seven kaooas and one tiger, with captures as usual in such games
      (Gupta 1924: 167).
    confidence: 100
    sources: [gupta-1924]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: gupta-1924
    type: article
    authors: ["Gupta, H."]
    year: 1924
    title: A Few Types of Sedentary Games Prevalent in the Central Provinces
    container: Journal and Proceedings of the Asiatic Society of Bengal
    volume: 20
    issue: 5
    pages: 165–169
    secondHand: true
