version: 1
name: Mapuche Game
identifiers: { dlp: DLP.Games.312 }
description: >-
  A race with captures that the Mapuche played in the sixteenth century, throwing four half-blackened beans. Its
  name was not written down.
category: board/race/capture
periods: [Modern]
regions: [South America]
place: Chile
coordinates: 39°3'7.4"S, 72°55'42.37"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Depaulis
    id: 332
    type: Scholarly
    rules: >-
      Ten pieces each fill a row of 21 holes, on either side of a central river. Four white beans move a piece four
      holes, four black three, and two of each two; any other throw ends the turn. Landing on an enemy takes it.
      Pieces turn back at the end of the row. One that lands in the river and cannot leave at its next chance
      drowns. Take all ten to win.
    sources:
      - { source: depaulis-2003, pages: 90 }
    silences:
      - point: Which piece moves.
        reading: >-
          Any, except that one in the river must go first. The old account seems to run one stone at a time.
      - point: Whether friends may share a hole.
        reading: They may not.
      - point: Where captures happen.
        reading: Anywhere, and a piece turns at both ends, so that play can always go on.
      - point: "What two whites and two blacks score: two in the ruleset, but one in the old account."
        reading: Two.

evidence:
  - id: DLP.Evidence.1293
    type: Ethnography
    place: Araucania
    date: 1525 to 1558
    content: >-
      A Spanish account, printed by Depaulis, has two or four players drop the beans through a wicker ring. They
      called the large hole the river, and women were keen players too.
    confidence: 100
    ages: [Adult]
    genders: [Female, Male]
    uncertainty: [Written about a foreign culture, Translated from another language, Secondary text]
    sources: [depaulis-2003]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: depaulis-2003
    type: article
    authors: ["Depaulis, T."]
    year: 2003
    title: Un jeu de pions mapuche au XVIe siècle
    container: Board Game Studies
    volume: 6
    pages: 67–94
    secondHand: true
