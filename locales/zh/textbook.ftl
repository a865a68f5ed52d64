select-by-chance = <b>选择</b>父代 A 和 B：个体 #{ $first }（概率 { $a }%）和个体 #{ $second }（概率 { $b }%）。
mutate-digit = <b>变异</b>一位数字：{ $column }的皇后移到{ $to }。适应度变为 { $fitness }。
state-digits = 数字串（从 1 起）· 适应度 · 概率
state-member = #{ $number }: { $digits }・{ $fitness }・{ $chance }%
state-child = 新个体
textbook-population = 使用教材中的种群
advice-room-for-starts = start 有 { $count } 个棋盘，所以请用不小于它的数，或少给几个棋盘

with-fewest-first = { $method }（最少剩余值）
place-fewest =
    <b>放置</b>皇后于{ $square }：{ $ties ->
        [0] 这{ counted-column }的剩余值最少，只有 { $count } 个
       *[other] 剩余值最少（{ $count } 个）的{ column }中，它排在最前
    }。
option-versus-order = 右侧的顺序
option-versus-order-in-order = { option-order-in-order }
option-versus-order-fewest-first = { option-order-fewest-first }

race-fewest = 对比最少剩余值的效果
climbs-title = Russell 与 Norvig 的爬山法实验
climbs-run = 测试侧向移动
climbs-method = 在 8×8 棋盘上运行爬山法，不重启。随机棋盘 { $runs } 个，从种子 { $seed } 开始。
climbs-result =
    { $sideways ->
        [0] 不允许侧向移动
       *[other] 最多连续侧向移动 { $sideways } 次
    }：解出 { $percent }%，平均每次尝试移动 { $moves } 步。
