version: 1
name: Tapatan
identifiers: { dlpAliasOf: DLP.Games.72 }
aliases: [Three Men's Morris]
description: One of the many names of Three Men's Morris, used in the Philippines.
category: board/space/line
periods: [Ancient, Medieval]
regions: [Southeastern Asia]
place: Philippines
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true
unchecked:
  - The database lists the name under Three Men's Morris, whose periods these are. Its home, Philippines, is
    recalled.

rulesets:
  - name: Standard
    type: Described
    rules: >-
      Each player has three pieces for a board of nine points, joined by rows, columns and both long diagonals. Put
      them down in turn; after that, step one along a line to a free point. A row of three wins at any stage.
    sources:
      - { source: murray-1951, pages: 40–41 }
    silences:
      - point: What a player does who cannot step.
        reading: That player passes.
      - point: Whether the game of this name has rules of its own.
        reading: The database files it under Three Men's Morris, whose rules we use.

evidence:
  - id: DLP.Evidence.795
    type: Artifact
    place: Kourion, Cyprus
    coordinates: 34°39'59.60"N, 32°53'3.92"E
    date: 175 to 674
    content: >-
      A board cut into the paving of the forum at Kourion in Cyprus, which Walter Crist saw in July 2016. The record
      belongs to Three Men's Morris as a whole; it does not attest the name Tapatan.
    confidence: 100
    uncertainty: [Uncertain date, Graffiti]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
