format: astragal-experiment
version: 1
title: "Tablut: which escape and capture rules are fair to both sides?"
seed: 1
agents: [random, auto:iterations=64, auto:iterations=256]
count: 400
training: 8000000
maxMoves: 400
variants:
  - { game: tablut, ruleset: "Edge, Two Sides" }
  - { game: tablut, ruleset: "Edge, Four Sides" }
  - { game: tablut, ruleset: "Corner, Two Sides" }
  - { game: tablut, ruleset: "Corner, Four Sides" }
  - { game: tablut, ruleset: Linnaeus }
