export = Exportieren
copy-board =
    { $left ->
        [yes] Linkes Brett als
       *[no] Als
    } { $form ->
       *[list] Liste
        [grid] Raster
        [fen] FEN
    } kopieren
export-format = Format
format-png = Bild (PNG)
format-svg = Bild (SVG)
format-gif = Animation (GIF)
format-animated-svg = Animation (SVG)
format-sheet = Blatt mit Schritten (SVG)
format-worksheet = Leeres Arbeitsblatt (SVG)
format-tree = Suchbaum (SVG)
export-from = Erste Position
export-to = Letzte Position
export-pace = Schritte pro Sekunde
export-caption = Bildunterschrift
export-preview = Vorschau
export-download = Herunterladen
export-too-long = Dieses Format fasst höchstens { $most } Positionen. Wähle einen kürzeren Bereich.
export-too-heavy = Eine SVG-Animation endet bei { $most } MB, und diese erreicht das bei Position { $position }. Wähle einen kürzeren Bereich oder ein GIF.
export-lines-shown = Zeilen { $first } bis { $last } von { $count }
export-print = Drucken/PDF
print-refused = Falls sich kein Druckfenster öffnet, lade das Blatt herunter und drucke die Datei.
sheet-title = { $methods } auf einem { $size }×{ $size }-Brett
sheet-step = Schritt { $position }
download-events = Alle Ereignisse herunterladen
copied = Kopiert.
copy-failed = Diese Seite hat keinen Zugriff auf die Zwischenablage. Kopiere dies von Hand: { $text }
file-failed = Die Datei ließ sich nicht erstellen. Probiere ein anderes Format.
events-cut-short = Die Datei enthält die ersten { $count } Ereignisse des Laufs; das ist die Obergrenze.
