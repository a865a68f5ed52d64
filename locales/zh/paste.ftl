paste-title = 导入棋盘
paste-hint = 粘贴你的程序的输出
paste-label = 粘贴棋盘
paste-example = 网格、[1, 3, 0, 2] 这样的列表、（行，列）坐标对或 FEN
paste-read = 读取棋盘
paste-was-read = 已读取棋盘。{ $notes }
paste-own-list = 列表已按棋盘自身的编号，读作每{ counted-column }对应的{ row }。
paste-transpose = 转置
paste-transposed = 行与列已互换。
paste-tally = 共 { $boards } 个棋盘：正确 { $right } 个，错误 { $wrong } 个，重复 { $repeated } 个，遗漏 { $missing } 个。
paste-tally-large = 共 { $boards } 个棋盘：正确 { $right } 个，错误 { $wrong } 个，重复 { $repeated } 个。遗漏的解只统计到 { $most }×{ $most }。
paste-tally-unfinished = { $count } 个未完成。
paste-tally-unread = { $count } 个无法读取。
paste-page =
    第 { $number } 个棋盘（文本第 { $line } 行）{ $verdict ->
        [right] 正确
        [wrong] 错误
        [unfinished] 未完成
       *[unread] 无法读取
    }。
paste-page-repeated = 第 { $number } 个棋盘（文本第 { $line } 行）与第 { $earlier } 个重复。
paste-page-missing = 文本中遗漏了这个解（第 { $number } 个，共 { $count } 个）。
paste-page-left = 当前显示的是另一个棋盘。
paste-previous = 上一个棋盘
paste-next = 下一个棋盘
paste-next-fault = 下一处错误
paste-next-missing = 下一个遗漏
