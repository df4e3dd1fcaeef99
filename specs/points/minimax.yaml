# Source: Russell and Norvig, Artificial Intelligence: A Modern Approach, the two-ply game tree
name: A minimax tree
about: MAX picks a branch, and then MIN picks a leaf of it. MAX wants the number high, and MIN wants it low.
tree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]]
claims:
  The value is 3: {if: at_start, holds: margin == 3}
figures:
  alpha-beta: {prune: alpha-beta}
  steps: {prune: alpha-beta, view: steps}
