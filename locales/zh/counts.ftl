counts-up-to = 计数上限
counts-choice = 计数到 N = { $size }
counts-choice-slow = 计数到 N = { $size }（约 { $time }）
counts-next = 计算 N = { $size }
counts-resume = 继续
counts-progress = 正在计数
counts-counting = <b>正在计数</b> N = { $size }…
counts-counting-slowly = <b>正在计数</b> N = { $size }：还需约 { $time }。
counts-done = 已在你的浏览器中<b>完成计数</b>。N = { $size } 有 { solutions }，用时 { $time }。
counts-cancelled = <b>已停止</b>于 N = { $size }。从这里起，表中显示的是已发表的数值。
counts-failed = N = { $size } 时<b>计数失败</b>：{ $cause }
counts-differs = N = { $size } 时<b>此浏览器计数有误</b>。已发表的总数是 { $solutions }，其中独立解 { $distinct } 个。请换一个浏览器。
counts-return = 返回计数
counts-chart = 表中数据的对数刻度图。总数从 N = 5 时的 10 降到 N = 6 时的 4。
counts-line-solutions = 解
counts-line-distinct = 独立解
counts-line-attempts = 尝试
counts-title = 各规模的解数
counts-hint = 选择一个大小即可观看
counts-name = 计数结果
counts-caption-counted = 在本机算出。独立解不计旋转和镜像；尝试次数按回溯法统计。
counts-caption-published = 已发表的数值（OEIS），并非在本机算出。
counts-caption-estimate = 公式是 Simkin 的渐近估计。
counts-solutions = 解
counts-distinct = 独立解
counts-attempts = 尝试
counts-too-low = 偏低
counts-watch = 观看 { $size } 乘 { $size }
