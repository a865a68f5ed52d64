board-name = { $size } 乘 { $size } 的棋盘。用方向键在格子间移动。
board-as-text = 棋盘的文字描述
column-empty = { $column }：空
column-holds = { $column }：{ $contents }
column-queen =
    { $pinned ->
        [yes] { $row }有固定的皇后
       *[no] { $row }有皇后
    }
column-blocked = { $row }已禁用
square-holds =
    { $content ->
        [pin] { $square }：固定的皇后。
        [queen] { $square }：皇后。
        [blocked] { $square }：已禁用。
       *[empty] { $square }：空。
    }
square-safe = { square-holds }没有皇后攻击此格。
square-freed = { square-holds }刚从{ $queen }移走的皇后曾攻击此格。
square-pruned = { square-holds }没有皇后攻击此格，但搜索已将其排除。
square-attacked = { square-holds }攻击来自{ $attacks }。
attack-from = { $queen }（{ a-line }）
attack-more = 另外 { $count } 个皇后
key-safe = 安全
key-attacked = 受攻击
key-pruned = 已排除
key-tried = 正在尝试
key-rejected = 被拒绝
key-dead-end = 死路
key-newest = 最新一步
key-attack = 攻击
