### German, model-translated from locales/en, whose comments explain the arguments.
### Von einem Sprachmodell übersetzt. Korrekturen sind willkommen.
###
### The reader is "du". Zeile, Spalte, Reihe and Linie are all feminine, so one article fits them all.

row =
    { $fills ->
       *[columns] Zeile
        [rows] Spalte
        [files] Reihe
        [ranks] Linie
    }
rows =
    { $fills ->
       *[columns] Zeilen
        [rows] Spalten
        [files] Reihen
        [ranks] Linien
    }
column =
    { $fills ->
       *[columns] Spalte
        [rows] Zeile
        [files] Linie
        [ranks] Reihe
    }
columns =
    { $fills ->
       *[columns] Spalten
        [rows] Zeilen
        [files] Linien
        [ranks] Reihen
    }
row-name = { row } { $label }
row-list = { rows } { $labels }
row-count = { $count } { rows }
column-name = { column } { $label }
column-heading = { column-name }
column-range = { columns } { $first } bis { $last }
square = Zeile { $row }, Spalte { $column }
square-heading = Zeile { $row }, Spalte { $column }
line =
    { $line ->
       *[row] { row }
        [column] { column }
        [diagonal] Diagonale
        [anti-diagonal] Gegendiagonale
    }
a-line = eine { line }
clash = Die Damen auf { $first } und { $second } teilen sich { a-line }
pairs =
    { $pairs ->
        [one] { $pairs } Konflikt
       *[other] { $pairs } Konflikte
    }
solutions =
    { $solutions ->
        [one] { $solutions } Lösung
       *[other] { $solutions } Lösungen
    }
# In the dative, after "in" or "nach".
attempts =
    { $attempts ->
        [one] { $attempts } Versuch
       *[other] { $attempts } Versuchen
    }
number = { $value }
number-editable = { $whole },{ $fraction }
list-step = { $most }, { $next }
list-end = { $most } und { $last }
duration-moment = unter 1 ms
duration-milliseconds = { $amount } ms
duration-seconds = { $amount } s
duration-minutes = { $amount } min
