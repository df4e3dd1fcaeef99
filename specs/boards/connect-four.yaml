# Source: the table in ChristopheSteininger/c4, readme.md; a separate minimax search for sides below 4
name: Connect Four
about: Drop a disc into a column. Four in a line, in any direction, wins, and a full board is a draw.
players: [X, O]
params: {width: 4, height: 2}
define:
  lines: >
    [[(r + i * down, c + i * right) for i in range(4)]
     for r in range(height) for c in range(width)
     for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
     if r + 3 * down < height and 0 <= c + 3 * right < width]
state:
  board: list('.' * width for _ in range(height))
moves:
  - for: c in range(width)
    if: board[0][c] == '.'
    let:
      lowest: sum(row[c] == '.' for row in board) - 1
    set:
      board[lowest][c]: turn
    label: column {c + 1}
    click: c
end:
  - if: any(all(board[r][c] == other for r, c in line) for line in lines)
    result: lose
  - if: board[0].count('.') == 0
    result: draw
claims:
  Boards up to 5 x 5 are draws:
    when: max(width, height) <= 5
    if: at_start
    holds: draw
figure:
  view: play
  board: board
  pieces: {X: red disc, O: yellow disc}
