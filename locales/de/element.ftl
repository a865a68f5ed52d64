element-name = Visualisierung des N-Damen-Problems
fullscreen-failed = Diese Seite erlaubt kein Vollbild.
stopped = N-Queens wurde beendet, vielleicht aus Speichermangel ({ $detail }). Lade die Seite neu.
start-failed =
    N-Queens konnte nicht starten: { $reason ->
        [too-old] Dieser Browser ist zu alt. Nötig ist mindestens Chrome oder Edge 115, Firefox 121 oder Safari 16.4.
        [switched-off] WebAssembly ist in diesem Browser ausgeschaltet. Erlaube es für diese Website und lade neu.
        [forbidden] Die Content Security Policy dieser Seite verbietet WebAssembly. Ergänze 'wasm-unsafe-eval' in ihrem script-src.
       *[other] { $detail }
    }
