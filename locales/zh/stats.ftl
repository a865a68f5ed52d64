tally-events = <b>{ $count }</b> 个事件
tally-attempts = <b>{ $count }</b> 次尝试
tally-backtracks = <b>{ $count }</b> 次回溯
tally-solutions = <b>{ $count }</b> 个解
tally-lookups = <b>{ $count }</b> 次查表
tally-revisions = <b>{ $count }</b> 次修正
tally-cuts = <b>{ $count }</b> 次剪枝
tally-moves = <b>{ $count }</b> 次移动
tally-generations = <b>{ $count }</b> 代
tally-restarts = <b>{ $count }</b> 次重启
tally-pruned = <b>{ $count }</b> 格被剪去
tally-handled = <b>{ $count }</b> 次放置或移动
stat-pairs = <b>{ $count }</b> 对冲突
stat-position = <b>{ $position }</b> 个事件
stat-position-of = <b>{ $position }</b> / { $end } 个事件
stat-solutions = <b>{ $found } / { $total }</b> 个解{ stat-source }
stat-claimed = <b>{ $found }</b> 个声称的解；实为 { $total } 个{ stat-source }
stat-source =
    { $published ->
        [yes] （文献值）
       *[no] {""}
    }
stat-boards = <b>{ $checked }</b> / { $all } 个棋盘
stat-boards-at-most = <b>{ $checked }</b> / 至多 { $all } 个棋盘
stat-brute-force = <b>{ $all }</b> 个棋盘（暴力枚举）
