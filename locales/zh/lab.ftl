lab-unsafe-queen =
    规模为 { $size } 时，你的程序在{ $square }放置皇后并继续搜索，但{ $attacker }的皇后与它在同一{ $along ->
       *[row] 行
        [column] 列
        [diagonal] 条主对角线
        [anti-diagonal] 条副对角线
    }上。你判断格子是否安全时漏掉了这种攻击。
lab-skipped-square = 规模为 { $size } 时，你的程序跳过了{ $square }。没有皇后攻击该格，而且它通向一个你始终没找到的解。
lab-not-undone = 规模为 { $size } 时，你的程序从{ $square }的皇后回溯，却没有撤销对“{ $name }”的修改。由于留下了这类修改，它后来跳过了{ $skipped }，而该格是安全的，并且通向一个解。
lab-changed-solution = 规模为 { $size } 时，你的程序找到了解，但保存的是棋盘本身而不是副本。随后的搜索改动了这个棋盘，解就丢失了。请保存副本；如果是二维数组，每一行也要复制。
lab-repeated-solution = 规模为 { $size } 时，你的程序重复给出了这个解。
lab-stopped-early = 规模为 { $size } 时，你的程序已执行的部分没有错，但结束得太早。它从未尝试{ $square }，而该格通向一个你还没找到的解。
lab-never-lifted = 规模为 { $size } 时，你的程序只向“{ $name }”添加元素，直到其元素比棋盘应有的皇后还多。它从不移走皇后。每个皇后试过之后，请把它移除。
lab-shared-lines = 规模为 { $size } 时，“{ $name }”的每一行都是同一个列表，改动一行就会改动所有行。请为每一行新建一个列表。
lab-never-called = 你的程序没有给出答案，也从未调用“{ $name }”。请调用这个函数来开始搜索。
lab-false-solution = 规模为 { $size } 时，你的程序给出的棋盘上有皇后互相攻击。
lab-wrong-queens =
    规模为 { $size } 时，你的程序给出的棋盘上{ $queens ->
        [0] 没有皇后
       *[other] 有 { $queens } 个皇后
    }，而一个解应有 { $size } 个。
lab-miscounted = 规模为 { $size } 时，你的搜索到达了每一个解，但给出的答案是 { $found } 而不是 { $expected }。请检查计数或收集解的部分。
lab-wrong-count =
    规模为 { $size } 时，你的程序{ $found ->
        [0] 没有给出解
       *[other] 给出了 { $found } 个解
    }，而正确的个数是 { $expected }。
lab-at-line =
    { $line ->
        [0] {""}
       *[other] 在代码第 { $line } 行
    }
lab-syntax = 你的程序{ lab-at-line }有语法错误：{ $error }
lab-exception = 规模为 { $size } 时，你的程序{ lab-at-line }出错终止：{ $error }
lab-missing-module = 你的程序{ lab-at-line }需要模块“{ $name }”，但这里没有。只能使用该语言的标准库。
lab-full-stack = 规模为 { $size } 时，你的程序{ lab-at-line }导致调用栈溢出。有函数在不停地调用自身：请检查每次调用是否都更接近终止条件。
lab-endless = 规模为 { $size } 时，你的程序无法结束。被终止时它仍{ lab-at-line }不停循环。
lab-endless-output = 规模为 { $size } 时，你的程序不停地输出。输出一百万个字符后，它{ lab-at-line }被终止。
lab-timeout = 你的程序运行 30 秒后仍未结束，已被终止。
lab-crash = 你的程序崩溃了，可能是内存或栈空间耗尽。
lab-python-2 = 你的程序{ lab-at-line }使用了 Python 2 的语法，而这里是 Python 3。例如，应写 print(x) 而不是 print x。
lab-python-2-name = 你的程序{ lab-at-line }使用了 Python 2 的 { $name }。在 Python 3 中，xrange 改为 range，raw_input 改为 input。
lab-other-language = 这看起来是 { $language }。请选择该语言后重新运行。
lab-foreign = 这看起来是 { $language }，而这里只能运行 Python 和 JavaScript。请让程序每一步输出一行，如“place 2 3”或“remove 2 3”，再粘贴它的输出。
lab-too-long = 文本超过了 { $most } 个字符的上限。
lab-empty = 还没有程序，请粘贴一个。
lab-unclear-silent = 你的程序没有给出答案。请让它返回或输出所有解，或解的个数。
lab-unclear-unreadable = 无法读懂你的程序给出的答案。请返回解的列表，或把每个解输出为 [1, 3, 0, 2] 这样的列表或 . Q . . 这样的若干行。
lab-unclear-size = 无法把棋盘大小传给你的程序。请写一个返回所有解的函数，如 solve(n)，或在开头写一行 n = 8。
lab-unclear-input = 除了棋盘大小，你的程序还要求其他输入。请让它只读取大小。
lab-unclear-slow = 达到运算量上限时，你的程序仍在搜索。请通过 solve(n) 这样的函数让它支持更小的规模。
lab-unclear-chance = 你的搜索结束时没有得到解，不过也可能只是运气不好。请让它每次陷入停滞就重新开始。
lab-unclear-conflict = 你的搜索看起来是对的，但从输出中读不出同样的解。请把每个解输出为 [1, 3, 0, 2] 这样的列表或 . Q . . 这样的若干行。
lab-unclear-first-queen = 你的程序似乎从已放好第一个皇后的棋盘开始，并且正确地补全了它。要用完整的问题来检查，请让它为这个皇后也尝试每一格。
lab-unclear-no-steps = 这份日志里没有找到步骤。请每一步输出一行，如“place 2 3”或“remove 2 3”，或者输出整个棋盘。
lab-unclear-every-board = 这份日志遍历了所有摆满的棋盘，却没有说明你的程序接受其中哪些。
lab-launch-arguments = 整个程序，以棋盘大小作为命令行参数
lab-launch-input = 整个程序，以棋盘大小作为输入
lab-launch-cases = 整个程序，依次输入 1 和棋盘大小
lab-launch-number = 整个程序，把代码第 { $line } 行的 { $value } 换成棋盘大小
lab-launch-every = 整个程序，把每个 { $value } 换成棋盘大小
lab-launch-near = 整个程序，把每个 { $value } 换成棋盘大小，比它大一或小一的数也相应替换
lab-launch-board = 整个程序，把第 { $line } 行的空棋盘改成相应的大小
lab-launch-call = 调用 { $call }，以棋盘大小作为 n
lab-launch-as-written = 整个程序，按原样运行
lab-board-grid = 二维数组“{ $name }”
lab-board-list = 列表“{ $name }”
lab-board-squares = “{ $name }”中的格子
lab-board-calls = 每个未返回的调用中“{ $name }”的值
missing-lab = 无法加载 { $url }。请把 n-queens-lab.js 放在 n-queens.js 旁边，或在页面中引入它。
lab-blocked = 此页面无法运行程序。它的内容安全策略必须在 script-src 中允许 'unsafe-inline' 和 'unsafe-eval'，并在 worker-src 中允许 blob:。
lab-broken = 无法运行程序：{ $error }
