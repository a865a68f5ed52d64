solutions-title = Lösungen
solutions-so-far =
    { $cut ->
        [yes] bisher { $count }; die ersten { $most } gelistet
       *[no] bisher { $count }
    }
solutions-in-groups =
    { solutions-so-far }, in { $groups ->
        [one] { $groups } Gruppe
       *[other] { $groups } Gruppen
    }
solutions-group = Nach Symmetrie
solutions-go-to = Zur Lösung mit der Nummer
solutions-go-to-short = Zu Nr.
solutions-earlier = Frühere Lösungen
solutions-later = Spätere Lösungen
solutions-item = Lösung { $caption }: { rows } { $labels }
solutions-none = Dieser Lauf hat keine Lösungen.
solutions-wrong-number = Die Nummer der Lösung darf nicht „{ $value }“ sein: { $advice }.
