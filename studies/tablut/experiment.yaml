format: astragal-experiment
version: 1
title: "Tablut: which escape and capture rules are fair to both sides?"
seed: 1
agents: [random, auto:iterations=32, auto:iterations=128]
effort: 0.4
maxMoves: 400
ladder: false
variants:
  - { game: tablut, ruleset: "Edge, Two Sides" }
  - { game: tablut, ruleset: "Edge, Four Sides" }
  - { game: tablut, ruleset: "Corner, Two Sides" }
  - { game: tablut, ruleset: "Corner, Four Sides" }
  - { game: tablut, ruleset: Linnaeus }
