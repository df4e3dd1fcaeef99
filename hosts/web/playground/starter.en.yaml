# Change these rules into your own game.
# The figure follows as you type.
name: Take 1, 2 or 3

# Numbers that you may want to vary.
params: {n: 10}

# The position at the start.
state: {stones: n}

# Expressions are written as in Python.
# Whoever cannot move loses.
moves:
  - for: take in [1, 2, 3]
    if: take <= stones
    set: {stones: stones - take}
    label: take {take}
