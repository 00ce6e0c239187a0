version: 1
name: French Wari
identifiers: { dlp: DLP.Games.228 }
description: >-
  The simpler of the two sowing games of Barbados, in which one turn runs on from hole to hole.
category: board/sow/two rows
periods: [Modern]
regions: [Caribbean]
place: Barbados
coordinates: 13°9'4.44"N, 59°36'8.27"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Herskovits
    id: 249
    type: Described
    rules: >-
      Two rows of six holes hold four seeds each. Lift a hole of your row and sow it anticlockwise. If the last seed
      joins others, lift them all and sow on. If it falls in an empty hole of either row, take whatever faces it,
      and stop. When the player to move has no seeds, the other takes the rest. Most seeds wins.
    sources:
      - { source: herskovits-1932, pages: 32 }
    silences:
      - point: Whether a sowing that goes all the way round skips its own hole.
        reading: It does not.

evidence:
  - id: DLP.Evidence.706
    type: Ethnography
    place: Barbados
    date: 1932
    content: >-
      Herskovits learned it in Barbados, where it ranked below the game called English wari; the French islands swap
      the two names (Herskovits 1932: 32).
    confidence: 100
    sources: [herskovits-1932]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: herskovits-1932
    type: article
    authors: ["Herskovits, M. J."]
    year: 1932
    title: Wari in the New World
    container: Journal of the Royal Anthropological Institute
    volume: 62
    pages: 23–37
    secondHand: true
