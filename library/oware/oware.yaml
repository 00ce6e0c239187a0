version: 1
name: Oware
identifiers: { dlp: DLP.Games.42, bgg: 28302 }
aliases: [Ayò, Ayoayo, Awalé, Wari, Ouri, Ourii, Uri, Warri]
description: >-
  The best-known sowing game of West Africa, also much played in the Caribbean. A player may never leave the other
  with nothing to sow.
category: board/sow/two rows
periods: [Modern]
regions: [Western Africa]
place: Ghana
coordinates: 7°12'19.24"N, 2°18'56.85"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Wari
    id: 69
    type: Observed
    rules: >-
      Two rows of six holes hold four seeds each. Lift a hole of your row and sow it anticlockwise, skipping that
      hole if you come round to it. If the last seed makes two or three in the other row, take them, and likewise
      that row's holes before it. You must leave your opponent some seeds; if you cannot, you take your row and play
      ends. In an endless circuit each takes their own row. Most seeds wins.
    sources:
      - { source: bennett-1927, pages: 382–385 }
    silences:
      - point: When a circuit counts as endless, which the players settle by agreement.
        reading: When the language's test for a cycle holds, or else at its limit on turns, which draws.
      - point: What happens if every move would capture the whole of the other row.
        reading: Play ends, and each takes their own row.

evidence:
  - id: DLP.Evidence.793
    type: Ethnography
    place: Ghana
    date: 1927
    content: >-
      Bennett sets out the Gold Coast game rule by rule, for 48 pebbles, twelve cups and a large cup at each
      player's right hand for winnings (Bennett 1927: 382–385).
    confidence: 100
    sources: [bennett-1927]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: bennett-1927
    type: chapter
    authors: ["Bennett, G. T."]
    year: 1927
    title: The Game of Wari
    editors: ["Rattray, R. S."]
    container: Religion and Art in Ashanti
    pages: 382–390
    publisher: Clarendon Press
    place: Oxford
    secondHand: true
