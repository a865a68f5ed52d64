family-complete = 系统搜索
family-local = 局部搜索
family-bug = 常见错误

method-backtracking = 回溯法
idea-backtracking = 每次填一{ counted-column }；如果下一{ counted-column }没有安全的{ row }，就撤回一个皇后。
pseudocode-backtracking =
    place({ $col }): @start
      若 { $col } { $past }: 记录一个解; 返回 @solution
      对 { $range } 中的每个 { $row }:
        若 受攻击({ $row }, { $col }): 跳过 @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack
    受攻击({ $row }, { $col }): 存在皇后 q，满足
      q.{ $row } == { $row } @row
      或 q.{ $row } { $minus } q.{ $col } == { $row } { $minus } { $col } @diagonal
      或 q.{ $row } { $plus } q.{ $col } == { $row } { $plus } { $col } @anti-diagonal

method-lookup-arrays = 标记数组
idea-lookup-arrays = 记下哪些{ row }和对角线已被占用，这样查三次数组就能判断任何一格。
pseudocode-lookup-arrays =
    place({ $col }): @start
      若 { $col } { $past }: 记录一个解; 返回 @solution
      对 { $range } 中的每个 { $row }:
        { $indices }
        若 { $rows }[{ $row }] | diag[d] | anti[a]: 跳过 @reject
        { $rows }[{ $row }] = diag[d] = anti[a] = true @place
        place({ $col } { $step } 1) @call
        { $rows }[{ $row }] = diag[d] = anti[a] = false @backtrack

method-bitmask = 位运算
idea-bitmask = 用三个掩码记录攻击范围，每过一{ counted-column }就移位，只尝试空闲的{ row }。
pseudocode-bitmask =
    place({ $rows }, diag, anti):
      若 { $rows } == 全集: 记录一个解; 返回 @solution
      free = 全集 & ~({ $rows } | diag | anti) @start +place
      当 free != 0 时:
        bit = free & -free
        place({ $rows } | bit, (diag | bit) << 1, @place
              (anti | bit) >> 1) @place call
        free = free ^ bit @backtrack

method-brute-force = 暴力枚举
idea-brute-force = 枚举每{ counted-column }各有一个皇后的所有棋盘，摆满之后才检查。
pseudocode-brute-force =
    place({ $col }): @start
      若 { $col } { $past }:
        若有两个皇后互相攻击: 返回 @clash
        记录一个解; 返回 @solution
      对 { $range } 中的每个 { $row }: @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-permutations = 全排列
idea-permutations = 枚举每{ counted-row }、每{ counted-column }各有一个皇后的所有棋盘，再检查对角线。
pseudocode-permutations =
    place({ $col }): @start
      若 { $col } { $past }:
        若有两个皇后在同一对角线上: 返回 @clash
        记录一个解; 返回 @solution
      对每个尚未使用的 { $row }: @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-forward-checking = 前向检验
idea-forward-checking = 划掉每个皇后攻击的格子；一旦某{ counted-column }没有可选的{ row }，立即回溯。
pseudocode-forward-checking =
    place():
      若全部填满: 记录一个解; 返回 @solution
      { $col } = 下一{ measure }空{ column } @start
      对 值域[{ $col }] 中的每个 { $row }:
        queens[{ $col }] = { $row } @place
        从其他值域中剪去它攻击的格子 @prune
        若没有值域为空: place() @wipeout later-call
        恢复剪去的值 @restore
        queens[{ $col }] = 空 @backtrack

method-ac3 = 弧相容（AC-3）
idea-ac3 = 删去所有会让另一{ counted-column }无处可放的{ row }，直到无可再删。
pseudocode-ac3 =
    place(队列):  # 起初包含所有弧 @start
      对从队列取出的每个 (x, y):
        删去 x 中在 y 里没有支持的{ row } @revise
        若 值域[x] 为空: 返回 @wipeout
        若有删除: 对每个空的 z ≠ y，(z, x) 入队 @+drop
      若全部填满: 记录一个解; 返回 @solution
      对下一{ counted-column }的 值域[{ $col }] 中的每个 { $row }:
        queens[{ $col }] = { $row } @place
        place(每个空的 z 对应的 (z, { $col })) @call
        恢复删去的值 @restore
        queens[{ $col }] = 空 @backtrack

