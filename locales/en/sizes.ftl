## The sizes beside the board.

sizes-name = Solutions for each size
sizes-title = Solutions
sizes-item = { $size }×{ $size }: { solutions }
sizes-more = More sizes
