game-undo = Zurück
game-redo = Vor
game-clear = Leeren
game-block = Sperren
game-block-help = Felder sperren, statt Damen zu setzen
game-hint = Tipp
game-stop = Stopp
game-finish = Fertig lösen lassen
game-return = Zurück zu deinem Brett
game-repair = Ab hier reparieren
game-repair-needs = Eine Reparatur zieht jede Dame innerhalb ihrer { column }. Setze also zuerst in jede { column } eine Dame.
game-queens =
    <b>{ $placed } von { $size }</b> { $size ->
        [one] Dame
       *[other] Damen
    }
game-begin =
    { $size ->
        [1] <b>Setze</b> die eine Dame.
       *[other] <b>Setze</b> { $size } Damen so, dass keine eine andere bedroht. Das geht{ game-ways }.
    }
game-puzzle = <b>Rätsel</b>: Die Damen auf Kacheln bleiben stehen. Setze noch { $left } ohne Konflikt. Das geht{ game-ways }.
game-go-on = <b>So weit, so gut.</b> Noch { $left }, und dieses Brett lässt sich{ game-ways } vollenden.
game-ways =
    { $ways ->
        [0] {""}
        [one] {" "}auf { $ways } Art
       *[other] {" "}auf { $ways } Arten
    }
game-solved =
    <b>Gelöst</b>: { $size ->
        [one] { $size } Dame
       *[other] { $size } Damen
    }, und keine bedroht eine andere.
game-attack =
    { $full ->
        [yes] <b>Keine Lösung</b>: { clash }.
       *[no] <b>Konflikt</b>: { clash }.
    }
game-looking = <b>Suche noch</b> nach einem Weg, dieses Brett zu vollenden …
game-stopped = <b>Suche angehalten.</b> Ob sich dieses Brett vollenden lässt, ist offen.
game-unsolvable = <b>Keine Lösung</b> ist auf diesem Brett möglich.
game-dead-end =
    <b>Sackgasse</b>: Dieses Brett lässt sich nicht vollenden. { $blocks ->
        [yes] Nimm eine Dame zurück oder gib ein Feld frei.
       *[no] Nimm eine Dame zurück.
    }
game-square-blocked = Dieses Feld ist gesperrt. Schalte „Sperren“ ein und wähle es erneut, um es freizugeben.
game-given-stays = Diese Dame gehört zum Rätsel und bleibt stehen.
hint-place = <b>Tipp</b>: Eine Dame auf { $square } führt zu einer Lösung.
hint-lift = <b>Tipp</b>: Nimm die Dame auf { $square } zurück.
hint-hopeless = <b>Keine Lösung</b> ist auf diesem Brett möglich, wo auch immer deine Damen stehen.
puzzles-title = Rätsel
puzzles-hint = ein neues hat genau eine Lösung
puzzle-new = Neues Rätsel
puzzle-nauck = Naucks Rätsel von 1850
puzzle-leave = Freigeben
puzzle-making = <b>Erzeuge</b> ein Rätsel …
puzzle-impossible = Für { $size }×{ $size } gibt es keine Lösung und daher kein Rätsel. Wähle eine andere Größe.
pairs-title = Konflikte
pairs-item = { clash }.
pairs-first = die ersten { $count }