method-branch-and-bound = 分支限界法
idea-branch-and-bound = 允许冲突但统计其数量，并剪去不可能优于当前最优棋盘的分支。
pseudocode-branch-and-bound =
    place({ $col }): @start
      若 { $col } { $past }:
        最优 = 代价 @best
        若 代价 == 0: 记录一个解 @solution
        返回
      对 { $range } 中的每个 { $row }: @reject
        估值 = 加入 ({ $row }, { $col }) 后的代价 + 下界
        若 估值 > 0 且 估值 >= 最优: 跳过 @cut
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-min-conflicts = 最小冲突法
idea-min-conflicts = 随机选一个受攻击的皇后，把它移到所在{ column }中受攻击最少的{ row }。
pseudocode-min-conflicts =
    在每{ counted-column }随机放一个皇后 @start
    重复:
      若没有皇后受攻击: 返回解 @solution
      { $col } = 随机一个受攻击的皇后所在的{ column } @choose
      把它移到冲突最少的{ row } @move
      尝试 10n 次后: 重新开始或放弃 @restart give-up

method-hill-climbing = 爬山法
idea-hill-climbing = 评估移动一个皇后的每种走法，选择使互相攻击的皇后对数最少的一种。
pseudocode-hill-climbing =
    在每{ counted-column }随机放一个皇后 @start
    重复:
      若 代价 == 0: 返回解 @solution
      最优 = 走一步之后的最低代价 @survey
      若 最优 < 代价，或持平且还可侧向移动:
        执行一种最优走法 @move
      否则: 陷入局部极小值 @stuck
        重新开始或放弃 @restart give-up

method-annealing = 模拟退火
idea-annealing = 随机尝试走法；温度越低，接受更差棋盘的概率越小。
pseudocode-annealing =
    在每{ counted-column }随机放一个皇后 @start
    重复:
      若 代价 == 0: 返回解 @solution
      随机选一种走法; delta = 代价的变化 @propose
      以概率 min(1, exp(-delta / T)): 执行 @move
      否则: 棋盘保持不变 @refuse
      若尚未冻结: T = T * 降温系数 @+move +refuse
      若冻结已久: 重新开始或放弃 @restart give-up

method-genetic = 遗传算法
idea-genetic = 让一群棋盘不断繁衍；互不攻击的皇后对越多，越容易被选中。
pseudocode-genetic =
    种群 = 若干随机排列 @start
    最多重复 500 代:
      子代 = [适应度最高的个体]
      直到数量足够或出现解:
        a, b = 各取随机两个中的较优者 @select
        新个体 = a 的一段，其余取自 b @crossover
        按概率交换新个体的两{ counted-column } @mutate
      若子代中有解: 返回它 @solution
      种群 = 子代 @generation
    放弃 @give-up

method-genetic-textbook = 遗传算法（教材版）
idea-genetic-textbook = 让数字串不断繁衍，每{ counted-column }一位数字；适应度越高，越可能成为父代。
pseudocode-genetic-textbook =
    种群 = 若干随机数字串 @start
    最多重复 500 代:
      子代 = []
      直到数量足够或出现解:
        a, b = 按适应度比例抽取 @select
        新个体 = 随机切点前取自 a，其后取自 b @crossover
        按概率改变新个体的一位数字 @move
      若子代中有解: 返回它 @solution
      种群 = 子代 @generation
    放弃 @give-up

method-no-diagonal-check = 错误：漏查对角线
idea-no-diagonal-check = 故意留下的错误：只检查{ row }，忘了检查对角线。
pseudocode-no-diagonal-check =
    place({ $col }): @start
      若 { $col } { $past }: 记录一个解; 返回 @solution
      对 { $range } 中的每个 { $row }:
        若 { $row } 在 queens 中: 跳过 @reject bug
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-no-undo = 错误：没有撤销
idea-no-undo = 故意留下的错误：皇后被压入列表，却从不弹出。
pseudocode-no-undo =
    place({ $col }): @start
      若 { $col } { $past }: 记录一个解; 返回 @solution
      对 { $range } 中的每个 { $row }:
        若 受攻击({ $row }, { $col }): 跳过 @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        # 缺少 queens.pop() @backtrack bug
    受攻击({ $row }, { $col }): 存在皇后 q，满足
      q.{ $row } == { $row } @row
      或 q.{ $row } { $minus } q.{ $col } == { $row } { $minus } { $col } @diagonal
      或 q.{ $row } { $plus } q.{ $col } == { $row } { $plus } { $col } @anti-diagonal
