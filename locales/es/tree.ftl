tree-title = Árbol de búsqueda
tree-name = Árbol de búsqueda. Las flechas llevan al padre, a un hijo o a un vecino.
tree-hint =
    { $folded ->
        [yes] los nodos son { rows }; las cuñas cuentan eventos
       *[no] cada nodo es una reina, con su { row }
    }
tree-rejected = Casillas rechazadas
tree-level = reina { $depth }
tree-none = Una búsqueda local mantiene un solo tablero y no construye ningún árbol.
tree-empty = El árbol crece aquí con la búsqueda.
