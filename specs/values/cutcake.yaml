# Source: Berlekamp, Conway and Guy, Winning Ways, chapter 2 (the table of Cutcake values)
name: Cutcake
about: Cut one piece of the cake in two, along its lines. Left cuts from top to bottom, and Right from side to side.
players: [Left, Right]
params: {height: 3, width: 4}
state: {columns: width, rows: height}
define:
  surplus(long, short): (long >> short.bit_length() - 1) - 1
moves:
  - by: Left
    for: k in range(1, columns // 2 + 1)
    split: "[(k, rows), (columns - k, rows)]"
    label: cut after column {k}
  - by: Right
    for: k in range(1, rows // 2 + 1)
    split: "[(columns, k), (columns, rows - k)]"
    label: cut after row {k}
claims:
  Halve both sides until one is 1, and count the cuts left: >
    value == (surplus(columns, rows) if columns >= rows else -surplus(rows, columns))
figure:
  view: grid
  sweep: {width: 1..12, height: 1..8}
  show: value
  direction: down
