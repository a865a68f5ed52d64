solutions-title = Soluciones
solutions-so-far =
    { $cut ->
        [yes] { $count } por ahora; se muestran las { $most } primeras
       *[no] { $count } por ahora
    }
solutions-in-groups =
    { solutions-so-far }, en { $groups ->
        [one] { $groups } grupo
       *[other] { $groups } grupos
    }
solutions-group = Agrupar por simetría
solutions-go-to = Ir a la solución número
solutions-go-to-short = Ir a n.º
solutions-earlier = Soluciones anteriores
solutions-later = Soluciones posteriores
solutions-item = Solución { $caption }: { rows } { $labels }
solutions-none = Esta ejecución no tiene soluciones.
solutions-wrong-number = El número de solución no puede ser «{ $value }»: { $advice }.
