### The diagnosis of a bot, and the review of a game. Text between backticks is shown as code.

## The protocol

diagnosis-wrong-variant = { $variant ->
    [directional] Ce bot semble fait pour l’épisode 2, où les indices disent chaud ou froid, mais ce niveau donne des directions. Lancez-le sur un niveau de l’épisode 2.
   *[other] Ce bot semble fait pour l’épisode 1, où les indices sont des directions, mais ce niveau dit chaud ou froid. Lancez-le sur un niveau de l’épisode 1.
}
diagnosis-unread-input = Au tour 1, le bot a sauté après avoir lu seulement { $lines } des 4 lignes, donc chaque indice lui arrive en retard. Avant le premier saut, lisez la taille, le nombre de tours, le départ et le premier indice.
diagnosis-extra-jump = Au tour { $turn }, le bot a affiché un second saut sans lire de nouvel indice. Lisez un indice avant chaque saut.
diagnosis-overwork = Le bot s’en sort sur { $small }, mais manque de temps ou de mémoire sur { $large }, donc son travail croît sans doute avec le nombre de fenêtres. Ne gardez que les bornes des fenêtres restantes, ou les sommets de leur polygone.

## A method that predicts the bot's jumps

diagnosis-same-jumps = Le bot fait les mêmes sauts quels que soient les indices. Dans deux parties où seule la bombe change, il a fait le même saut au tour { $turn } après { $hint } et après { $other }. Vérifiez comment il lit et compare chaque indice.
diagnosis-fits-swapped = Au tour { $turn }, le bot a sauté en { $window }, hors de l’immeuble. Tous ses sauts tiendraient dans l’immeuble en échangeant les deux nombres, donc il confond sans doute les axes. La largeur vient avant la hauteur, et x avant y.
diagnosis-reversed = { $axis ->
    [x] À partir du tour { $turn }, le bot saute comme s’il confondait la gauche et la droite. L signifie un x plus petit, et R un x plus grand.
    [y] À partir du tour { $turn }, le bot saute comme s’il confondait le haut et le bas. U signifie un y plus petit, et D un y plus grand.
   *[both] À partir du tour { $turn }, le bot saute comme s’il inversait toutes les directions. U signifie un y plus petit, et L un x plus petit.
}
diagnosis-row-first = À partir du tour { $turn }, le bot saute comme s’il affichait la ligne avant la colonne. Affichez x d’abord, puis y.
diagnosis-height-first = Le bot saute comme s’il lisait la hauteur avant la largeur. La première ligne donne d’abord la largeur.
diagnosis-one-letter = { $axis ->
    [x] Le bot n’utilise qu’une lettre d’un indice en diagonale. Au tour { $turn }, il a reçu { $hint }, et son saut a ignoré le U ou le D.
   *[y] Le bot n’utilise qu’une lettre d’un indice en diagonale. Au tour { $turn }, il a reçu { $hint }, et son saut a ignoré le L ou le R.
} Testez U et D séparément de L et R, et déplacez-vous sur les deux axes en un seul saut.
diagnosis-stale-position = À partir du tour { $turn }, le bot saute comme s’il était encore sur sa fenêtre de départ. Mettez sa position à jour après chaque saut.
diagnosis-no-memory = Le bot oublie les indices précédents. À partir du tour { $turn }, il saute comme si seul le dernier comptait, et revient donc sur des lignes ou des colonnes éliminées. Gardez une borne sur chacun des quatre côtés, et ne déplacez que celle que l’indice concerne.
diagnosis-wrong-side = À partir du tour { $turn }, le bot saute comme s’il gardait le mauvais côté de chaque coupe. WARMER garde le côté vers lequel le chevalier a sauté, et COLDER celui d’où il vient.
diagnosis-at-landing = À partir du tour { $turn }, le bot saute comme s’il coupait là où le chevalier a atterri. Un indice coupe à mi-chemin entre les deux extrémités du saut.
diagnosis-both-axes = À partir du tour { $turn }, le bot applique un même indice aux deux axes. Un saut en diagonale coupe en diagonale, donc son indice ne dit rien de la colonne ou de la ligne seule. Déplacez-vous sur un axe à la fois, ou gardez un polygone.

