# Source: Berlekamp, Conway and Guy, Winning Ways, chapter 1, by the values in the tests of t4ccer/cgt-tools
name: Ski Jumps
about: >
  Left skis any way east and Right any way west, even off the board. A skier may also jump south over an opponent,
  who can then jump no more, and is a small letter or a ring.
players: [Left, Right]
params:
  start: [.L..., .R..., .....]
  gap: .
  published:
    .L.../.R.../.....: 5/2
    ...L..../..R...../........: "2"
    ......../...l..../.......R/......../......L.: "-1"
state: {slope: start}
define:
  width: len(start[0])
  own: "'Ll' if turn == Left else 'Rr'"
  step: 1 if turn == Left else -1
  cells: product(range(len(start)), range(width))
moves:
  - for:
      - r, c in cells
      - to in range(c + step, width + 1 if turn == Left else -2, step)
    if:
      - slope[r][c] in own
      - all(slope[r][x] == gap for x in range(c + step, to + step, step) if 0 <= x < width)
    set:
      slope[r]: "''.join(slope[r][c] if x == to else gap if x == c else slope[r][x] for x in range(width))"
    label: row {r + 1} by {abs(to - c)}
  - for: r, c in cells
    if: slope[r][c] == own[0] and r + 2 < len(start) and slope[r + 1][c] not in own + gap and slope[r + 2][c] == gap
    set:
      slope[r][c]: gap
      slope[r + 1][c]: "'r' if turn == Left else 'l'"
      slope[r + 2][c]: own[0]
    label: row {r + 1} jumps
claims:
  Published values:
    when: "'/'.join(start) in published"
    if: at_start
    holds: value == game(published['/'.join(start)])
figure:
  view: options
  depth: 1
  board: slope
  pieces: {L: blue triangle, l: blue ring, R: red diamond, r: red ring}
