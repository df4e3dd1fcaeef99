# Source: Berlekamp, Conway and Guy, Winning Ways, chapters 1 and 3 (four and five places)
use: toads-and-frogs
name: Toads and Frogs, by its values
about: Toads go right and frogs go left, by a step or by a hop over one opponent. Toads are Left.
params:
  start: T.TFF
  published: {TT.FF: "*", T.TFF: "^", TTF.F: v, .TTFF: "0", TFT.F: "*", TF.TF: "0"}
claims:
  Published values: {if: strip in published, holds: "value == game(published[strip])"}
figure: {view: options, depth: 3}
