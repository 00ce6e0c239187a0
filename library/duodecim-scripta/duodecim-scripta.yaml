version: 1
name: Duodecim Scripta
identifiers: { dlp: DLP.Games.5 }
aliases: [XII Scripta, Ludus Duodecim Scriptorum, Alea]
description: >-
  A Roman race game with three dice, on three rows of twelve points. Many boards survive, but its rules are modern
  suggestions. The Digital Ludeme Project held 104 records of it in 2020, and two are given here.
category: board/race/escape
periods: [Ancient, Medieval]
regions: [Western Europe, Northern Europe, Southern Europe, Northern Africa, Western Asia]
place: The Roman world
coordinates: 37°58'27.19"N, 23°43'37.42"E
date: 100 BCE to 699
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Astragal's research notes, and the Digital Ludeme Project database of August 2020
secondHand: true

rulesets:
  - name: Stacks, No Limit
    type: Suggested
    rules: >-
      A classroom version. Fifteen pieces each start off the board, and run along the middle row, back along the far
      one and out by the near one. Three dice are played singly or summed. A stack takes any smaller one. The first
      to bear all off wins. Its player found that stacking everything wins easily.
    reference: A game-design course journal of 2014
    secondHand: true
    silences:
      - point: Whether a stack may be split.
        reading: It moves whole. Pieces enter, and enter again, one at a time.
      - point: What a single piece can take.
        reading: Another single piece.
      - point: What an equal or larger stack does.
        reading: It bars landing, but not passing.
      - point: How pieces return and leave.
        reading: As in Murray's rules.
      - point: Whether bearing off needs an exact throw.
        reading: It does not.
      - point: Whether summed dice must be playable one by one.
        reading: They need not be. Only the point where the piece lands counts.

  - name: Stacks of Two
    type: Suggested
    rules: As Stacks, No Limit, but a point holds at most two pieces.
    reference: A game-design course journal of 2014
    secondHand: true
    silences:
      - point: How high the limit is. The journal proposes one for balance, and gives no figure.
        reading: Two pieces.
      - point: Whether a stack may be split.
        reading: It moves whole. Pieces enter, and enter again, one at a time.
      - point: What a single piece can take.
        reading: Another single piece.
      - point: What an equal or larger stack does.
        reading: It bars landing, but not passing.
      - point: How pieces return and leave.
        reading: As in Murray's rules.
      - point: Whether bearing off needs an exact throw.
        reading: It does not.
      - point: Whether summed dice must be playable one by one.
        reading: They need not be. Only the point where the piece lands counts.

  - name: Stacks of Three
    type: Suggested
    rules: As Stacks, No Limit, but a point holds at most three pieces. This is the limit that we suggest.
    reference: A game-design course journal of 2014
    secondHand: true
    silences:
      - point: How high the limit is. The journal proposes one for balance, and gives no figure.
        reading: Three pieces.
      - point: Whether a stack may be split.
        reading: It moves whole. Pieces enter, and enter again, one at a time.
      - point: What a single piece can take.
        reading: Another single piece.
      - point: What an equal or larger stack does.
        reading: It bars landing, but not passing.
      - point: How pieces return and leave.
        reading: As in Murray's rules.
      - point: Whether bearing off needs an exact throw.
        reading: It does not.
      - point: Whether summed dice must be playable one by one.
        reading: They need not be. Only the point where the piece lands counts.

  - name: Stacks of Five
    type: Suggested
    rules: As Stacks, No Limit, but a point holds at most five pieces.
    reference: A game-design course journal of 2014
    secondHand: true
    silences:
      - point: How high the limit is. The journal proposes one for balance, and gives no figure.
        reading: Five pieces.
      - point: Whether a stack may be split.
        reading: It moves whole. Pieces enter, and enter again, one at a time.
      - point: What a single piece can take.
        reading: Another single piece.
      - point: What an equal or larger stack does.
        reading: It bars landing, but not passing.
      - point: How pieces return and leave.
        reading: As in Murray's rules.
      - point: Whether bearing off needs an exact throw.
        reading: It does not.
      - point: Whether summed dice must be playable one by one.
        reading: They need not be. Only the point where the piece lands counts.

  - name: Murray
    id: 33
    type: Suggested
    rules: >-
      The same board, track and dice, with pieces that move one at a time. Two or more close a point. A single piece
      can be hit, and must enter again before any other move. Bearing off starts once all are in the last row.
      Doubles earn nothing more.
    sources:
      - { source: murray-1951, pages: 30–31 }
    secondHand: true
    silences:
      - point: Whether bearing off needs an exact throw.
        reading: It does not.
      - point: Whether summed dice must be playable one by one.
        reading: They need not be. Only the point where the piece lands counts.

evidence:
  - id: DLP.Evidence.154
    type: Artifact
    place: Athens
    coordinates: 37°58'27.19"N, 23°43'37.42"E
    date: from 100 BCE
    rules: Three rows of twelve, parted down the middle.
    content: >-
      A board scratched on the north-east platform of the Tower of the Winds. A circle and two half circles part the
      rows.
    confidence: 100
    spaces: [Outside, Public]
    sources:
      - { source: schadler-1995, pages: 74–75 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.158
    type: Contemporary text
    coordinates: 37°23'21.33"N, 5°59'1.50"W
    date: 556–636
    rules: Three dice, and a board of three rows in groups of six.
    content: >-
      Isidore explains the game, its dice tower and its pieces, and says that a Greek soldier invented it at Troy.
    confidence: 100
    sources:
      - { source: isidore, pages: 18.60–64 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: schadler-1995
    type: chapter
    authors: ["Schädler, U."]
    year: 1995
    title: "XII scripta, alea, tabula: new evidence for the Roman history of “backgammon”"
    editors: ["de Voogt, A."]
    container: "New Approaches to Board Games Research: Asian Origins and Future Perspectives"
    pages: 73–98
    publisher: IIAS
    place: Leiden
    secondHand: true

  - id: isidore
    type: book
    authors: ["Isidore"]
    title: Origines
    secondHand: true
