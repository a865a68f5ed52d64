tree-title = Suchbaum
tree-name = Suchbaum. Die Pfeiltasten führen zum Eltern-, Kind- oder Nachbarknoten.
tree-hint =
    { $folded ->
        [yes] Knoten sind { rows }; Keile zählen Ereignisse
       *[no] jeder Knoten ist eine Dame mit ihrer { row }
    }
tree-rejected = Verworfene Felder
tree-level = Dame { $depth }
tree-none = Eine lokale Suche hält nur ein Brett und baut keinen Baum auf.
tree-empty = Hier wächst der Baum mit der Suche.
