# Source: Berlekamp, Conway and Guy, Winning Ways, chapter 2 (Col)
name: Col on a row
about: Colour an empty cell with your own colour. No two neighbours may have the same colour.
players: [Blue, Red]
params:
  n: 3
  gap: .
state: {row: gap * n}
moves:
  - for: i in range(n)
    if: row[i] == gap and turn[0] not in row[max(i - 1, 0):i + 2]
    set:
      row[i]: turn[0]
    label: cell {i + 1}
canonical: {row: "max(row, row[::-1])"}
claims:
  Every value is a number, or a number and star: value == mean or value == mean + game('*')
figure:
  view: options
  depth: 2
  board: row
  pieces: {B: blue disc, R: red disc}
