# Source: Berlekamp, Conway and Guy, Winning Ways, chapter 5; the tests of CGSuite
use: domineering
name: Domineering, by its values
about: Left lays upright dominoes and Right flat ones. A value says what a board is worth beside any others.
params:
  height: 2
  width: 3
  published: ["1", "+-1", "{2|-1/2}", "Miny(2)", "1/2"]
canonical:
  board: min(board, board[::-1], [row[::-1] for row in board], [row[::-1] for row in board[::-1]])
claims:
  Published values for two rows:
    when: height == 2 and 1 <= width <= len(published)
    if: at_start
    holds: value == game(published[width - 1])
  An empty square is its own negative: {when: height == width, if: at_start, holds: value == -value}
figure: {view: options}
