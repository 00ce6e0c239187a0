version: 1
name: Adugo
identifiers: { dlp: DLP.Games.9, bgg: 29341 }
aliases: [Jogo da Onça, Jogo da Onça e do Cachorro]
description: >-
  The jaguar game of the Bororo and other peoples of Brazil, played with stones on lines drawn in the earth.
category: board/hunt
periods: [Modern]
regions: [South America]
place: Brazil
coordinates: 13°45'38.62"S, 54°2'59.01"W
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Digital Ludeme Project database, August 2020
secondHand: true

rulesets:
  - name: Mato Grosso
    id: 37
    type: Observed
    rules: >-
      One jaguar faces fourteen dogs. Every piece steps along a line to a free point. The jaguar may instead hop
      over a dog and take it. The dogs win by leaving it no move, and the jaguar by taking them all.
    sources:
      - { source: lima-2004 }
    silences:
      - point: The shape of the board and the starting points.
        reading: >-
          An Alquerque board with a triangle on one side; the jaguar is in the centre, and the dogs fill the three
          far rows around it.
      - point: Who starts.
        reading: The jaguar.
      - point: Whether hops are forced or can be chained.
        reading: Neither.
      - point: "The number of dogs: the ruleset has fourteen, and the passage from Lima fifteen."
        reading: Fourteen.
    unchecked:
      - The board and the starting points are recalled; the database does not give them.

evidence:
  - id: DLP.Evidence.748
    type: Contemporary rule description
    place: Mato Grosso
    date: 2004
    content: >-
      Lima, as quoted by Ferreira and others (2008: 51), reports the game among the Bororo, with one stone for the
      jaguar and fifteen for the dogs, and a like game among the Manchakeri and the Guarani.
    confidence: 100
    uncertainty: [Secondary text]
    sources: [ferreira-2008, lima-2004]
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: lima-2004
    type: web
    authors: ["Lima, M."]
    year: 2004
    title: Jogos indígenas do Brasil
    secondHand: true
  - id: ferreira-2008
    type: article
    authors: ["Ferreira, M. B. R.", "Vinha, M.", de Souza]
    year: 2008
    title: Jogos du tabuleiro, um percurso em etnias indígenas
    container: Revista Brasileira Ciencia e Movimento
    volume: 16
    issue: 1
    pages: 47–55
    secondHand: true
