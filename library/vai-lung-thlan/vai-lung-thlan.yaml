version: 1
name: Vai Lung Thlan
identifiers: { dlp: DLP.Games.420, bgg: 39620 }
description: A sowing game of the Mizo people, in which only lone stones are won.
category: board/sow/two rows
periods: [Modern]
regions: [Southern Asia, Southeastern Asia]
place: Mizoram
coordinates: 23°30'8.07"N, 91°27'46.09"E
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Lushei Kuki
    id: 436
    type: Described
    rules: >-
      Two rows of six holes hold five stones each. Lift a hole of your row and sow it clockwise, one stone a hole.
      If the last lies alone, take it, with the unbroken run of lone stones behind it. When the board is bare, the
      larger heap wins.
    reference: "Shakespear 1912: 39"
    silences:
      - point: What a player does whose row is empty.
        reading: That player passes.
      - point: Whether a sowing that goes all the way round skips its own hole.
        reading: It does not.

evidence:
  - id: DLP.Evidence.746
    type: Ethnography
    place: Mizo
    date: 1912
    content: >-
      Shakespear describes players seated on either side of shallow holes in the ground. They may not count a hole's
      stones before lifting them (Shakespear 1912: 39).
    confidence: 100
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
