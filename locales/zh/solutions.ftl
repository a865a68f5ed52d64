solutions-title = 解
solutions-so-far =
    { $cut ->
        [yes] 已有 { $count } 个，列出前 { $most } 个
       *[no] 已有 { $count } 个
    }
solutions-in-groups = { solutions-so-far }，分为 { $groups } 组
solutions-group = 按对称性分组
solutions-go-to = 跳到指定编号的解
solutions-go-to-short = 跳到 #
solutions-earlier = 前面的解
solutions-later = 后面的解
solutions-item = 解 { $caption }：{ row } { $labels }
solutions-none = 这次运行没有解。
solutions-wrong-number = 解的编号不能是“{ $value }”：{ $advice }。
