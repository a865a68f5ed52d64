lab-hint-line = 是哪一行？
lab-hint-edit = 显示改法
lab-hint-starting = 正在寻找可行的改法……
lab-hint-trying = 正在寻找可行的改法：已试 { $count } 种
lab-hint-stop = 停止寻找
lab-hint-apply = 应用并运行
lab-hint-applied = 已应用这处修改。
lab-hint-undo = 撤销修改
lab-hint-removed = 删除
lab-hint-added = 添加

lab-fix-line = 需要修改的是第 { $line } 行代码。
lab-fix-missing = 第 { $line } 行代码旁边少了些东西。
lab-fix-another = 第 { $line } 行代码也需要修改。
lab-fix-traced =
    运行过程指向第 { $line } 行代码：{ $reason ->
        [syntax] 程序在那里无法解析
        [name] 那里用到了一个没有值的名字
        [call] 那里传给函数的参数与它需要的不符
        [empty] 那里的代码块是空的
        [tries] 搜索在那里结束，却没有尝试任何格子
        [untested] 那里没有经过检查就放下了皇后
        [base] 搜索从那里开始，却没有判断棋盘是否已摆满
        [unread] 在它之后，“{ $name }”从未被用到
        [copy] 解是在那里保存的
        [result] 调用的结果在那里被丢弃了
        [undo] 在它之后应当收回皇后
        [return] “{ $name }”在那里结束，却没有给出结果
        [start] 在它之前，“{ $name }”需要一个值
        [unstarted] 函数在那里结束，却没有调用“{ $name }”
        [deeper] 那里的循环从不继续放下一个皇后
        [idle] 那里的循环算出了一些值，却没有使用它们
        [unfilled] 那里从未向“{ $name }”添加任何内容
        [unused] 那里的函数从未用到“{ $name }”
        [strict] 那里的检查拒绝了一个安全的格子
       *[test] 那里的检查放过了一个受攻击的皇后
    }。
lab-fix-unknown = 我们不知道该修改哪一行。
lab-fix-none-works =
    { $count ->
        [0] 我们没有找到可以尝试的小改动。
       *[other] 我们试了 { $count } 种小改动，都没能让程序变得正确。
    }
lab-fix-out-of-time = 我们用 { $seconds } 秒试了 { $count } 种改法后停了下来，没有找到可行的。
lab-fix-too-long = 我们只在不超过 { $most } 个字符的程序中寻找出错的行。
lab-fix-proved =
    我们运行了修改后的程序：在规模 { $sizes } 这 { $count } 种情况下，它都找到了{ $goal ->
        [one] 一个解
        [unique] 不计旋转和镜像的全部解
        [some] 所要求的解
       *[all] 全部解
    }。
lab-fix-more-remains = 这样程序就能解析了，但还不正确：仍有别的问题。
lab-fix-why-undo = 这样，试过的一步就会被收回。
lab-fix-why-base = 这样，搜索就知道棋盘何时摆满了。
lab-fix-why-copy = 搜索继续进行时，副本保持不变。
lab-fix-why-lines = 这样，网格的每一行都有自己的列表。

lab-edit-replace = 在第 { $line } 行，把“{ $old }”改为“{ $new }”。
lab-edit-add-after = 在第 { $line } 行之后加上“{ $new }”。
lab-edit-add-before = 在第 { $line } 行之前加上“{ $new }”。
lab-edit-add-around = 在第 { $line } 行之前加上“{ $before }”，之后加上“{ $after }”。
lab-edit-add-scan = 在第 { $line } 行之后，为另一条斜线加上同样的循环：“{ $new }”。
lab-edit-add-mark = 在第 { $line } 行的“{ $old }”后面加上“{ $new }”。
lab-edit-delete = 删除第 { $line } 行的“{ $old }”。
lab-edit-indent = 修改第 { $line } 行的缩进。
lab-edit-move =
    把第 { $line } 行{ $way ->
        [out] 移出从第 { $other } 行开始的代码块，让它在该块之后运行
        [end] 移到从第 { $other } 行开始的代码块的末尾
        [start] 移到从第 { $other } 行开始的代码块的开头
        [before] 移到第 { $other } 行之前运行
       *[after] 移到第 { $other } 行之后运行
    }。

lab-costs-title = 每个规模下的开销
lab-costs-placements = 你的程序放置的皇后
lab-costs-moves = 你的程序移动的皇后
lab-costs-backtracking = 回溯法放置的皇后
lab-costs-forward = 前向检验放置的皇后
lab-costs-calls = “{ $name }”的调用次数
lab-costs-uncounted = 未统计
lab-costs-like =
    { $method ->
        [backtracking] 它放置的皇后和我们的回溯法一样多。
        [forward-checking] 它放置的皇后和我们的前向检验一样多。
        [brute-force] 它的走法像暴力枚举：先摆出每个棋盘，然后才检查。
        [permutations] 它的走法像我们的排列搜索：只检查摆满的棋盘。
        [places-first] 它的走法像回溯法，但每个皇后都是先放下再检查。
        [repair] 它的走法像局部搜索：借助随机选择来修复摆满的棋盘。
       *[none] 它的计数和我们用来比较的方法都不相同。
    }
lab-costs-next =
    { $method ->
        [backtracking] 下一步，试着在放皇后之前先检查格子，一旦没有安全的格子就回退。
        [ac3] 下一步，试着把会让另一行或另一列无处可放的格子也划掉。
        [min-conflicts] 下一步，试试 1,000 个皇后的棋盘，每次都把一个受攻击的皇后移到受攻击最少的格子。
       *[forward-checking] 下一步，试着划掉每个皇后攻击的格子，一旦某一行或某一列没有格子可用就回退。
    }
lab-costs-watch =
    { $method ->
        [backtracking] 观看回溯法
        [ac3] 观看弧相容
        [min-conflicts] 观看最小冲突法
       *[forward-checking] 观看前向检验
    }
lab-costs-close = 关闭
