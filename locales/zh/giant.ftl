giant-size = { $size } 个皇后
giant-solve = 求解
giant-download = 下载 CSV
giant-progress = 进度
giant-zoom-in = 放大
giant-zoom-out = 缩小
giant-whole = 整个棋盘
giant-name = 棋盘。用方向键平移。{ $view }
giant-view-density = 颜色越浓，皇后越多。
giant-view-whole = 整个棋盘。
giant-view-part = 宽 { $span } 格，从第 { $row } 行第 { $column } 列起。
giant-placing = <b>正在放置</b> { giant-size }…
giant-saving = <b>正在写入</b> CSV 文件…
giant-cancelled = <b>已取消。</b>
giant-failed = <b>未解出。</b>{ $cause }
giant-file-failed = 无法生成文件：{ $cause }
giant-not-verified = <b>未通过验证</b>：独立的检查程序发现这个棋盘有错。
giant-solved =
    { $repairs ->
        [0] 仅靠贪心初始化就<b>已解出</b>，并通过了独立验证。
       *[other] <b>已解出</b>，并通过了独立验证。贪心初始化留下 { pairs }；可单步查看随后的 { $repairs } 次修复。
    }
giant-conflict = <b>冲突</b>：第 { $from } 行第 { $column } 列的皇后受到来自第 { $attacker } 列的攻击。
giant-move = 把它<b>移到</b>本列受攻击最少的第 { $to } 行，还剩 { pairs }。
giant-last-move = 把它移到第 { $to } 行后<b>已解出</b>。独立的检查程序验证了每个皇后。
giant-queens = <b>{ $count }</b> 个皇后
giant-repairs = <b>{ $made }</b> / { $all } 次修复
giant-time = <b>{ $time }</b> 求解并验证
