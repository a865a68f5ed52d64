counts-up-to = Contar hasta
counts-choice = Contar hasta N = { $size }
counts-choice-slow = Contar hasta N = { $size } (aprox. { $time })
counts-next = Contar N = { $size }
counts-resume = Reanudar
counts-progress = Contando
counts-counting = <b>Contando</b> N = { $size }…
counts-counting-slowly = <b>Contando</b> N = { $size }. Tiempo restante: aprox. { $time }.
counts-done = <b>Contado</b> en tu navegador. N = { $size } tiene { solutions }; el cálculo tardó { $time }.
counts-cancelled = <b>Detenido</b> en N = { $size }. A partir de ahí, la tabla muestra valores publicados.
counts-failed = <b>El recuento falló</b> en N = { $size }: { $cause }
counts-differs = <b>Este navegador contó mal</b> en N = { $size }. Los totales publicados son { $solutions } y { $distinct } únicas. Prueba con otro navegador.
counts-return = Volver al recuento
counts-chart = Las cifras de la tabla en escala logarítmica. El total baja de 10 con N = 5 a 4 con N = 6.
counts-line-solutions = soluciones
counts-line-distinct = únicas
counts-line-attempts = intentos
counts-title = Soluciones por tamaño
counts-hint = elige un tamaño para verlo
counts-name = Recuentos
counts-caption-counted = Contado aquí. «Únicas» no cuenta giros ni reflexiones; los intentos son los de la vuelta atrás.
counts-caption-published = Valores publicados (OEIS), no contados aquí.
counts-caption-estimate = La fórmula es la estimación asintótica de Simkin.
counts-solutions = Soluciones
counts-distinct = Únicas
counts-attempts = Intentos
counts-too-low = Subestima en
counts-watch = Ver { $size } por { $size }
