tree-title = 搜索树
tree-name = 搜索树。用方向键移到父节点、子节点或相邻节点。
tree-hint =
    { $folded ->
        [yes] 节点表示{ row }；楔形标出已完成的事件数
       *[no] 每个节点是一个皇后，数字是所在的{ row }
    }
tree-rejected = 被排除的格子
tree-level = 皇后 { $depth }
tree-none = 局部搜索只维护一个棋盘，不生成搜索树。
tree-empty = 搜索树会随着搜索在这里生长。