## Jumps that contradict a hint

diagnosis-polygon = Après { $hint } au tour { $turn }, le polygone de `{ $name }` excluait { $window }, qui reste possible.
diagnosis-settles = Le bot finit sur { $window }, mais { $hint } au tour { $turn } avait déjà éliminé cette fenêtre. Vérifiez ce que le bot fait de cet indice.
diagnosis-ruled-out-jump = Au tour { $turn }, le bot a sauté en { $window }, une fenêtre que { $hint } au tour { $earlier } avait éliminée.{ $count ->
    [one] {""}
   *[other] {" "}À partir de là, { $count } sauts sont tombés sur des fenêtres éliminées.
}
diagnosis-against-hint = Ce saut contredit son indice : vérifiez ce que le bot fait de { $hint }.
diagnosis-keep-limits = Gardez une borne sur chacun des quatre côtés, et sautez à mi-chemin entre elles.

## A search that is too slow

diagnosis-short-steps = Le bot divise son pas par deux à chaque tour, quel que soit le nombre de fenêtres restantes, et ses pas diminuent trop vite. Le saut du tour { $turn } est le premier à être trop court : la { $axis ->
    [x] colonne
   *[y] ligne
} restante la plus éloignée était alors à une distance de { $needed }, et tous ses pas suivants ne totalisent que { $reach }.
diagnosis-step-outside = Le bot divise son pas par deux à chaque tour, quel que soit le nombre de fenêtres restantes. Au tour { $turn }, cela l’a mené en { $window }, hors de l’immeuble.
diagnosis-mirror-outside = Au tour { $turn }, le bot a sauté par-dessus les fenêtres restantes jusqu’en { $window }, hors de l’immeuble. Quand le symétrique est dehors, arrêtez-vous au mur.
diagnosis-never-moves = { $axis ->
    [x] Le bot ne quitte jamais sa colonne de départ, et à partir du tour { $turn } il n’élimine plus rien. Cherchez aussi parmi les colonnes.
   *[y] Le bot ne quitte jamais sa ligne de départ, et à partir du tour { $turn } il n’élimine plus rien. Cherchez aussi parmi les lignes.
}
diagnosis-off-centre = Au tour { $turn }, le bot a atterri en { $window }, à côté du milieu des fenêtres restantes, ce qui lui a coûté un tour. Sautez à mi-chemin entre la première et la dernière ligne ou colonne encore possible, sans compter celle que vous venez d’essayer.
diagnosis-uneven = À partir du tour { $turn }, { $count } sauts pouvaient chacun laisser plus de { $percent } % des { $variant ->
    [directional] lignes ou des colonnes
   *[other] fenêtres
}{ $useless ->
    [0] .
    [1] , et l’un d’eux n’a rien éliminé.
   *[other] , et { $useless } d’entre eux n’ont rien éliminé.
}
diagnosis-small-steps = Le bot avance à petits pas : après son premier saut, il ne se déplace jamais de plus { $stride ->
    [one] d’une fenêtre
   *[other] de { $stride } fenêtres
} sur un axe.
diagnosis-centre = Le bot saute au centre des fenêtres restantes.
diagnosis-furthest = Le bot saute au point le plus éloigné des fenêtres restantes.
diagnosis-halve = { $variant ->
    [directional] Sautez au milieu des fenêtres restantes, pour les diviser par deux.
   *[other] Un indice coupe au milieu du saut. Pour diviser par deux les fenêtres restantes, sautez au-delà de leur centre, sur le symétrique du chevalier.
}
diagnosis-wall = Chacun de ces sauts s’est arrêté à un mur, car le symétrique était hors de l’immeuble. Quittez un mur par un saut plus court, pour que le symétrique suivant soit à l’intérieur.
diagnosis-two-jumps = Chacun de ces sauts a été suivi d’une coupe équilibrée, donc une coupe coûte deux sauts au bot. Un seul saut sur le symétrique du chevalier suffit, quand celui-ci est dans l’immeuble.
diagnosis-cycle = À partir du tour { $turn }, le bot répète les mêmes sauts et n’élimine plus rien, alors qu’il reste { window-count }.
diagnosis-cycle-same = Il ne tire rien de SAME. { limit-same }
diagnosis-cycle-one-left = Quand il ne reste qu’une fenêtre, sautez dessus.
diagnosis-cycle-centre = Il reste au milieu des fenêtres restantes, et le milieu est son propre symétrique. Quand le symétrique est la fenêtre du chevalier, faites un pas de côté.
diagnosis-cycle-other = { $variant ->
    [directional] Après chaque indice, placez les bornes au-delà de la ligne et de la colonne essayées, et sautez entre elles.
   *[other] Choisissez un saut dont la médiatrice laisse des fenêtres restantes de chaque côté.
}
diagnosis-better = Au tour { $turn }, sautez plutôt en { $window }.

