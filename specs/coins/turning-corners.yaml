# Source: OEIS A051775 (nim multiplication)
name: Turning Corners
about: Turn over the four corner coins of a rectangle whose bottom right goes from heads to tails. The last move wins.
params:
  start: [TTT, TTT, TTH]
  flip: {H: T, T: H}
  times: [[0, 0, 0, 0, 0, 0], [0, 1, 2, 3, 4, 5], [0, 2, 3, 1, 8, 10],
    [0, 3, 1, 2, 12, 15], [0, 4, 8, 12, 6, 2], [0, 5, 10, 15, 2, 7]]
state: {coins: start}
define:
  heads: list((r, c) for r, row in enumerate(coins) for c, coin in enumerate(row) if coin == 'H')
moves:
  - for:
      - r, c in heads
      - top, left in product(range(r), range(c))
    set:
      coins[r][c]: flip[coins[r][c]]
      coins[r][left]: flip[coins[r][left]]
      coins[top][c]: flip[coins[top][c]]
      coins[top][left]: flip[coins[top][left]]
    label: ({top}, {left}) to ({r}, {c})
    click: [(top, left), (r, c)]
claims:
  A head is worth the nim product of its row and column:
    if: all(max(r, c) < len(times) for r, c in heads)
    holds: grundy == xor(times[r][c] for r, c in heads)
figure:
  board: coins
  pieces: {H: orange disc, T: empty}
