# Source: OEIS A316632 (grids of three rows); the mirror argument
name: Node Kayles on a grid
about: Pick a free vertex, which uses up that vertex and its neighbours. Whoever cannot loses.
params:
  height: 3
  width: 3
  published: [2, 1, 1, 0, 3, 3, 2]
state:
  free: product(range(height), range(width))
moves:
  - for: r, c in free
    set:
      free: list((y, x) for y, x in free if abs(y - r) + abs(x - c) > 1)
    label: pick ({r}, {c})
    click: (r, c)
claims:
  The published values for three rows:
    when: height == 3 and width <= len(published)
    if: at_start
    holds: grundy == published[width - 1]
  Odd by odd wins, and even by even loses:
    when: height % 2 == width % 2
    if: at_start
    holds: win == (height % 2 == 1)
figure:
  view: strategy
  board: list(''.join('o' if (r, c) in free else '.' for c in range(width)) for r in range(height))
