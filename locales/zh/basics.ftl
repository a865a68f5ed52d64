### Simplified Chinese, model-translated from locales/en, whose comments explain the arguments.
### 本文件由语言模型翻译，欢迎指正。

row =
    { $fills ->
       *[columns] 行
        [rows] 列
        [files] 横线
        [ranks] 直线
    }
rows = { row }
column =
    { $fills ->
       *[columns] 列
        [rows] 行
        [files] 直线
        [ranks] 横线
    }
columns = { column }
# 横线 and 直线 need a measure word after a number, 每, 这 or 该. 行 and 列 take none.
measure =
    { $fills ->
       *[columns] {""}
        [rows] {""}
        [files] 条
        [ranks] 条
    }
counted-row = { measure }{ row }
counted-column = { measure }{ column }
row-name =
    { $fills ->
        [ranks] { $label } 线
       *[other] 第 { $label } { row }
    }
row-list =
    { $fills ->
        [ranks] { $labels } 线
       *[other] 第 { $labels } { row }
    }
row-count = 共 { $count } { counted-row }
column-name =
    { $fills ->
        [files] { $label } 线
       *[other] 第 { $label } { column }
    }
column-heading = { column-name }
column-range =
    { $fills ->
        [files] { $first } 至 { $last } 线
       *[other] 第 { $first } 至 { $last } { column }
    }
square = 第 { $row } 行第 { $column } 列
square-heading = 第 { $row } 行第 { $column } 列
line =
    { $line ->
       *[row] { counted-row }
        [column] { counted-column }
        [diagonal] 条主对角线
        [anti-diagonal] 条副对角线
    }
a-line = 同一{ line }
clash = { $first }和{ $second }的皇后在{ a-line }上
pairs = { $pairs } 对冲突
solutions = { $solutions } 个解
attempts = { $attempts } 次尝试
number = { $value }
number-editable = { $whole }.{ $fraction }
list-step = { $most }、{ $next }
list-end = { $most }、{ $last }
duration-moment = 不到 1 毫秒
duration-milliseconds = { $amount } 毫秒
duration-seconds = { $amount } 秒
duration-minutes = { $amount } 分钟
