game-undo = 撤销
game-redo = 重做
game-clear = 清空
game-block = 禁用
game-block-help = 禁用格子，而不是放置皇后
game-hint = 提示
game-stop = 停止
game-finish = 让算法解完
game-return = 返回你的棋盘
game-repair = 从这里修复
game-repair-needs = 修复只在各自的{ column }内移动皇后，请先在每{ counted-column }放一个皇后。
game-queens = <b>{ $placed } / { $size }</b> 个皇后
game-begin =
    { $size ->
        [1] <b>放置</b>唯一的皇后。
       *[other] <b>放置</b> { $size } 个皇后，使它们互不攻击。这是可以做到的{ game-ways }。
    }
game-puzzle = <b>谜题</b>：带底座的皇后不能移动。再放 { $left } 个，使它们互不攻击。这是可以做到的{ game-ways }。
game-go-on = <b>目前不错。</b>还差 { $left } 个，这个棋盘可以完成{ game-ways }。
game-ways =
    { $ways ->
        [0] {""}
       *[other] ，共有 { $ways } 种摆法
    }
game-solved = <b>已解出</b>：{ $size } 个皇后，互不攻击。
game-attack =
    { $full ->
        [yes] <b>这不是解</b>：{ clash }。
       *[no] <b>冲突</b>：{ clash }。
    }
game-looking = <b>仍在寻找</b>完成这个棋盘的方法…
game-stopped = <b>已停止</b>寻找。尚不知道这个棋盘能否完成。
game-unsolvable = 这个棋盘<b>无解</b>。
game-dead-end =
    <b>死路</b>：这个棋盘无法完成。{ $blocks ->
        [yes] 请撤回一个皇后，或解禁一个格子。
       *[no] 请撤回一个皇后。
    }
game-square-blocked = 该格已禁用。打开“禁用”后再选一次即可解禁。
game-given-stays = 这个皇后是谜题给定的，不能移动。
hint-place = <b>提示</b>：在{ $square }放一个皇后可以得到解。
hint-lift = <b>提示</b>：撤回{ $square }的皇后。
hint-hopeless = 无论你的皇后放在哪里，这个棋盘都<b>无解</b>。
puzzles-title = 谜题
puzzles-hint = 新谜题恰有一个解
puzzle-new = 新谜题
puzzle-nauck = 瑙克 1850 年的谜题
puzzle-leave = 取消固定
puzzle-making = <b>正在生成</b>谜题…
puzzle-impossible = { $size }×{ $size } 的棋盘无解，所以没有谜题。请选择其他大小。
pairs-title = 互相攻击的皇后
pairs-item = { clash }。
pairs-first = 前 { $count } 对
