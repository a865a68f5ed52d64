element-name = N 皇后问题可视化
fullscreen-failed = 此页面不允许全屏。
stopped = N-Queens 已停止，可能是内存不足（{ $detail }）。请刷新页面重新开始。
start-failed =
    N-Queens 无法启动：{ $reason ->
        [too-old] 浏览器版本过旧。需要 Chrome 或 Edge 115、Firefox 121、Safari 16.4 或更新版本。
        [switched-off] 此浏览器已关闭 WebAssembly。请为本站启用后刷新。
        [forbidden] 此页面的内容安全策略禁止 WebAssembly。请在其 script-src 中加入 'wasm-unsafe-eval'。
       *[other] { $detail }
    }
