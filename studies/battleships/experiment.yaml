format: astragal-experiment
version: 1
title: "Battleships: do touching or diagonal ships make the game harder?"
seed: 1
agents: [random, auto:iterations=16]
count: 60
ladder: false
variants:
  - { game: battleships, ruleset: "Apart, Straight" }
  - { game: battleships, ruleset: "Touching, Straight" }
  - { game: battleships, ruleset: "Apart, Diagonal" }
  - { game: battleships, ruleset: "Touching, Diagonal" }
