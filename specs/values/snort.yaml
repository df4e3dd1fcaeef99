# Source: Berlekamp, Conway and Guy, Winning Ways, chapter 6 (the dictionary of Snort)
name: Snort on a row
about: Colour an empty cell with your own colour. No two neighbours may have different colours.
players: [Blue, Red]
params:
  n: 3
  gap: .
  published: ["*", "+-1", "+-2", "+-{2|1}", "+-{1,{3|0}}", "*"]
state: {row: gap * n}
moves:
  - for: i in range(n)
    if: row[i] == gap and other[0] not in row[max(i - 1, 0):i + 2]
    set:
      row[i]: turn[0]
    label: cell {i + 1}
canonical: {row: "max(row, row[::-1])"}
claims:
  Published values of empty rows:
    when: 1 <= n <= len(published)
    if: at_start
    holds: value == game(published[n - 1])
figure:
  view: options
  depth: 1
  board: row
  pieces: {B: blue disc, R: red disc}
