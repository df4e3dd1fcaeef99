# Source: Duchêne, Heinrich, Nowakowski and Parreau, Partizan Subtraction Games (arXiv:2101.01595), the first example
name: Partisan subtraction
about: Each player takes a number of stones from a list of their own. Whoever cannot loses.
players: [Left, Right]
params: {n: 9, lefts: [1, 2], rights: [1, 3]}
state: {stones: n}
cover: {stones: range(n)}
moves:
  - for: take in (lefts if turn == Left else rights)
    if: take <= stones
    set: {stones: stones - take}
    label: take {take}
claims:
  With 1 or 2 against 1 or 3, Left wins from four stones on:
    when: lefts == [1, 2] and rights == [1, 3]
    holds: outcome_class == 'PNLNL'[min(stones, 4)]
figure: {view: strip, show: value, wrap: 5}
