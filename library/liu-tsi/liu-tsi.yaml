version: 1
name: Liu Tsi
identifiers: { dlpAliasOf: DLP.Games.72 }
aliases: [Three Men's Morris, Luk Tsut K'i]
description: >-
  A Chinese form of Three Men's Morris. We take it to be the game that the Digital Ludeme Project lists as Luk Tsut
  K'i.
category: board/space/line
periods: [Ancient, Medieval]
regions: [Eastern Asia]
place: China
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true
unchecked:
  - That Liu Tsi is the Luk Tsut K'i which the database lists as a name of Three Men's Morris, and that it is
    Chinese, is recalled. Its own rules may differ.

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
  - id: DLP.Evidence.919
    type: Artifact
    place: Hadrian's Wall, England
    coordinates: 54°57'57.00"N, 2°41'43.95"W
    date: 122 to 350
    content: >-
      A board scratched on a stone of Hadrian's Wall, since built into a garden wall at Lanercost (Bell 2007: 98).
      The record belongs to Three Men's Morris as a whole; it does not attest the name Liu Tsi.
    confidence: 100
    spaces: [Military]
    sources: [bell-2007]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