## The jump that lost the game. People who play by hand read these too.

diagnosis-outside = { $game ->
    [numbers] L’essai { $turn } était { $window }, hors de l’intervalle.
   *[building] Le saut { $turn } est allé en { $window }, hors de l’immeuble, où x va de 0 à { $maxX } et y de 0 à { $maxY }.
}
diagnosis-lost-guarantee = { $game ->
    [numbers] L’essai { $turn }
   *[building] Le saut { $turn }
} { $left ->
    [1] a fait perdre la partie : il ne restait que { $window }.
   *[other] a fait perdre une victoire garantie. { $window } l’aurait conservée.
}
diagnosis-wasted-ruled-out = { $game ->
    [numbers] { $count ->
        [one] L’essai { $turn } était un nombre déjà éliminé par les indices.
       *[other] À partir de l’essai { $turn }, { $count } essais étaient des nombres déjà éliminés par les indices.
    }
   *[building] { $count ->
        [one] Le saut { $turn } est tombé sur une fenêtre déjà éliminée par les indices.
       *[other] À partir du saut { $turn }, { $count } sauts sont tombés sur des fenêtres déjà éliminées par les indices.
    }
}
diagnosis-wasted-useless = { $game ->
    [numbers] { $count ->
        [one] L’essai { $turn } n’a rien éliminé.
       *[other] À partir de l’essai { $turn }, { $count } essais n’ont rien éliminé.
    }
   *[building] { $count ->
        [one] Le saut { $turn } n’a rien éliminé.
       *[other] À partir du saut { $turn }, { $count } sauts n’ont rien éliminé.
    }
}
diagnosis-unwinnable = Aucune stratégie ne peut garantir la victoire ici. Il faudrait au moins { jump-count }, et le niveau en permet { $turns }.
diagnosis-reachable = { $game ->
    [numbers] Ce nombre peut pourtant être trouvé à temps : la meilleure stratégie y arrive en proposant { $window } à l’essai { $turn }.
   *[building] Cette bombe peut pourtant être atteinte à temps : la meilleure stratégie y arrive en allant en { $window } au saut { $turn }.
}
diagnosis-stopped = Le tour { $turn } n’a reçu aucune réponse.
diagnosis-unexplained = La partie s’est terminée au tour { $turn }, et aucun coup n’est en cause à lui seul : avec si peu de tours, on ne sait pas si même la meilleure stratégie garantit la victoire.
diagnosis-unfinished = L’enregistrement s’arrête après le tour { $turn }, avant la fin de la partie. Aucune erreur n’apparaît jusque-là.
diagnosis-unchecked-answers = { $game ->
    [numbers] La recherche n’avait que vos réponses, et une seule erreur suffit à l’égarer. Pour les vérifier, indiquez votre nombre après le dernier essai.
   *[building] Le chevalier n’avait que vos réponses, et une seule erreur suffit à l’égarer. Pour les vérifier, indiquez votre fenêtre après le dernier saut.
}
diagnosis-evasive = { $game ->
    [numbers] Le nombre n’était pas fixé à l’avance, mais { $window } donne les mêmes indices, et bat ces essais de la même façon.
   *[building] Notre bombe fuyante est peut-être plus dure que celle de CodinGame, mais une bombe fixée en { $window } donne les mêmes indices, et bat ces sauts de la même façon.
}

