# Source: Berlekamp, Conway and Guy, Winning Ways, chapters 1 and 3 (numbers; Berlekamp's rule for stalks)
name: Blue-Red Hackenbush
about: Erase an edge of your own colour, and with it all that is no longer joined to the ground, vertex 0.
players: [Blue, Red]
params:
  picture: [[0, 1, B], [1, 2, R], [1, 3, R]]
  stalk: BRBRR
state: {edges: picture}
cover:
  - {edges: "[(i, i + 1, colour) for i, colour in enumerate(stalk)]"}
define:
  colours: "''.join(edge[2] for edge in edges)"
  # The edges of a stalk that come before its first change of colour.
  run: min([i for i, colour in enumerate(colours) if colour != colours[0]], default=len(colours))
moves:
  - for: cut in edges
    let:
      rest: list(edge for edge in edges if edge != cut)
      standing: reachable([(a, b) for a, b, _ in rest] + [(b, a) for a, b, _ in rest], [0])
    if: cut[2] == turn[0]
    set:
      edges: list(edge for edge in rest if edge[0] in standing)
    label: erase {cut[0]}-{cut[1]}
claims:
  Every picture is a number: value == mean
  In a stalk, each edge from the first change on is worth half the last:
    if: all(a == i and b == i + 1 for i, (a, b, _) in enumerate(edges))
    holds: >
      2 ** len(edges) * value == sum(
        (1 if colour == 'B' else -1) * 2 ** (len(edges) - max(0, i + 1 - run)) for i, colour in enumerate(colours))
figure:
  view: options
  drawing: {edges: edges, ground: 0}
