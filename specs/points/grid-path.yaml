# Source: AtCoder Beginner Contest 201 D, Game in Momotetsu World, for the samples
name: A path on a grid
about: Move the token right or down. You gain a point for moving it onto a +, and lose one for a -.
params: {cells: ["+++-", "-+-+"]}
state: {column: 0, row: 0}
moves:
  - for: y, x in [(row, column + 1), (row + 1, column)]
    if: y < len(cells) and x < len(cells[0])
    set: {row: y, column: x}
    score: 1 if cells[y][x] == '+' else -1
    label: "{'right' if y == row else 'down'}"
claims:
  The first sample: {when: "cells == ['---', '+-+', '+--']", if: at_start, holds: win}
  The second sample: {when: "cells == ['+++-', '-+-+']", if: at_start, holds: lose}
  The margin is as odd or even as the number of steps left: >
    (margin + len(cells) - row + len(cells[0]) - column) % 2 == 0
figure:
  view: grid
  direction: down
  label: "{cells[row][column]}"
