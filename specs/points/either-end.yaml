# Source: CSES 1097, Removal Game, for the sample; the pairing argument for even rows
name: Take from either end
about: Take the first or the last number of the row, and score it. Each plays for the most points.
params: {a: [4, 5, 1, 3]}
state: {l: 0, r: len(a)}
moves:
  - {if: l < r, set: {l: l + 1}, score: "a[l]", label: left}
  - {if: l < r, set: {r: r - 1}, score: "a[r - 1]", label: right}
claims:
  The sample: {when: "a == [4, 5, 1, 3]", if: at_start, holds: points == 8}
  In an even row you can take all the odd places, or all the even:
    if: (r - l) % 2 == 0
    holds: margin >= abs(sum(a[l:r:2]) - sum(a[l + 1:r:2]))
figure:
  label: "{' '.join(str(x) for x in a[l:r]) or '∅'}"
figures:
  table: {view: grid, label: false, x: r, y: l, direction: down}
