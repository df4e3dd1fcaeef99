# The Chinese of the built-in games. A text that several games share stands under the first.

# Players. One that is called by the letter on its pieces keeps that letter.
players:
  Left: 左方
  Right: 右方
  White: 白方
  Black: 黑方
  Blue: 蓝方
  Red: 红方
  South: 南方
  North: 北方
  Mouse: 老鼠
  Cat: 猫
  Ann: 甲
  Ben: 乙
  Eve: 夏娃
  Adam: 亚当

# Variables and parameters, as the titles of axes. One that is a single letter keeps that letter.
axes:
  stones: 石子数
  heap: 堆的大小
  number: 当前的数
  most: 至多可取
  taken: 已取堆数
  pins: 木瓶数
  cells: 格数
  pairs: 对数
  pits: 坑数
  seeds: 种子数
  target: 目标
  copies: 张数
  mouse: 老鼠
  cat: 猫
  row: 行
  column: 列
  rows: 行数
  columns: 列数
  width: 宽
  height: 高

# Names, rules, labels, claims, strategies and comments.
texts:
  # chomp
  Chomp: Chomp 游戏
  Eat a square with all those below it and to its right. Whoever is left with the top left square loses.:
    每次吃掉一格，连同它右下方的所有格子。只剩左上角一格可吃的一方输。
  bite ({r}, {c}): 吃 ({r}, {c})
  Every rectangle but a single square wins: 除单独一格外，矩形都必胜
  Two rows lose when the top one is one longer: 只有两行时，上一行恰好多一格则必败

  # clobber
  Clobber on one row: 单行 Clobber
  Move one of your stones onto a neighbouring stone of the opponent, which is removed. Whoever cannot loses.:
    把自己的一颗棋子移到相邻的对方棋子上，并将它吃掉。无法行动者输。
  "{i + 1} takes {j + 1}": "{i + 1} 吃 {j + 1}"
  The first player wins every alternating row but that of three pairs: 交错排列的一行，除三对外都是先手必胜

  # connect-four
  Connect Four: 四子棋
  Drop a disc into a column. Four in a line, in any direction, wins, and a full board is a draw.:
    轮流向一列中投入棋子。横、竖、斜任一方向连成四子者胜，棋盘下满则为平局。
  column {c + 1}: 第 {c + 1} 列
  Boards up to 5 x 5 are draws: 不超过 5 x 5 的棋盘都是平局

  # cram
  Cram: Cram 骨牌游戏
  Lay a domino, upright or flat, on two free cells. Whoever has no room loses.:
    在两个空格上放一块骨牌，横竖均可。无处可放者输。
  ({r}, {c}) and ({y}, {x}): ({r}, {c}) 和 ({y}, {x})
  Even by even loses, and even by odd wins: 偶数乘偶数必败，偶数乘奇数必胜
  The published values: 与已发表的值一致
  height, width, value: 高、宽、SG 值

  # domineering
  Domineering: 横竖骨牌（Domineering）
  Left lays upright dominoes and Right flat ones, on free cells. Whoever has no room loses.:
    在空格上放骨牌，左方竖着放，右方横着放。无处可放者输。
  The first player wins 2 x 2, 3 x 3 and 4 x 4: 2 x 2、3 x 3 和 4 x 4 都是先手必胜

  # dots-and-boxes
  Dots and boxes: 点格棋
  Draw a line between two dots. Closing a box scores it and you move again; most boxes wins.:
    在相邻两点间连一条线。围成一格即得到该格，并再走一步；格子多者胜。
  line ({line[0]}, {line[1]}): 连 ({line[0]}, {line[1]})
  Two boxes are a draw: 两格是平局
  The first player wins 2 x 2: 2 x 2 先手必胜
  Dots have two even coordinates, boxes two odd ones, and lines one of each.:
    点的两个坐标都是偶数，格子都是奇数，线则一奇一偶。

  # hexapawn
  Hexapawn: 六兵棋
  Chess pawns on a 3 x 3 board. Win by reaching the far row, or by leaving the other player no move.:
    在 3 x 3 的棋盘上走国际象棋的兵。走到对方底线，或使对方无法行动者胜。
  "{'abc'[c]}{3 - r} to {'abc'[to]}{3 - ahead}":
    "{'abc'[c]}{3 - r} 到 {'abc'[to]}{3 - ahead}"
  White loses in three moves each: 双方各走三步后白方告负

  # notakto
  Notakto: Notakto（同色井字棋）
  Both players write X on one 3 x 3 board. Whoever makes three in a row loses.:
    双方都在同一个 3 x 3 的棋盘上画 X。连成三个者输。
  mark ({r}, {c}): 下在 ({r}, {c})
  The centre is the only winning first move: 第一步只有下在中心才能获胜
  Seen in all eight ways, every line is a row or the main diagonal.:
    从八个方向看，每条线都会成为某一行或主对角线。

  # queen-maze
  Queen in a maze: 迷宫中的皇后
  Slide a queen up, left or diagonally between the two, but not through a wall. Whoever cannot move her loses.:
    把皇后向上、向左或向左上移动任意格，但不能穿过障碍。无法移动者输。
  With no wall ahead it is Wythoff's game: 前方没有障碍时就是威佐夫博弈

  # rook-maze
  Rook in a maze: 迷宫中的车
  Slide a rook up or left, any distance but not through a wall. Whoever cannot move it loses.:
    把车向上或向左移动任意格，但不能穿过障碍。无法移动者输。
  to ({r - k * up}, {c - k * left}): 到 ({r - k * up}, {c - k * left})
  With no wall ahead it is Nim: 前方没有障碍时就是尼姆游戏

  # tic-tac-toe-symmetric
  Tic-tac-toe up to symmetry: 井字棋（合并对称局面）
  Three in a row wins. Boards that differ only by a rotation or a reflection count as one.:
    连成三子者胜。旋转或翻转后相同的棋盘算作同一个局面。
  The game is a draw, whatever the first move: 无论第一步怎么走，都是平局
  A corner must be answered in the centre: 对方占角，必须应以中心
  The centre must be answered in a corner: 对方占中心，必须应以角

  # tic-tac-toe
  Tic-tac-toe: 井字棋
  X and O mark the cells of a 3 x 3 board in turn. Three in a row wins, and a full board is a draw.:
    X 和 O 轮流在 3 x 3 的棋盘上落子。连成三子者胜，棋盘下满则为平局。
  "{turn} at ({r}, {c})": "{turn} 下在 ({r}, {c})"

  # toads-and-frogs
  Toads and Frogs: 蟾蜍与青蛙
  Toads go right and frogs go left, by a step or by a hop over one opponent. Whoever cannot move loses.:
    蟾蜍向右、青蛙向左，每次走一格，或跳过对方的一只。无法行动者输。
  "{i + 1} to {i + 1 + hop * step}": "{i + 1} 到 {i + 1 + hop * step}"
  Once all have passed, you need more steps left than the opponent:
    全部交错而过之后，剩余步数比对手多才能获胜
  Each gap is one step for every toad on its left and for every frog on its right.:
    每个空格，对它左边的每只蟾蜍和右边的每只青蛙来说都是一步。

  # mock-turtles
  Mock Turtles: Mock Turtles 翻硬币
  Turn over up to three coins, the rightmost of them from heads to tails. The last move wins.:
    每次翻转至多三枚硬币，其中最右边的一枚必须从正面翻到反面。走最后一步者胜。
  turn {', '.join(str(i + 1) for i in picked)}:
    翻 {', '.join(str(i + 1) for i in picked)}
  The heads are worth the odious numbers: 正面硬币的 SG 值依次是二进制中有奇数个 1 的数
  1, 2, 4, 7, 8, 11, ... are the numbers with an odd count of binary ones.:
    1, 2, 4, 7, 8, 11, ... 是二进制中有奇数个 1 的数。

  # ruler
  Ruler: 尺子游戏
  Turn over any run of neighbouring coins whose rightmost goes from heads to tails. The last move wins.:
    翻转连续的一段硬币，其中最右边的一枚必须从正面翻到反面。走最后一步者胜。
  turn {i + 1} to {j}: 翻 {i + 1} 至 {j}
  A head is worth the largest power of two that divides its place:
    正面硬币的 SG 值是其位置的 lowbit

  # silver-dollar
  Silver dollar game, without the dollar: 银币游戏（无银元）
  Slide a coin left along a strip, but not onto or past another coin. Whoever cannot loses.:
    把一枚硬币沿纸带向左移动，不能压住或越过别的硬币。无法移动者输。
  "{coins[i]} to {coins[i] - step}": "{coins[i]} 到 {coins[i] - step}"
  It is Nim on every other gap from the right: 从右起每隔一个取间距，就是尼姆游戏

  # turning-corners
  Turning Corners: 翻四角游戏
  Turn over the four corner coins of a rectangle whose bottom right goes from heads to tails. The last move wins.:
    翻转一个矩形四个角上的硬币，其中右下角必须从正面翻到反面。走最后一步者胜。
  ({top}, {left}) to ({r}, {c}): ({top}, {left}) 至 ({r}, {c})
  A head is worth the nim product of its row and column: 正面硬币的 SG 值是行号与列号的 Nim 积

  # turning-turtles
  Turning Turtles: 翻乌龟游戏
  Turn a coin from heads to tails and, if you like, turn over one coin to its left. The last move wins.:
    把一枚硬币从正面翻到反面，还可以再翻转它左边的一枚。走最后一步者胜。
  turn {i + 1}: 翻 {i + 1}
  turn {j + 1} and {i + 1}: 翻 {j + 1} 和 {i + 1}
  A head in place i is a Nim heap of i: 位置 i 上的正面硬币相当于一堆 i 颗石子

  # cat-and-mouse
  Cat and mouse: 猫和老鼠
  Each in turn goes through a door. The mouse wins in room 0, which the cat may not enter; the cat wins if they meet.:
    双方轮流穿过一扇门。老鼠进入 0 号房间即获胜，猫不能进入该房间；两者相遇则猫获胜。
  mouse to {room}: 老鼠到 {room}
  cat to {room}: 猫到 {room}
  The sample house is a draw: 样例是平局

  # chopsticks
  Chopsticks: 碰手指游戏
  Add one of your live hands to one of the opponent's, modulo 5, or share your fingers anew between both hands. A hand at 0 is dead, and two dead hands lose.:
    把自己一只活手的手指数加到对方的一只活手上，对 5 取模；或在自己的两手间重新分配。为 0 的手是死手，两手皆死者输。
  "{hand} taps {theirs[i]}": "{hand} 碰 {theirs[i]}"
  share as {low} and {high}: 分成 {low} 和 {high}
  Best play goes on for ever: 最优对局永不结束
  "{mine[0]}{mine[1]} v {theirs[0]}{theirs[1]}":
    "{mine[0]}{mine[1]} 对 {theirs[0]}{theirs[1]}"
  The hands change places at each move, so no players are needed.:
    每走一步双方的手就互换位置，所以不需要 players。

  # loopy
  A graph with cycles: 有环图上的博弈
  Move a token along an arrow. Whoever cannot move it loses, and endless play is a draw.:
    沿有向边移动棋子。无法移动者输，永不结束则为平局。
  Nobody dares leave the cycle a, b, c: 谁也不敢离开环 a、b、c
  The dead end loses, and so does the node that can only go to g:
    没有出边的结点必败，只能走到 g 的结点也必败

  # mu-torere
  Mū Tōrere: 毛利棋（Mū Tōrere）
  Move a stone to the empty point, along a ring of eight or to or from the centre. Only a stone next to an opponent's may enter the centre. Whoever cannot move loses.:
    把一颗棋子移到空位：沿八个点的圆环走，或进出中心。只有与对方棋子相邻的棋子才能进入中心。无法行动者输。
  "{i + 1} to {to + 1}": "{i + 1} 到 {to + 1}"
  "{i + 1} to centre": "{i + 1} 到中心"
  centre to {ring.index(gap) + 1}: 中心到 {ring.index(gap) + 1}
  The start is a draw: 初始局面是平局

  # dag-three-tokens
  Three tokens on a DAG: 三枚棋子的有向图游戏
  Move any one of three tokens along an arrow; they may share a node. Whoever cannot move loses.:
    任选三枚棋子中的一枚，沿有向边移动；棋子可以重叠。无法移动者输。
  Each token keeps the value of its node: 每枚棋子的 SG 值就是所在结点的 SG 值

  # dag
  Token on a DAG: 有向图游戏
  Move a token along an arrow. Whoever cannot move it loses.: 沿有向边移动棋子。无法移动者输。
  B, C and G lose: B、C、G 必败
  The Grundy values of A to G: A 到 G 的 SG 值

  # geography
  Geography: 无向图地理游戏
  Walk along a road, either way, to a town not yet visited. Whoever cannot loses.:
    沿一条道路（方向不限）走到尚未去过的城镇。无法行动者输。
  to {to}: 到 {to}
  You win if every maximum matching uses your town: 所在城镇属于每个最大匹配则必胜

  # hackenbush
  Green Hackenbush: 无向图删边游戏
  Erase an edge, and with it all that is no longer joined to the ground, vertex 0. The last move wins.:
    删去一条边，不再与地面（0 号点）连通的部分也随之删去。走最后一步者胜。
  erase {edges[i][0]}-{edges[i][1]}: 删 {edges[i][0]}-{edges[i][1]}
  Edges on cycles fuse into loops, each worth 1: 环上的边可以缩成自环，每个的 SG 值为 1
  A stalk is a Nim heap: 一条链相当于一堆石子

  # node-kayles
  Node Kayles on a grid: 网格上的 Node Kayles
  Pick a free vertex, which uses up that vertex and its neighbours. Whoever cannot loses.:
    选一个可用的点，它和相邻的点从此都不可用。无点可选者输。
  pick ({r}, {c}): 选 ({r}, {c})
  The published values for three rows: 三行时与已发表的值一致
  Odd by odd wins, and even by even loses: 奇数乘奇数必胜，偶数乘偶数必败

  # tree-cutting
  Cutting a tree: 树上删边游戏
  Cut an edge of a tree and drop the side without the root, vertex 1. Whoever has no edge to cut loses.:
    删去树的一条边，并丢掉不含根（1 号点）的部分。无边可删者输。
  cut {parent}-{child}: 删 {parent}-{child}
  Paths from the root are Nim heaps: 从根出发的每条链相当于一堆石子
  The sample tree loses: 样例中的树必败
  parent, child: 父结点、子结点

  # empty-and-divide
  Empty and divide: 清空与分堆（E&D）
  Empty one of two boxes, then share the other's stones between both, at least one each. Whoever cannot loses.:
    清空两个盒子中的一个，再把另一个的石子分到两个盒子里，每盒至少一颗。无法行动者输。
  divide {kept} into {first} + {kept - first}:
    把 {kept} 分成 {first} + {kept - first}
  Two odd boxes lose: 两盒都是奇数则必败
  The Grundy value counts the trailing ones of (a - 1) | (b - 1):
    SG 值是 (a - 1) | (b - 1) 末尾连续的 1 的个数
  Divide an even box into 1 and the rest: 把偶数的一盒分成 1 和其余

  # euclid
  Euclid's game: 欧几里得游戏
  Subtract a multiple of the smaller number from the larger, keeping it positive. Equal numbers lose.:
    从较大的数中减去较小数的若干倍，结果须为正数。面对两数相等的一方输。
  "{a} to {left}": "{a} 减到 {left}"
  "{b} to {left}": "{b} 减到 {left}"
  Nivasch's formula: Nivasch 公式

  # laskers-nim
  Lasker's Nim: Lasker 尼姆游戏
  Take any number of stones from a heap, or break a heap in two. Whoever takes the last stone wins.:
    从一堆中取走任意多颗石子，或把一堆分成两堆。取走最后一颗者胜。
  "{heap} to {left}": "{heap} 取到 {left}"
  "{heap} to {small} + {heap - small}": "{heap} 分成 {small} + {heap - small}"
  As in Nim, but 4k + 3 and 4k + 4 trade values:
    与尼姆游戏相同，只是 4k + 3 与 4k + 4 的 SG 值互换

  # moores-nim
  Moore's Nim: Moore 尼姆游戏（Nim-k）
  Take any number of stones from each of up to k heaps. Whoever takes the last stone wins.:
    选至多 k 堆，从每堆中各取走任意多颗石子。取走最后一颗者胜。
  "{', '.join(str(heaps[i]) + ' to ' + str(size) for i, size in zip(chosen, left))}":
    "{', '.join(str(heaps[i]) + ' 取到 ' + str(size) for i, size in zip(chosen, left))}"
  Every binary column sums to a multiple of k + 1: 二进制每一位之和都是 k + 1 的倍数则必败

  # nim-four-heaps
  Nim (1, 3, 5, 7): 尼姆游戏（1, 3, 5, 7）
  Take any number of matches from one of four rows. Whoever takes the last match wins.:
    从四行火柴的某一行中取走任意多根。取走最后一根者胜。
  A zero xor loses: 异或和为 0 则必败
  Each heap with the top bit of the xor gives one winning move: 含有异或和最高位的每一堆各给出一种制胜走法

  # nim-misere
  Misère Nim: 反尼姆游戏（Anti-Nim）
  Take any number of stones from one heap. Whoever takes the last stone loses.:
    从一堆中取走任意多颗石子。取走最后一颗者输。
  The rule flips when no heap is above 1: 每堆都不超过 1 颗时结论相反
  Play as in Nim, but leave an odd number of single stones: 按尼姆游戏走，但最后留下奇数堆单颗石子

  # nim-sorted
  Nim, heaps in any order: 尼姆游戏（不计各堆顺序）
  Take any number of stones from one heap; the last stone wins. Positions with the same heaps count as one.:
    从一堆中取走任意多颗石子，取走最后一颗者胜。只有顺序不同的局面算作同一个。
  The Grundy value is the xor of the heaps: SG 值是各堆的异或和

  # nim-three-heaps
  Nim (1, 1, 2): 尼姆游戏（1, 1, 2）
  Take any number of stones from one of three small heaps. Whoever takes the last stone wins.:
    从三小堆中的一堆取走任意多颗石子。取走最后一颗者胜。

  # nim-two-heaps
  Nim with two heaps: 两堆的尼姆游戏
  Take any number of stones from one of two heaps. Whoever takes the last stone wins.:
    从两堆中的一堆取走任意多颗石子。取走最后一颗者胜。
  take {take} from a: 从 a 取 {take}
  take {take} from b: 从 b 取 {take}
  Equal heaps lose: 两堆相等则必败
  Mirror the opponent: 模仿对手

  # nim
  Nim: 尼姆游戏
  Take any number of stones from one heap. Whoever takes the last stone wins.:
    从一堆中取走任意多颗石子。取走最后一颗者胜。
  heap {i + 1} to {left}: 第 {i + 1} 堆取到 {left}
  Shrink a heap to its xor with the total: 把一堆取到它与异或和的异或

  # northcott
  Northcott's game: Northcott 游戏
  Slide one of your checkers along its row, either way, but not onto or past the other's. Whoever cannot loses.:
    把自己的一枚棋子沿所在行左右移动，不能压住或越过对方的棋子。无法移动者输。
  row {r + 1} to {c + 1}: 第 {r + 1} 行走到 {c + 1}
  It is Nim on the gaps: 把间距看作石子堆，就是尼姆游戏
  Retreating never earns a draw: 后退换不来平局

  # staircase-nim
  Staircase Nim: 阶梯尼姆游戏
  Move any number of stones down one step; those that leave step 1 are gone. The last move wins.:
    把任意多颗石子移到下一级台阶，从第 1 级移下的石子不再使用。走最后一步者胜。
  "{k} off step 1": 从第 1 级移走 {k}
  "{k} down from step {i + 1}": 从第 {i + 1} 级下移 {k}
  It is Nim on the odd steps: 只看奇数级台阶，就是尼姆游戏

  # sum
  Bash + Kayles: 巴什博弈 + Kayles 游戏
  Move in either of two games, a heap of 4 from which 1 or 2 are taken and a row of 3 pins. The last move wins.:
    每次任选一个游戏走一步：一堆 4 颗石子，每次取 1 或 2 颗；以及一排 3 个木瓶。走最后一步者胜。
  The value of a sum is the xor of its parts: 游戏之和的 SG 值是各子游戏的异或和

  # wythoff
  Wythoff's game: 威佐夫博弈
  Take any number of stones from one of two heaps, or the same number from both. The last stone wins.:
    从两堆中的一堆取走任意多颗石子，或从两堆中取走同样多颗。取走最后一颗者胜。
  take {k} from a: 从 a 取 {k}
  take {k} from b: 从 b 取 {k}
  take {k} from both: 两堆各取 {k}
  The smaller heap is the gap times the golden ratio: 较小的一堆等于两堆之差乘黄金比再下取整则必败

  # bash-misere
  Misère Bash game: 反巴什博弈
  Take 1 to m stones from a heap of n. Whoever takes the last stone loses.:
    一堆 n 颗石子，每次取 1 到 m 颗。取走最后一颗者输。
  One more than a multiple of m + 1 loses: 除以 m + 1 余 1 则必败
  Leave one more than a multiple of m + 1: 使剩下的石子数除以 m + 1 余 1

  # bash
  Bash game: 巴什博弈
  Take 1 to m stones from a heap of n. Whoever takes the last stone wins.:
    一堆 n 颗石子，每次取 1 到 m 颗。取走最后一颗者胜。
  take {take}: 取 {take}
  Multiples of m + 1 lose: m + 1 的倍数必败
  The Grundy value is the remainder: SG 值就是余数
  Leave a multiple of m + 1: 留下 m + 1 的倍数

  # divisor-game
  Divisor game: 除数博弈
  Subtract from the number one of its divisors, other than itself. Whoever is left with 1 loses.:
    从当前的数中减去它的一个真因数。面对 1 的一方输。
  subtract {d}: 减 {d}
  Odd numbers lose: 奇数必败
  The Grundy value counts the factors 2: SG 值是因子 2 的个数
  Subtract 1: 减去 1

  # fibonacci-nim
  Fibonacci Nim: 斐波那契博弈
  First take some stones but not all, then at most twice what was just taken. The last stone wins.:
    第一次可取任意多颗石子，但不能取完；此后每次至多取上一次的两倍。取走最后一颗者胜。
  A Fibonacci heap loses at the start: 初始石子数是斐波那契数则必败
  You win if you may take the smallest Zeckendorf term: 能取走齐肯多夫表示中的最小项则必胜
  "{stones} (max {most})": "{stones}（至多 {most}）"
  Each number leads to what is left of it without its largest Zeckendorf term.:
    每个数指向它去掉齐肯多夫表示中最大项之后的数。

  # half-at-most
  Half at most: 至多取一半
  Take at least one stone and at most half of the heap. Whoever is left with one stone loses.:
    每次至少取一颗石子，至多取这一堆的一半。面对一颗石子的一方输。
  One less than a power of two loses: 2 的幂减 1 必败
  The Grundy value is half the odd part of stones + 1: SG 值是 stones + 1 的最大奇因数的一半
  Leave one less than a power of two: 留下 2 的幂减 1

  # one-or-a-prime
  One or a prime: 取 1 或质数
  Take one stone or a prime number of stones from a heap. Whoever takes the last stone wins.:
    每次从一堆中取走 1 颗或质数颗石子。取走最后一颗者胜。
  The Grundy value is the remainder by 4: SG 值是除以 4 的余数
  Leave a multiple of 4: 留下 4 的倍数

  # powers-of-two
  Powers of two: 取 2 的幂
  Take 1, 2, 4, 8 or any other power of two from a heap. Whoever takes the last stone wins.:
    每次从一堆中取走 1、2、4、8 等 2 的幂颗石子。取走最后一颗者胜。
  take {2 ** k}: 取 {2 ** k}
  The Grundy value is the remainder by 3: SG 值是除以 3 的余数
  Leave a multiple of 3: 留下 3 的倍数

  # subtract-a-square
  Subtract a square: 取平方数
  Take 1, 4, 9, 16 or any other square number of stones. Whoever takes the last stone wins.:
    每次取走 1、4、9、16 等完全平方数颗石子。取走最后一颗者胜。
  take {k * k}: 取 {k * k}

  # subtraction
  Subtraction game: 减法游戏
  Take from one heap any number of stones that is in the list `takes`. Whoever cannot move loses.:
    每次从一堆中取走若干颗石子，颗数须在列表 `takes` 中。无法行动者输。
  Taking 1, 3 or 4 has period 7: 取 1、3 或 4 颗时周期为 7

  # thirty-one
  Thirty-one: 三十一点
  Four cards each of 1 to 6 lie face up. Turn one down and add it to the total; whoever must pass 31 loses.:
    1 到 6 的牌各四张，正面朝上。每次翻过一张并计入总和；只能使总和超过 31 的一方输。
  play {card}: 出 {card}
  Opening with 1, 2 or 5 wins the game to 31: 目标为 31 时，先出 1、2 或 5 必胜

  # dots-and-boxes-margin
  Dots and boxes, by its margin: 点格棋（计分差）
  Draw a line between two dots. Closing a box scores it and you move again. Each plays for the most boxes.:
    在相邻两点间连一条线。围成一格即得到该格，并再走一步。双方都力求得到最多的格子。
  Two boxes are shared: 两格时各得一格
  The first player wins 2 x 2 by three to one: 2 x 2 先手以三比一获胜
  Every box goes to someone: 每个格子都有归属

  # either-end
  Take from either end: 两端取数
  Take the first or the last number of the row, and score it. Each plays for the most points.:
    取走一行数的第一个或最后一个，计入自己的得分。双方都力求得分最高。
  left: 取左端
  right: 取右端
  The sample: 样例
  In an even row you can take all the odd places, or all the even:
    个数为偶数时，可以取走全部奇数位或全部偶数位

  # grid-path
  A path on a grid: 网格路径博弈
  Move the token right or down. You gain a point for moving it onto a +, and lose one for a -.:
    把棋子向右或向下移动一格。移到 + 上得一分，移到 - 上扣一分。
  "{'right' if y == row else 'down'}": "{'向右' if y == row else '向下'}"
  The first sample: 样例一
  The second sample: 样例二
  The margin is as odd or even as the number of steps left: 分差与剩余步数的奇偶性相同

  # growing-limit
  Stones with a growing limit: 石子游戏 II
  Take the first 1 to 2m piles and score their stones. Then m, which starts at 1, becomes at least the number taken.:
    取走最前面的 1 到 2m 堆，石子数计入得分。m 起初为 1，此后变为 m 与所取堆数中的较大者。
  take {x}: 取 {x} 堆
  Whoever can take all that is left does: 能取完剩下的石子就全部取走

  # kalah
  Kalah: 播棋（Kalah）
  Sow the seeds of one of your pits, one by one and into your own store too. End in the store to move again, or in an empty pit of yours to capture that seed and those opposite. When one side is empty, each keeps what is on their own.:
    取出自己一个坑里的种子，逐坑播下，也播入自己的仓。最后一颗落在仓里可再走一步；落在自己的空坑里，则收走它和对面坑里的种子。一方的坑全空时，各自收走己方剩下的种子。
  pit {pit + 1}: 第 {pit + 1} 坑
  Published results for up to three pits and six seeds: 至多三个坑、六颗种子时与已发表的结果一致
  The mover's pits, the mover's store, and the opponent's pits, in the order of sowing.:
    按播种顺序：己方的坑、己方的仓、对方的坑。

  # minimax
  A minimax tree: 极小极大树
  MAX picks a branch, and then MIN picks a leaf of it. MAX wants the number high, and MIN wants it low.:
    MAX 先选一个分支，MIN 再选其中一个叶子。MAX 希望数尽量大，MIN 希望数尽量小。
  The value is 3: 值为 3

  # expectimax
  An expectimax tree: 期望最大化树
  MAX picks a branch, and then a leaf of it is drawn at random. MAX wants the mean high.:
    MAX 先选一个分支，再从中随机抽取一个叶子。MAX 希望期望值尽量大。
  The value is 8: 值为 8

  # centipede
  The centipede: 蜈蚣博弈
  Take the larger pile and leave the other the smaller, or pass and let both piles double. Each wants the most for themselves.:
    拿走较大的一堆，把较小的留给对方；或者不拿，让两堆都翻倍。各方都只求自己所得最多。
  take: 拿走
  pass: 不拿
  Whoever is to move takes at once: 轮到谁，谁就立即拿走

  # reachability
  A reachability game: 可达性博弈
  Whoever owns the node with the token moves it along an arrow. Eve wants it to reach a target, and Adam wants it never to.:
    棋子在谁的结点上，就由谁沿箭头移动它。夏娃希望它到达目标，亚当希望它永远到不了。
  Adam wins just from the three nodes that he can keep the token in: 亚当恰在他能困住棋子的三个结点必胜

  # cutting
  Cutting game: 剪纸游戏
  Cut a sheet of squared paper along a line; whoever cuts out a single square wins. A strip one square wide hands over the win, so such cuts are left out.:
    沿格线剪开一张方格纸，先剪出单独一格者胜。剪出宽为一格的纸条等于把胜利让给对手，所以不考虑这种剪法。
  "{x}x{y} after column {i}": "{x}x{y} 在第 {i} 列后剪"
  "{x}x{y} after row {j}": "{x}x{y} 在第 {j} 行后剪"
  An even side of 4 or more wins, by a cut in half: 有一边是不小于 4 的偶数时，对半剪即可获胜
  A narrow sheet is Dawson's chess: 窄纸片相当于 Dawson 棋

  # dawsons-chess
  Dawson's chess: Dawson 棋
  Mark a free cell of a strip, which also uses up the cells on both sides of it. The last move wins.:
    在纸带上选一个可用的格子，它和两侧的格子从此都不可用。走最后一步者胜。
  cell {i + 1} of {cells}: "{cells} 格中的第 {i + 1} 格"

  # dawsons-kayles
  Dawson's Kayles: Dawson Kayles 游戏
  Knock down exactly two neighbouring pins of a row. Whoever cannot loses.:
    每次击倒一排中恰好两个相邻的木瓶。无法行动者输。
  "{pins} to {left} + {pins - 2 - left}":
    "{pins} 变为 {left} + {pins - 2 - left}"

  # grundys-game
  Grundy's game: Grundy 游戏
  Break one heap into two heaps of different sizes. Whoever cannot loses.:
    把一堆分成大小不同的两堆。无法再分者输。

  # kayles-misere
  Misère Kayles: 反 Kayles 游戏
  Knock down one pin or two neighbouring pins of a row. Whoever knocks down the last pin loses.:
    每次击倒一排中的一个木瓶，或两个相邻的木瓶。击倒最后一个者输。
  The published losing rows up to 20: 20 以内的必败态与已发表的一致

  # kayles
  Kayles: Kayles 游戏
  Knock down one pin or two neighbouring pins of a row. Whoever knocks down the last pin wins.:
    每次击倒一排中的一个木瓶，或两个相邻的木瓶。击倒最后一个者胜。
  "{pins} to {left} + {pins - hit - left}":
    "{pins} 变为 {left} + {pins - hit - left}"
  Any single row wins, by a hit in the middle: 单独一排必胜，击倒正中间即可

  # octal-game
  Octal game: 八进制游戏
  Digit k of the code lets you take k beans and leave no heap (1), one heap (2) or two (4). The last move wins.:
    编码的第 k 位规定，取走 k 颗之后可以不剩（1）、剩一堆（2）或剩两堆（4）。走最后一步者胜。
  "{heap} to {left} + {right}": "{heap} 变为 {left} + {right}"
  The published values, for two codes: 两种编码与已发表的值一致

  # treblecross
  Treblecross: 一维三连棋（Treblecross）
  Both players write X in a strip, and three in a row wins. An X within two cells of another hands over the win, so each X uses up those cells, and whoever has no safe cell loses.:
    双方都在一条纸带上画 X，连成三个者胜。在已有的 X 两格以内落子等于把胜利让给对手，所以这些格子都不可用，没有安全格子的一方输。

  # blue-red-hackenbush
  Blue-Red Hackenbush: 红蓝删边游戏（Hackenbush）
  Erase an edge of your own colour, and with it all that is no longer joined to the ground, vertex 0.:
    删去一条自己颜色的边，不再与地面（0 号点）连通的部分也随之删去。
  erase {cut[0]}-{cut[1]}: 删 {cut[0]}-{cut[1]}
  Every picture is a number: 每个图的值都是数
  In a stalk, each edge from the first change on is worth half the last:
    一条链从第一次变色起，每条边的值是前一条的一半
  The edges of a stalk that come before its first change of colour.: 链上第一次变色之前的边数。

  # clobber-values
  Clobber, by its values: Clobber 的值
  Move one of your stones onto a neighbouring stone of the opponent. Every value is smaller than any number above 0.:
    把自己的一颗棋子移到相邻的对方棋子上。每个局面的值都小于任何正数。
  A run of n stones against one is n - 1 ups, with a star if n is odd:
    连续 n 子对一子的值是 n - 1 个 ↑，n 为奇数时再加星
  Every value is infinitesimal: 每个值都是无穷小

  # col
  Col on a row: 单行 Col 染色游戏
  Colour an empty cell with your own colour. No two neighbours may have the same colour.:
    把一个空格染成自己的颜色。相邻两格不能同色。
  cell {i + 1}: 第 {i + 1} 格
  Every value is a number, or a number and star: 每个值都是数，或数加星

  # cutcake
  Cutcake: 切蛋糕（Cutcake）
  Cut one piece of the cake in two, along its lines. Left cuts from top to bottom, and Right from side to side.:
    沿格线把一块蛋糕切成两块。左方竖着切，右方横着切。
  cut after column {k}: 在第 {k} 列后切
  cut after row {k}: 在第 {k} 行后切
  Halve both sides until one is 1, and count the cuts left: 两边同时减半直到一边为 1，再数还能切几刀

  # domineering-values
  Domineering, by its values: 横竖骨牌的值
  Left lays upright dominoes and Right flat ones. A value says what a board is worth beside any others.:
    左方竖着放骨牌，右方横着放。值表示一个棋盘与其他棋盘并列时的分量。
  Published values for two rows: 两行时与已发表的值一致
  An empty square is its own negative: 空的正方形棋盘等于自己的相反数

  # partisan-subtraction
  Partisan subtraction: 不平等减法游戏
  Each player takes a number of stones from a list of their own. Whoever cannot loses.:
    双方各有一个列表，每次取走的石子数须在自己的列表中。无法行动者输。
  With 1 or 2 against 1 or 3, Left wins from four stones on:
    取 1 或 2 对取 1 或 3 时，从四颗起左方必胜

  # ski-jumps
  Ski Jumps: 跳台滑雪（Ski Jumps）
  Left skis any way east and Right any way west, even off the board. A skier may also jump south over an opponent, who can then jump no more, and is a small letter or a ring.:
    左方向东、右方向西滑行任意格，可以滑出棋盘。也可以向南跳过一名对手，被跳过者从此不能再跳，用小写字母或圆环表示。
  row {r + 1} by {abs(to - c)}: 第 {r + 1} 行滑 {abs(to - c)} 格
  row {r + 1} jumps: 第 {r + 1} 行起跳
  Published values: 与已发表的值一致

  # snort
  Snort on a row: 单行 Snort 染色游戏
  Colour an empty cell with your own colour. No two neighbours may have different colours.:
    把一个空格染成自己的颜色。相邻两格不能异色。
  Published values of empty rows: 空行与已发表的值一致

  # toads-and-frogs-values
  Toads and Frogs, by its values: 蟾蜍与青蛙的值
  Toads go right and frogs go left, by a step or by a hop over one opponent. Toads are Left.:
    蟾蜍向右、青蛙向左，每次走一格，或跳过对方的一只。蟾蜍是左方。
