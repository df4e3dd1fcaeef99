# Source: the classical rule of gaps, as in POJ 1704
name: Silver dollar game, without the dollar
about: Slide a coin left along a strip, but not onto or past another coin. Whoever cannot loses.
params: {start: [2, 4, 6]}
state: {coins: start}
define:
  gaps: list(b - a - 1 for a, b in zip([0] + coins, coins))
moves:
  - for:
      - i, gap in enumerate(gaps)
      - step in range(1, gap + 1)
    set:
      coins[i]: coins[i] - step
    label: "{coins[i]} to {coins[i] - step}"
domain: min(gaps) >= 0
claims:
  It is Nim on every other gap from the right: grundy == xor(gaps[::-2])
figure:
  board: "''.join('o' if cell in coins else '.' for cell in range(1, max(start) + 1))"
