predict-retreat =
    { $local ->
        [yes] 无法改进
       *[no] 回溯
    }
predict-continue = 继续
predict-show-me = 看答案
predict-score = <b>{ $score } / { $asked }</b> 得分
predict-best = <b>{ $count }</b> 对冲突（最优棋盘）
predict-your-turn = <b>轮到你了。</b>{ $task }
ask-next-queen = 选出下一个皇后落在哪一格，或按“回溯”。
ask-best-move = 选出最优走法的目标格，或按“无法改进”。
ask-best-row = 搜索选中了{ $square }的皇后。选出它在所在{ column }中的去处；它也可能不动。
ask-prune = 标出{ $square }的皇后从{ $column }剪去的{ row }，已排除的不算。然后按“检查”。
predict-right =
    { $tied ->
        [yes] <b>正确</b>：并列最优。{ $event }{ $next }
       *[no] <b>正确。</b>{ $event }{ $next }
    }
predict-went-on = { $event }{ $next }
predict-next = 下一步呢？
predict-next-queen = { $square }的皇后会移到哪里？
predict-over =
    { $asked ->
        [0] 练习到此结束。
       *[other] 练习到此结束，{ $asked } 题中答对 { $score } 题。
    }
predict-wrong = <b>不太对。</b>{ $why }
key-right = 正确走法
key-wrong = 你的猜测
key-guess = 你的答案
key-best = 最优走法之一
key-marked = 已标记
key-cut = 刚被剪去
predict-backtracks =
    { $lifts ->
       *[yes] { $why }，所以要先移走{ $square }的皇后。
        [no] { $why }，所以搜索从{ $square }的皇后回溯。
    }
predict-no-row =
    { $safe ->
       *[yes] { $column }没有安全的{ row }
        [no] { $column }没有空闲的{ row }
    }
predict-all-tried =
    { $safe ->
       *[yes] { $column }所有安全的{ row }都已试过
        [no] { $column }所有空闲的{ row }都已试过
    }
predict-all-left-tried = 弧相容在{ $column }留下的{ row }都已试过
predict-unsupported-last = 弧相容已排除该格，{ $column }也没有可试的{ row }了
predict-wipeout = { $column }已没有可选的{ row }
predict-all-cut = { $column }剩下的{ row }都无法优于最优棋盘（{ pairs }）
predict-no-room =
    { $full ->
        [yes] 棋盘已摆满
       *[no] 某{ counted-column }已没有可选的{ row }
    }
predict-places = { $why }下一个皇后放在{ $square }。
predict-rows-left =
    { $safe ->
       *[yes] { $column }还有安全的{ row }。
        [no] { $column }还有未试过的{ row }。
    }
predict-other-column =
    { $fewest ->
        [yes] 搜索正在填{ $column }，因为它剩下的{ row }最少。
       *[no] 搜索按顺序填每{ counted-column }，现在轮到{ $column }。
    }
predict-attacked = 该格与{ $attacker }的皇后在{ a-line }上。
predict-attacked-as-tested = 搜索是在{ $column }检查这一{ counted-row }的，在那里它受到{ $attacker }的皇后攻击。
predict-pushed = 搜索正在填{ $column }，但列表从未弹出，新皇后总排在上一个之后。
predict-unsupported = 没有皇后攻击该格，但弧相容排除了它。
predict-blocked = 该格已禁用。
predict-cut = 该格会产生 { pairs }，之后至少还有 { $bound } 对；而最优棋盘是 { $best } 对。
predict-earlier-row =
    { $safe ->
       *[yes] { $column }有更靠前的安全{ row }，会先被尝试。
        [no] { $column }有更靠前的{ row }，会先被尝试。
    }
predict-passed =
    { $tried ->
        [yes] { $column }的这一{ counted-row }已经试过了。
       *[no] { $column }的这一{ counted-row }已被排除。
    }
predict-dearer = 这样走会剩下 { pairs }。走到{ $square }只剩 { $best } 对。
predict-more-attacked = 有 { $attacks } 个皇后攻击该格，而{ $square }只有 { $best } 个。
predict-not-stuck = 搜索还能走：走到{ $square }，剩下 { pairs }。
quiz-start = 测验
quiz-start-with = 开始 { $count } 道题的测验
quiz-end = 结束测验，放弃其余题目
quiz-leave = 退出
quiz-another = 再测一次
quiz-copy = 复制成绩
quiz-check = 检查
quiz-next =
    { $last ->
        [yes] 回顾
       *[no] 下一题
    }
quiz-title =
    { $method }{ $level ->
        [yes] ，允许侧向移动
       *[no] {""}
    }，{ $size }×{ $size }，种子 { $seed }。
quiz-short = { $title }要求 { $wanted } 道题，但这次运行只能出 { $count } 道。
quiz-preparing = <b>正在准备</b>题目…
quiz-question = <b>第 { $number } 题，共 { $count } 题。</b>{ $task }
quiz-after-placing = 刚在{ $square }放置了皇后。{ $task }
quiz-after-backtrack = 搜索刚从{ $square }回溯。{ $task }
quiz-marked = 已标记：{ $squares }。全部标好后按“检查”。
quiz-rows = { $column }的{ $rows }
quiz-unanswered = <b>未作答。</b>{ $event }
quiz-finished =
    { $asked ->
        [0] <b>没有题目</b>：这次搜索一步也没有走。
       *[other] <b>完成：{ $asked } 题中答对 { $score } 题。</b>选择一道题可以回看，也可以复制成绩去提交。
    }
quiz-result = N 皇后测验：{ $asked } 题中答对 { $score } 题
quiz-line =
    { $verdict ->
        [right] { $number }. 正确：{ $answer }（位置 { $position }）
        [wrong] { $number }. 错误：{ $answer }（位置 { $position }）
       *[unanswered] { $number }. 未作答（位置 { $position }）
    }
