sizes-name = Lösungen je Größe
sizes-title = Lösungen
sizes-item = { $size }×{ $size }: { solutions }
sizes-more = Mehr Größen
