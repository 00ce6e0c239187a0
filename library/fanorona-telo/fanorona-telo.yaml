version: 1
name: Fanorona Telo
identifiers: { dlpAliasOf: DLP.Games.72 }
aliases: [Three Men's Morris]
description: Three Men's Morris as it is called in Madagascar, home of the larger Fanorona.
category: board/space/line
periods: [Ancient, Medieval]
regions: [Eastern Africa]
place: Madagascar
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true
unchecked:
  - The database lists the name under Three Men's Morris, whose periods these are. Its home, Madagascar, is recalled.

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
  - id: DLP.Evidence.918
    type: Artifact
    place: Corstopitum, England
    coordinates: 54°58'41.26"N, 2° 1'44.15"W
    date: 139 to 163
    content: >-
      A board found at Corstopitum, a Roman fort in England (Bell 2007: 98; dated by Bishop and Dore 1988: 140). The
      record belongs to Three Men's Morris as a whole; it does not attest the name Fanorona Telo.
    confidence: 100
    sources: [bishop-1988, bell-2007]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: bishop-1988
    type: book
    authors: ["Bishop, M.", "Dore, J."]
    year: 1988
    title: "Corbridge: Excavations of the Roman Fort and Town, 1947–1980"
    place: London
    secondHand: true
