# 把下面的规则改成你自己的游戏，
# 图会随输入实时更新。
name: 每次取 1 到 3 个

# 可以调整的参数。
params: {n: 10}

# 初始局面。
state: {stones: n}

# 表达式的写法与 Python 相同。
# 无法行动的一方输。
moves:
  - for: take in [1, 2, 3]
    if: take <= stones
    set: {stones: stones - take}
    label: 取 {take} 个
