place-safe = <b>放置</b>皇后于{ $square }：没有皇后攻击此格。
place-and-mark = <b>放置</b>皇后于{ $square }，并标记它所在的{ row }和两条对角线。
place-lowest-bit = <b>放置</b>皇后于{ $square }：这是掩码 free 中尚未尝试的最低位。
place-from-domain = <b>放置</b>皇后于{ $square }：这是该{ column }剩余值中第一{ measure }未试过的{ row }。
place-at-cost = <b>放置</b>皇后于{ $square }：目前有 { pairs }。
place-unchecked = <b>放置</b>皇后于{ $square }，暂不检查。
place-row-free = <b>放置</b>皇后于{ $square }：同一{ counted-row }上没有其他皇后。
place-unpopped = 本应为{ $column }<b>放置</b>皇后，但列表从未弹出，它落在了{ $square }。
reject-attacked = <b>排除</b>{ $square }：它与{ $attacker }的皇后在{ a-line }上。
reject-marked = <b>排除</b>{ $square }：这一{ line }已被{ $attacker }的皇后标记。
reject-left-behind = <b>排除</b>{ $square }：程序的错误在那里留下了一个皇后。
reject-blocked = <b>排除</b>{ $square }：此格已禁用。
backtrack-solution = <b>回溯</b>：移走{ $square }的皇后，继续寻找下一个解。
backtrack-exhausted = <b>回溯</b>：移走{ $square }的皇后，因为它之后的所有可能都已试过。
backtrack-stays = 从{ $column }<b>回溯</b>，但由于程序有错，皇后仍留在{ $square }。
dead-end = <b>死路</b>：移走{ $square }的皇后，因为下一{ counted-column }没有安全的{ row }。
dead-end-wipeout = <b>死路</b>：移走{ $square }的皇后，因为它使某{ counted-column }没有可选的{ row }。
dead-end-bound = <b>死路</b>：移走{ $square }的皇后，因为它之后不会有更好的结果。
dead-end-next-board = <b>死路</b>：移走{ $square }的皇后，以生成下一个棋盘。
solution = <b>第 { $index } 个解</b>：每{ counted-column }都有一个皇后，且互不攻击。
last-solution = { solution }搜索到此结束。
false-solution = <b>第 { $index } 个“解”有误</b>：{ clash }。
board-fails = <b>第 { $board } 个棋盘不成立</b>：{ clash }。
prune = 从{ $column }<b>剪去</b>{ $rows }：受到{ $attacker }的皇后攻击。
revise-keeps = 对照{ $against }<b>修正</b>{ $column }：每{ counted-row }在那里都有支持。
revise-drops = 对照{ $against }<b>修正</b>{ $column }：删去{ $rows }，否则那里剩余的格子都会受攻击。
wipeout = <b>值域为空</b>：{ $column }已没有可选的{ row }，此路不通。
restore = <b>恢复</b>上一个皇后排除的 { $count } 个格子。
cut =
    <b>剪枝</b>{ $square }：会产生 { pairs }，之后至少还有 { $bound } 对；{ $best ->
        [0] 而解是 0 对
       *[other] 而当前最优是 { $best } 对
    }。
best-yet = <b>当前最优</b>：这个棋盘有 { pairs }。此后只接受更好的棋盘。
choose = <b>选择</b>{ $square }的皇后，它受到 { $conflicts } 个皇后攻击。统计每{ counted-row }受到的攻击数。
survey = <b>评估</b>每种走法。棋盘现有 { pairs }；有 { $ties } 种走法能达到最低的 { $best } 对。
propose-level = <b>试探</b>{ $square }：代价不变，因此接受。
propose-better = <b>试探</b>{ $square }：代价减少 { $change }，因此接受。
propose-worse = <b>试探</b>{ $square }：代价增加 { $change }；温度为 { $temperature } 时，接受概率为 { $percent }%。
propose-hopeless = <b>试探</b>{ $square }：代价增加 { $change }；温度为 { $temperature } 时，接受概率低于 0.1%。
refuse = <b>拒绝</b>这一步：随机结果是不接受，棋盘保持不变。
stay = <b>不动</b>：{ $column }没有更好的{ row }。仍有 { pairs }。
move = <b>移动</b>{ $column }的皇后，从{ $from }到{ $to }，还剩 { pairs }。
stuck = <b>陷入</b>局部极小值：有 { pairs }，任何一步都无法改进。
restart = 从随机棋盘<b>重新开始</b>，有 { pairs }。
select-parents = <b>选择</b>父代 A 和 B：个体 #{ $first }（适应度 { $a }）和个体 #{ $second }（适应度 { $b }）。
crossover = <b>交叉</b>：{ $segment }取自父代 A，其余取自 B。新个体的适应度为 { $fitness }。
mutate = <b>变异</b>：交换{ $first }和{ $second }的皇后所在的{ row }。适应度变为 { $fitness }。
born-solved =
    <b>尚未繁衍就已解出</b>：个体 #{ $member } 本身就是解。{ $small ->
        [yes] 试试更大的棋盘。
       *[no] 试试别的种子。
    }
generation = <b>第 { $number } 代</b>：最高适应度为 { $best }，平均为 { $mean }。
finished = <b>结束</b>：经过 { attempts }找到 { solutions }，再没有别的解了。
finished-without =
    <b>结束</b>：{ $plain ->
       *[yes] { $size }×{ $size } 的棋盘
        [no] 这个棋盘
    }无解。
finished-none = { finished-without }所有可能都已排除。
finished-best = { finished-without }最优的棋盘有 { pairs }。
finished-unpopped = <b>结束</b>：经过 { attempts }得到 { solutions }。它从不弹出皇后，所以可能漏解。
finished-claiming = <b>结束</b>：声称有 { solutions }，却从未检查对角线。
gave-up =
    { $stuck ->
        [yes] 经过 { attempts }后陷入局部极小值，<b>放弃</b>。
       *[no] 经过 { attempts }后<b>放弃</b>。
    }{ $hopeless ->
        [yes] 这个规模本就无解，但局部搜索无法判断。
       *[no] 换个种子也许能成功。
    }
pins-clash = <b>无解</b>：{ clash }，而且两个都是固定的。
pin-blocked = <b>无解</b>：固定在{ $square }的皇后位于禁用格上。
no-first-move = <b>无解</b>：要填的第一{ counted-column }没有空闲的{ row }。
seeking-end = <b>正在跳转</b>到结尾：现在位于 { $position }。
seeking-position = <b>正在跳转</b>到位置 { $goal }：现在位于 { $position }。
seeking-solution = <b>正在跳转</b>到第 { $goal } 个解：现在位于 { $position }。
seeking-backtrack = <b>正在跳转</b>到回溯处：现在位于 { $position }。
