### The tutorial's charts. Its text is in tutorial.html and tutorial.fr.html.

chart-caption = Lumières encore allumées après chacun
chart-percent = { $percent } %
chart-percents = { $percents }
chart-empty = Aucun pour l’instant
chart-bar = Le saut { $jump } a laissé { chart-percent }
chart-last-bar = Saut { $jump }
chart-no-win = aucun, puisqu’il perd
