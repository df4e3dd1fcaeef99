# Source: LeetCode 1140, Stone Game II, for both samples
name: Stones with a growing limit
about: Take the first 1 to 2m piles and score their stones. Then m, which starts at 1, becomes at least the number taken.
params: {piles: [2, 7, 9, 4, 4]}
state: {taken: 0, m: 1}
moves:
  - for: x in range(1, min(2 * m, len(piles) - taken) + 1)
    set:
      taken: taken + x
      m: max(m, x)
    score: sum(piles[taken:taken + x])
    label: take {x}
claims:
  The first sample: {when: "piles == [2, 7, 9, 4, 4]", if: at_start, holds: points == 10}
  The second sample: {when: "piles == [1, 2, 3, 4, 5, 100]", if: at_start, holds: points == 104}
  Whoever can take all that is left does:
    if: len(piles) - taken <= 2 * m
    holds: margin == sum(piles[taken:])
figure:
  view: grid
  direction: down
