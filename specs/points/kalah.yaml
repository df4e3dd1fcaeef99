# Source: Irving, Donkers and Uiterwijk, Solving Kalah (ICGA Journal 23, 2000), the table of game values
name: Kalah
about: >
  Sow the seeds of one of your pits, one by one and into your own store too. End in the store to move again, or in an
  empty pit of yours to capture that seed and those opposite. When one side is empty, each keeps what is on their own.
players: [South, North]
params: {pits: 3, seeds: 2}
define:
  # The mover's pits, the mover's store, and the opponent's pits, in the order of sowing.
  ring: south + [0] + north if turn == South else north + [0] + south
  size: 2 * pits + 1
state:
  south: "[seeds] * pits"
  north: "[seeds] * pits"
moves:
  - for: pit in range(pits)
    let:
      hand: ring[pit]
      sown: list((0 if i == pit else ring[i]) + (hand + (pit - i) % size) // size for i in range(size))
      last: (pit + hand) % size
      taken: "[last, size - 1 - last] if last < pits and sown[last] == 1 else []"
      left: list(0 if i in taken else n for i, n in enumerate(sown))
    if: hand > 0
    set:
      south: left[:pits] if turn == South else left[pits + 1:]
      north: left[pits + 1:] if turn == South else left[:pits]
    score: sown[pits] + sum(sown[i] for i in taken)
    again: last == pits
    label: pit {pit + 1}
    click: (1, pit) if turn == South else (0, pits - 1 - pit)
end:
  - if: sum(south) == 0 or sum(north) == 0
    score: {South: sum(south), North: sum(north)}
claims:
  Published results for up to three pits and six seeds:
    when: 1 <= pits <= 3 and 1 <= seeds <= 6
    if: at_start
    holds: ('W' if win else 'L' if lose else 'D') == ['DLWLWD', 'WLLLWW', 'DWWWWL'][pits - 1][seeds - 1]
figure:
  view: tree
  depth: 2
  board: "[north[::-1], south]"
