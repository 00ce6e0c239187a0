version: 1
name: Pente Grammai
identifiers: { dlp: DLP.Games.115 }
aliases: [Five Lines]
description: >-
  Five Lines, a dice game of ancient Greece. Boards and allusions survive but no rules; these are Ulrich Schädler's
  reconstruction.
category: board/race/fill
periods: [Medieval, Modern]
regions: [Northern Africa, Southern Europe, Western Asia]
place: The Greek and Roman world
coordinates: 37°49'40.87"N, 23°48'39.59"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Schädler
    id: 636
    type: Scholarly
    rules: >-
      Each player has a piece on the near end of each of five lines. Throw two dice and move anticlockwise round the
      ten ends, for as many laps as it takes. The first with all five pieces on the middle, sacred line wins.
    sources:
      - { source: schadler-2009, pages: 184–189 }
    silences:
      - point: How the two dice are used.
        reading: Each moves one piece, the same or another, and must be played if it can.
      - point: Whether pieces share a point or capture.
        reading: >-
          Nothing is captured. Only an end of the sacred line holds several pieces, all of one player.
      - point: Which end of the sacred line counts.
        reading: Either.

evidence:
  - id: DLP.Evidence.976
    type: Artifact
    place: Dhekeleia, Cyprus
    coordinates: 34°59'25.433"N, 33°43'58.912"E
    date: 300 BCE to 200 CE
    content: A double board from Dhekeleia in Cyprus, known from the data of the Locus Ludi project.
    confidence: 100
    sources: [nikolau-1965]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
  - id: DLP.Evidence.988
    type: Artifact
    place: Abu Sha'ar
    coordinates: 27°22'7.86"N, 33°40'57.99"E
    date: 301 to 400
    content: >-
      A damaged board, of two rows of five holes, from the fort of Abu Sha'ar (Mulvin and Sidebotham 2004: 606–607).
    confidence: 100
    sources: [mulvin-2004]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: schadler-2009
    type: chapter
    authors: ["Schädler, U."]
    year: 2009
    title: "Pente grammai: The Ancient Greek Board Game Five Lines"
    container: Proceedings of Board Game Studies Colloquium XI
    pages: 173–196
    place: Lisbon
    secondHand: true
  - id: nikolau-1965
    type: article
    authors: ["Nikolau, I."]
    year: 1965
    title: Table à jeu de Dhekelia (Chypre)
    container: Bulletin de correspondance hellénique
    volume: 89
    pages: 122–127
    secondHand: true
  - id: mulvin-2004
    type: article
    authors: ["Mulvin, L.", "Sidebotham, S."]
    year: 2004
    title: Roman Game Boards from Abu Sha'ar (Red Sea Coast, Egypt)
    container: Antiquity
    volume: 78
    issue: 301
    secondHand: true
