# Built-in games at sizes above their defaults, where their claims and strategies must still hold.
# Games that split are sized to be solved by parts; their whole graphs would be far too large.

# one-heap
- {game: bash, params: {n: 1000, m: 7}}
- {game: bash-misere, params: {n: 1000, m: 7}}
- {game: subtraction, params: {n: 1000}}
- {game: subtract-a-square, params: {n: 200}}
- {game: powers-of-two, params: {n: 1000}}
- {game: one-or-a-prime, params: {n: 200}}
- {game: half-at-most, params: {n: 300}}
- {game: divisor-game, params: {n: 1000}}
- {game: fibonacci-nim, params: {n: 55}}

# heaps
- {game: nim, params: {start: [7, 9, 12]}}
- {game: nim-two-heaps, params: {n: 30}}
- {game: nim-three-heaps, params: {start: [5, 6, 7]}}
- {game: nim-four-heaps, params: {start: [3, 5, 7, 9]}}
- {game: nim-sorted, params: {start: [5, 7, 9, 11]}}
- {game: nim-misere, params: {start: [1, 3, 5, 7]}}
- {game: moores-nim, params: {start: [3, 4, 5, 6, 6], k: 3}}
- {game: staircase-nim, params: {start: [2, 1, 3, 2, 2]}}
- {game: laskers-nim, params: {n: 100}}
- {game: wythoff, params: {n: 40}}
- {game: euclid, params: {n: 60}}
- {game: empty-and-divide, params: {n: 33}}
- {game: northcott, params: {width: 5, rows: 3}}

# splitting
- {game: kayles, params: {n: 100}}
- {game: kayles-misere, params: {n: 20}}
- {game: dawsons-chess, params: {n: 150}}
- {game: dawsons-kayles, params: {n: 60}}
- {game: octal-game, params: {code: "0.11337", n: 40}}
- {game: grundys-game, params: {n: 100}}
- {game: treblecross, params: {n: 80}}
- {game: cutting, params: {w: 21, h: 24}}

# coins
- {game: turning-turtles, params: {start: HTTHTTHTHH}}
- {game: ruler, params: {start: HTHHTHTHHH}}
- {game: mock-turtles, params: {start: HTTHTHTTH}}
- {game: turning-corners, params: {start: [TTTT, THTT, TTHT, TTTH]}}
- {game: silver-dollar, params: {start: [2, 5, 7, 10, 14]}}

# boards
- {game: chomp, params: {height: 5, width: 7}}
- {game: cram, params: {height: 3, width: 5}}
- {game: domineering, params: {height: 4, width: 4}}
- {game: rook-maze, params: {maze: &maze ["............", "............", "............", "............",
    "............", ".........#..", "............", "............", "............", "......#.....",
    "..........#.", "............"]}}
- {game: queen-maze, params: {maze: *maze}}
- {game: toads-and-frogs, params: {start: T.T.T..F.F}}
- {game: clobber, params: {pairs: 6}}
- {game: connect-four, params: {width: 4, height: 3}}
- {game: dots-and-boxes, params: {height: 2, width: 2}}

# graphs
- {game: geography, params: {roads: [AB, AC, BC, BD, CE, DE, DF, EG, FG, FH, GI, HI]}}
- {game: node-kayles, params: {height: 3, width: 6}}
- {game: tree-cutting, params: {tree: [[1, 2], [2, 3], [3, 4], [1, 5], [5, 6], [5, 7], [7, 8], [1, 9], [9, 10]]}}
- {game: hackenbush, params: {house: [[0, 1], [0, 2], [1, 2], [1, 3], [2, 4], [3, 4], [3, 5], [4, 5]]}}

# points
- {game: either-end, params: {a: [3, -1, 4, 1, -5, 9, 2, 6, 5, 3, 5, 8]}}
- {game: growing-limit, params: {piles: [1, 2, 3, 4, 5, 100]}}
- {game: grid-path, params: {cells: ["---", "+-+", "+--"]}}
- {game: kalah, params: {pits: 2, seeds: 5}}
- {game: kalah, params: {pits: 3, seeds: 1}}
- {game: kalah, params: {pits: 3, seeds: 3}}
- {game: dots-and-boxes-margin, params: {height: 1, width: 2}}

# values
- {game: blue-red-hackenbush, params: {stalk: RBBRRRBRBBRBRRBBBRBRRBRBBRRBBRRRBRBBRBRR}}
- {game: cutcake, params: {height: 40, width: 70}}
- {game: col, params: {n: 9}}
- {game: snort, params: {n: 5}}
- {game: snort, params: {n: 6}}
- {game: ski-jumps, params: {start: [...L...., ..R....., ........]}}
- {game: ski-jumps, params: {start: [........, ...l...., .......R, ........, ......L.]}}
- {game: partisan-subtraction, params: {n: 200}}
- {game: domineering-values, params: {width: 4}}
- {game: domineering-values, params: {width: 5}}
- {game: domineering-values, params: {height: 4, width: 4}}
- {game: toads-and-frogs-values, params: {start: TT.FF}}
- {game: clobber-values, params: {longest: 12}}
