compare-side = { $method }：{ $sentence }
clock-of = 计时：{ $count } / { clock-total }
clock-so-far = 计时：{ clock-total }
clock-total =
    { $clock ->
        [events] { $total } 个事件
       *[queens] { $total } 次放置或移动
    }
costs-title = 求出第一个解的开销
costs-hint = 条越短开销越小，同一对数刻度
costs-key = “尝试”是试过的格子或走法，“检查”是与一个皇后的一次比较。局部搜索用 { $seeds } 个种子运行，全部工作量（含失败的运行）由成功的运行平摊。横线：该方法不统计此项。>：用了这么多工作量仍未找到解。
costs-name = 开销
costs-method = 方法
cost-handled = 放置或移动
cost-events = 事件
cost-attempts = 尝试
cost-backtracks = 回溯
cost-checks = 检查
costs-outcome = 结果
costs-cannot-take =
    { $option ->
        [size] 不支持这么大的棋盘
        [start] 不支持这个初始棋盘
       *[other] 不支持固定皇后或禁用格
    }
costs-running = 运行中…
costs-rate =
    { $spent ->
        [yes] { $runs } 个种子中解出 { $solved } 个；已达上限
       *[no] { $runs } 个种子中解出 { $solved } 个
    }
costs-spent = 已达上限
costs-solved = 已解出
costs-unsolvable = 已证明无解
