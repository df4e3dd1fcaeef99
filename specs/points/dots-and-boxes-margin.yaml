# Source: David Wilson's Dots-and-Boxes Analysis for 2 x 2; the mirror argument for 1 x 2
name: Dots and boxes, by its margin
about: Draw a line between two dots. Closing a box scores it and you move again. Each plays for the most boxes.
players: [A, B]
params: {height: 2, width: 2}
define:
  # Dots have two even coordinates, boxes two odd ones, and lines one of each.
  ys: range(2 * height + 1)
  xs: range(2 * width + 1)
  sides(y, x): [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
  boxes: list(sides(y, x) for y, x in product(ys[1::2], xs[1::2]))
  closed(undrawn): sum(all(side not in undrawn for side in box) for box in boxes)
  already: closed(free)
state:
  free: list((y, x) for y, x in product(ys, xs) if (y + x) % 2 == 1)
moves:
  - for: line in free
    let:
      rest: list(side for side in free if side != line)
      gain: closed(rest) - already
    set: {free: rest}
    score: gain
    again: gain > 0
    label: ({line[0]}, {line[1]})
claims:
  Two boxes are shared: {when: height * width == 2, if: at_start, holds: margin == 0}
  The first player wins 2 x 2 by three to one: {when: height == width == 2, if: at_start, holds: points == 3}
  Every box goes to someone: 2 * points - margin == height * width - already
figure:
  view: play
  board: list(''.join(' ' if (y, x) in free else '+-| '[y % 2 * 2 + x % 2] for x in xs) for y in ys)
  pieces: {+: dot, "-": blue dash, "|": blue bar}
