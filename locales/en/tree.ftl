## The search tree.

tree-title = Search tree
tree-name = Search tree. Arrow keys go to the parent, a child or a neighbour.
tree-hint =
    { $folded ->
        [yes] nodes are { rows }; wedges count finished events
       *[no] each node is a queen, with her { row }
    }
tree-rejected = Rejected squares
# The name of a level whose queens are in different columns.
tree-level = queen { $depth }
tree-none = A local search keeps one board and builds no tree.
tree-empty = The tree grows here as the search goes.
