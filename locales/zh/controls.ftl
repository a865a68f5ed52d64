play = 播放
replay = 重播
pause = 暂停
cancel = 取消
reset = 重置
back = 后退
step = 单步
steps-queens = 只看皇后走动
steps-queens-help = 只在放置、移动或拿起皇后以及找到解时停下
dismiss = 关闭
fullscreen = 全屏
new-seed = 换个种子
choose-size = 选择大小
position = 位置
position-spoken =
    { $whole ->
       *[yes] 位置 { $position }，共 { $reach }
        [no] 位置 { $position }，已探索到 { $reach }
    }
speed-reading = { $speed }/秒
speed-spoken = 每秒 { $speed } 步
speed-max = 最快
speed-max-spoken = 全速
skip-more = 更多跳转
skip-previous =
    { $kind ->
       *[solution] 上一个解
        [dead-end] 上一条死路
        [backtrack] 上一次回溯
    }
skip-next =
    { $kind ->
       *[solution] 下一个解
        [dead-end] 下一条死路
        [backtrack] 下一次回溯
    }
settings = 设置
edit-pins = 手动编辑固定的皇后
remove-pins = 清除固定皇后和禁用格
option-algorithm = 算法
option-versus = 对比算法
option-size = 棋盘大小
option-speed = 速度
option-clock = 计时
option-clock-queens = 计时：放置或移动次数
option-clock-events = 计时：事件数
option-panels = 面板
option-panels-code = 代码
option-panels-state = 状态
option-panels-tree = 搜索树
option-panels-solutions = 解
option-start = 初始棋盘
start-random = 随机
option-stop = 求解目标
option-stop-all = 所有解
option-stop-first = 一个解
option-order = 顺序
option-order-in-order = 依次
option-order-fewest-first = 最少剩余值
option-seed = 随机种子
option-sideways = 侧向移动
option-restarts = 重启次数
option-temperature = 温度
option-cooling = 降温系数
option-population = 种群大小
option-mutation = 变异率
option-labels = 编号
option-labels-0 = 从 0 开始
option-labels-1 = 从 1 开始
option-labels-chess = 国际象棋记法
option-fill = 放置方向
option-fill-columns = 逐列
option-fill-rows = 逐行
option-theme = 主题
option-theme-auto = 自动
option-theme-light = 浅色
option-theme-dark = 深色
refused-too-large = “{ $method }”最大支持 { $most }×{ $most } 的棋盘。请选择更小的棋盘或其他方法。
refused-constraint =
    { $pins ->
        [yes] “{ $method }”无法保持皇后固定。
       *[no] “{ $method }”无法避开禁用格。
    }请先在“设置”中清除它们。
refused-start = 此方法要求初始棋盘的每{ counted-row }恰好用一次。请在“设置”中修改。
comma-unclear = { $typed } 可能是 { $whole }.{ $fraction }，也可能是 { $whole }{ $fraction }。请去掉逗号，或减少小数位数。
start-unclear = 请给出每{ counted-column }的皇后所在的{ row }，用空格分隔。{ $size } 个皇后时，范围是 { $first } 到 { $last }。
