sizes-name = Soluciones por tamaño
sizes-title = Soluciones
sizes-item = { $size }×{ $size }: { solutions }
sizes-more = Más tamaños