## A faulty limit: its value, the truth, its source, its cost, and the advice

limit-value = Après { $hint } au tour { $turn }, `{ $name }` valait { $value }.
limit-exclusive = Après { $hint } au tour { $turn }, `{ $name }` valait { $value }, que le bot traite comme juste en dehors de son intervalle.
limit-length = Après { $hint } au tour { $turn }, l’intervalle qui commence à `{ $start }` = { $from }, de longueur `{ $name }` = { $value }, se terminait en { $line }.
limit-drops = { $side ->
    [left] Cela exclut la colonne { $truth }, qui reste possible.
    [right] Cela exclut la colonne { $truth }, qui reste possible.
   *[other] Cela exclut la ligne { $truth }, qui reste possible.
}
limit-keeps = { $side ->
    [left] Cela garde des colonnes éliminées : la première possible est { $truth }, donc la borne est trop large de { $lines }.
    [right] Cela garde des colonnes éliminées : la dernière possible est { $truth }, donc la borne est trop large de { $lines }.
    [top] Cela garde des lignes éliminées : la première possible est { $truth }, donc la borne est trop large de { $lines }.
   *[bottom] Cela garde des lignes éliminées : la dernière possible est { $truth }, donc la borne est trop large de { $lines }.
}
limit-past-wall = { $side ->
    [left] Cela dépasse le mur : la première colonne est { $wall }.
    [right] Cela dépasse le mur : la dernière colonne est { $wall }.
    [top] Cela dépasse le mur : la première ligne est { $wall }.
   *[bottom] Cela dépasse le mur : la dernière ligne est { $wall }.
}
limit-source = Cette valeur vient de la ligne { $line } du code.
limit-spoiled = Cette borne trop large a gaspillé le tour { $turn }, avec un saut en { $window }.
limit-other-dimension = { $axis ->
    [x] Elle part de la hauteur de l’immeuble, mais une borne sur les colonnes demande la largeur.
   *[y] Elle part de la largeur de l’immeuble, mais une borne sur les lignes demande la hauteur.
}
limit-other-coordinate = { $axis ->
    [x] Elle est calculée à partir de la ligne du chevalier, mais une borne sur les colonnes demande sa colonne.
   *[y] Elle est calculée à partir de la colonne du chevalier, mais une borne sur les lignes demande sa ligne.
}
limit-wrong-side = { $variant ->
    [directional] Cet indice déplace la borne opposée : U signifie un y plus petit, et L un x plus petit.
   *[other] Cet indice déplace la borne opposée : WARMER garde le côté vers lequel le chevalier a sauté, et COLDER celui d’où il vient.
}
limit-diagonal = Le saut qui précède cet indice a bougé sur les deux axes. Un saut en diagonale coupe en diagonale, donc son indice ne s’applique ni aux colonnes seules, ni aux lignes seules.
limit-same = SAME ne garde que les fenêtres à égale distance des deux extrémités du saut.
limit-at-landing = C’est là où le chevalier a atterri, ou juste à côté, mais un indice coupe à mi-chemin entre les deux extrémités du saut.
limit-reset = La borne est revenue au mur. Quand une borne bouge, la borne opposée doit rester où elle était.
limit-not-moved = Cet indice aurait dû déplacer cette borne.
limit-length-advice = La longueur ne doit compter que du début de l’intervalle à la dernière ligne ou colonne encore possible.
limit-should-end = { $side ->
    [left] Après cet indice, l’intervalle devrait commencer à la colonne { $truth }.
    [right] Après cet indice, l’intervalle devrait finir à la colonne { $truth }.
    [top] Après cet indice, l’intervalle devrait commencer à la ligne { $truth }.
   *[bottom] Après cet indice, l’intervalle devrait finir à la ligne { $truth }.
}

