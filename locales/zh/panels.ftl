state-title = 状态
state-stack = 列表与调用栈
state-arrays = 填色的项为 true
state-masks = 每{ counted-row }对应一位
state-domains = 每{ counted-column }可选的{ row }
state-bound = 以冲突对数计
state-local = 代价的变化
state-population = 每个个体的 #编号和适应度
state-empty = 空
state-touched =
    { $verb ->
       *[read] 读取 { $entries }
        [set] 标记 { $entries }
        [cleared] 清除 { $entries }
    }
state-seen-from = 从{ $column }看
state-board-full = 棋盘已摆满
state-queue = 队列
state-no-rows = 无
state-row-taken = 皇后
state-row-pruned = 刚被剪去
state-row-out = 已排除
state-cost = <b>{ $cost }</b> 当前代价
state-lower-bound = <b>{ $bound }</b> 下界
state-best = <b>{ $cost }</b> 当前最优
state-no-best = <b>暂无</b> 当前最优
state-best-board = 当前最优的棋盘
state-temperature = <b>{ $degrees }</b> 温度
state-members = { $count } 个棋盘及其适应度；下一代目前有 { $born } 个
state-try-size = 试试 { $size }×{ $size }
chart-cost = 每一步之后的代价
chart-fitness = 各代的最高和平均适应度
chart-key = 粗线：最高 · 细线：平均
chart-move = 第 { $count } 步
chart-proposal = 第 { $count } 次试探
chart-generation = 第 { $count } 代
