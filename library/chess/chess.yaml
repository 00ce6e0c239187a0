version: 1
name: Chess
identifiers: { dlp: DLP.Games.16 }
aliases: [Mad Queen's Chess, Échecs, Schach, Ajedrez, Xadrez, Scacchi]
description: The European form of chess, with the strong queen and bishop that it gained in about 1475.
category: board/war/replacement/checkmate/chess
periods: [Modern]
regions: [Southern Europe]
place: Europe
coordinates: 41°54'10.45"N, 12°29'46.38"E
date: from 1475
caillois: { mimicry: false, ilinx: false, manner: ludus }
references:
  - { source: murray-1913, pages: 776–890 }
credit: Astragal's research notes, and the Digital Ludeme Project database of August 2020
secondHand: true

rulesets:
  - name: FIDE
    id: 44
    type: Described
    rules: >-
      The laws of FIDE, with castling, capture en passant and promotion. Checkmate wins. Stalemate, fifty moves each
      without a capture or a pawn's move, the third appearance of a position, and a position in which nobody can
      mate are draws.
    reference: The FIDE Laws of Chess
    secondHand: true
    silences:
      - point: How a draw is claimed where there is no arbiter.
        reading: Fifty moves and threefold repetition draw at once, without a claim.
      - point: How a dead position is recognised.
        reading: >-
          By the pieces alone: bare kings, one knight, or only bishops on one colour. A locked position is left to
          the fifty moves.
      - point: How positions are compared.
        reading: >-
          By a 31-bit fingerprint of the pieces, the mover, and the rights to castle and to take en passant. The
          last counts whenever a pawn stands ready, even if it is pinned.

evidence:
  - id: DLP.Evidence.806
    type: Contemporary rule description
    place: Rome
    coordinates: 41°54'10.45"N, 12°29'46.38"E
    date: 1512
    rules: The 8×8 board, the move of each piece, capture by replacement, and winning by taking the king.
    content: >-
      The earliest Italian treatise on the new game. Its author was Portuguese, and it was printed in both Italian
      and Spanish.
    confidence: 100
    sources:
      - damiano-1512
      - { source: murray-1913, pages: 787 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: damiano-1512
    type: book
    authors: ["Damiano"]
    year: 1512
    title: Questo libro e da imparare giochare a scachi e de li partiti
    place: Rome
    secondHand: true
