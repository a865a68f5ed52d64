export = 导出
copy-board =
    { $left ->
        [yes] 将左侧棋盘复制为
       *[no] 复制为
    }{ $form ->
       *[list] 列表
        [grid] 网格
        [fen] {" "}FEN
    }
export-format = 格式
format-png = 图片（PNG）
format-svg = 图片（SVG）
format-gif = 动画（GIF）
format-animated-svg = 动画（SVG）
format-sheet = 步骤图（SVG）
format-worksheet = 空白练习纸（SVG）
format-tree = 搜索树（SVG）
export-from = 起始位置
export-to = 结束位置
export-pace = 每秒步数
export-caption = 说明文字
export-preview = 预览
export-download = 下载
export-too-long = 此格式最多容纳 { $most } 个位置。请缩小范围。
export-too-heavy = SVG 动画以 { $most } MB 为限，这个动画在位置 { $position } 就已达到。请缩小范围，或改用 GIF。
export-lines-shown = 第 { $first } 至 { $last } 行，共 { $count } 行
export-print = 打印或存为 PDF
print-refused = 如果没有弹出打印窗口，请下载后再打印。
sheet-title = { $size } × { $size } 棋盘上的{ $methods }
sheet-step = 第 { $position } 步
download-events = 下载整次运行的事件
copied = 已复制。
copy-failed = 此页面无法使用剪贴板。请手动复制：{ $text }
file-failed = 无法生成文件。请换一种格式。
events-cut-short = 文件只包含这次运行的前 { $count } 个事件，已达上限。
