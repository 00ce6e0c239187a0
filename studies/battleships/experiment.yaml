format: astragal-experiment
version: 1
title: "Battleships: do touching or diagonal ships make the game harder?"
seed: 1
agents: [random, auto:iterations=8, auto:iterations=32]
count: 400
training: 500000
ladder: false
variants:
  - { game: hunt.lud, ruleset: "Apart, Straight" }
  - { game: hunt.lud, ruleset: "Touching, Straight" }
  - { game: hunt.lud, ruleset: "Apart, Diagonal" }
  - { game: hunt.lud, ruleset: "Touching, Diagonal" }
