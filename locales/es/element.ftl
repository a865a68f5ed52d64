element-name = Visualizador de las N reinas
fullscreen-failed = Esta página no permite la pantalla completa.
stopped = N-Queens se ha detenido, quizá por falta de memoria ({ $detail }). Recarga la página para empezar de nuevo.
start-failed =
    N-Queens no pudo iniciarse: { $reason ->
        [too-old] este navegador es demasiado antiguo. Hace falta al menos Chrome o Edge 115, Firefox 121 o Safari 16.4.
        [switched-off] WebAssembly está desactivado en este navegador. Permítelo para este sitio y recarga.
        [forbidden] la Content Security Policy de esta página prohíbe WebAssembly. Añade 'wasm-unsafe-eval' a su script-src.
       *[other] { $detail }
    }
