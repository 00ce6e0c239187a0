version: 1
name: Akidada
identifiers: { dlp: DLP.Games.57, bgg: 28931 }
aliases: [Achi, Ati]
description: >-
  A small game of mills, traced in sand and played with slivers of palm leaf. Akidada is its Yoruba name; players
  from Ghana called it Achi.
category: board/space/line
periods: [Modern]
regions: [Western Africa]
place: Nigeria and Ghana
coordinates: 5°25'22.24"N, 2°30'11.25"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Murray
    id: 563
    type: Described
    rules: >-
      Two nested squares are joined at the middles of their sides. Each player puts down six pieces in turn, then
      steps them along the lines. Making a row of three takes an enemy piece. Whoever is left with two loses.
    sources:
      - { source: murray-1951, pages: 42–43 }
    silences:
      - point: Whether a piece in a row of three is safe.
        reading: It is not.
      - point: Whether a row made by stepping captures, as one made by placing does.
        reading: It does.
      - point: What a player does who cannot step.
        reading: That player passes.

evidence:
  - id: DLP.Evidence.747
    type: Ethnography
    place: Ghana
    coordinates: 5°25'22.24"N, 2°30'11.25"W
    date: 1928 to 1929
    content: >-
      K. C. Murray watched it twice at Nopa, once between Yoruba players and once between players from the Gold
      Coast, who taught him the rules. Their sticks were green on one face and brown on the other (Murray 1951: 43).
    confidence: 100
    sources: [murray-1951]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true
