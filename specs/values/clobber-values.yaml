# Source: Albert, Grossman, Nowakowski and Wolfe, An Introduction to Clobber (Integers 5, 2005)
use: clobber
name: Clobber, by its values
about: Move one of your stones onto a neighbouring stone of the opponent. Every value is smaller than any number above 0.
params: {pairs: 2, longest: 6}
cover: {row: "[X * n + O for n in range(1, longest + 1)]"}
claims:
  A run of n stones against one is n - 1 ups, with a star if n is odd:
    if: len(row) > 1 and row == X * (len(row) - 1) + O
    holds: value == (len(row) - 2) * game('^*') + game('*')
  Every value is infinitesimal: mean == 0 and temperature <= 0
figure: {view: options}