## Which variables are the limits

limits-found = Ses bornes semblent être { $sides }.
limits-side = `{ $name }` ({ $side ->
    [left] gauche
    [right] droite
    [top] haut
   *[bottom] bas
})
limits-either-side = `{ $name }` ({ $axis ->
    [x] gauche ou droite
   *[y] haut ou bas
})
limits-polygon = Les sommets de son polygone semblent être dans `{ $name }`.
limits-how-to-show = Pour faire vérifier les bornes du bot, écrivez les quatre sur la sortie d’erreur avant chaque saut. Ceci en écrit deux : { $code }

## The review of a whole game

review-lost = { $game ->
    [numbers] Après l’essai { $step }, la victoire n’était plus garantie. Proposer { $window } l’aurait conservée.
   *[building] Après le saut { $step }, la victoire n’était plus garantie. Un saut en { $window } l’aurait conservée.
}
review-in-doubt = Avant { review-move }, la meilleure stratégie garantit encore la victoire en choisissant { $window }. Après, on ne peut plus le prouver.
review-ruled-out = Après { review-move }, il reste trop peu de tours pour garantir la victoire.
review-saved-before = La garantie avait déjà été perdue avec { review-move }, mais la chance l’avait rétablie.
review-guaranteed-again = La victoire était de nouveau garantie après { review-move }.
review-gambled = { $game ->
    [numbers] L’essai { $step } a laissé la victoire au hasard, et la chance a souri.
   *[building] Le saut { $step } a laissé la victoire au hasard, et la chance a souri.
}
review-guaranteed-from = { $step ->
    [0] La victoire n’a jamais fait de doute.
   *[other] La victoire était garantie dès { review-move }.
}
review-still-guaranteed = { $isOver ->
    [true] La victoire pouvait encore être garantie quand la partie s’est arrêtée.
   *[false] La victoire peut encore être garantie.
}
review-never-guaranteed = { $isWon ->
    [true] Cette victoire a demandé de la chance.
   *[false] À aucun tour la victoire ne pouvait être garantie.
}
review-ruled-out-from = On ne connaît aucun tour où la victoire était garantie. { review-ruled-out }
review-unknown = On ne sait pas si la victoire peut être garantie.
review-no-hint = Aucun indice n’est encore arrivé.
review-move = { $game ->
    [numbers] l’essai { $step }
   *[building] le saut { $step }
}
review-tally-none = Aucune coupe n’était déséquilibrée.
review-tally-uneven = Coupes déséquilibrées : { $jumps }.
review-tally-useless = Coups qui n’ont rien éliminé : { $jumps }.
review-tally-both = Coups qui n’ont rien éliminé : { $jumps }. Coupes déséquilibrées : { $uneven }.

## Remarks on one jump

remark-useless = N’a rien éliminé.
remark-uneven-side = Coupe déséquilibrée : il pouvait rester { $kept } lignes ou colonnes sur { $all }.
remark-uneven = Coupe déséquilibrée : { $percent } % d’un seul côté.
remark-best-too = La meilleure stratégie fait de même.
remark-gambled = Laisse la victoire au hasard. { $window } était sûr.
remark-lost = Coup perdant. { $window } garantissait encore la victoire.
remark-in-doubt = Coup risqué. { $window } garantissait encore la victoire.
remark-ruled-out = Il reste trop peu de tours pour garantir la victoire.
remark-guaranteed = La victoire peut maintenant être garantie.
