# Source: Moore's theorem, as in OI-wiki/OI-wiki, docs/math/game-theory/impartial-game.md
name: Moore's Nim
about: Take any number of stones from each of up to k heaps. Whoever takes the last stone wins.
params: {start: [2, 3, 3], k: 2}
state: {heaps: start}
moves:
  - for:
      - count in range(1, k + 1)
      - chosen in combinations(range(len(heaps)), count)
      - left in product(*list(range(heaps[i]) for i in chosen))
    set:
      heaps: list(left[chosen.index(i)] if i in chosen else heap for i, heap in enumerate(heaps))
    label: "{', '.join(str(heaps[i]) + ' to ' + str(size) for i, size in zip(chosen, left))}"
canonical:
  heaps: sorted(heaps)
claims:
  Every binary column sums to a multiple of k + 1: >
    lose == all(sum(heap >> bit & 1 for heap in heaps) % (k + 1) == 0
                for bit in range(max(heaps).bit_length()))
figure: {edges: near}
