format: astragal-experiment
version: 1
title: "Battleships: do touching or diagonal ships make the game harder?"
seed: 1
agents: [random, auto:iterations=16]
count: 60
ladder: false
variants:
  - { game: ../../data/editions/battleships/1.lud, ruleset: "Apart, Straight" }
  - { game: ../../data/editions/battleships/1.lud, ruleset: "Touching, Straight" }
  - { game: ../../data/editions/battleships/1.lud, ruleset: "Apart, Diagonal" }
  - { game: ../../data/editions/battleships/1.lud, ruleset: "Touching, Diagonal" }
