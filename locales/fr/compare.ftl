### Compare, the heat map and the ranking.

compare = Comparer
compare-your-bot = votre bot
compare-sent-bot = le bot de l’expéditeur
compare-other-hints = Votre bot est fait pour les autres indices. Changez les indices ci-dessus pour le comparer.
compare-running = Votre bot joue…
compare-old-results = Les résultats ci-dessous viennent d’une exécution précédente de votre bot.
sweep-cancelled = Annulé.
compare-side = { $side ->
    [first] Première stratégie
   *[second] Seconde stratégie
}
sweep-action = { $action ->
    [cancel] Annuler
    [resume] Reprendre
    [retry] Réessayer
   *[done] Terminé
}
sweep-playing = { $isSampled ->
    [true] Simulation d’un échantillon de bombes…
   *[false] Simulation de toutes les bombes…
}

## The ranking

ranking-title = { $turns ->
    [one] Toutes les stratégies sur { $size }, en 1 tour
   *[other] Toutes les stratégies sur { $size }, en { $turns } tours
}
ranking-measure = { $measure ->
    [worst] Pire cas
    [mean] Moyenne
   *[won] Gagnées
}
ranking-lost-games = Le pire cas et la moyenne ne comptent que les parties gagnées.
ranking-sort = Classer selon ce critère
ranking-bound = Borne inférieure
ranking-bound-exact = l’optimum exact
ranking-bound-proven = aucune stratégie n’a de pire cas plus bas
ranking-not-played = non jouée
ranking-sample = échantillon de { $bombs }
ranking-watch-worst = { $worst } : voir la pire partie de { $player }
ranking-sampled = Un échantillon est réparti uniformément, murs et coins compris.
ranking-exhaustive = Toutes les bombes ont été jouées.
worst-exact = { $jumps }
worst-sampled = ≥{ $jumps }
worst-lost = perdu
share-won = { $percent } %
share-won-tiny = <0,1 %
claim-optimal = optimal
claim-above-optimum = { $jumps } de plus que l’optimum
claim-above-bound = { $jumps } de plus que la borne
claim-at-most-above-bound = au plus { $jumps } de plus que la borne
claim-unproven = d’autres bombes peuvent demander plus
claim-misses-sampled = en manque { $bombs }
claim-without-limit = { $jumps } sans limite de tours : { $claim }
claim-misses = { $bombs ->
    [one] manque 1 bombe
   *[other] manque { $bombs } bombes
}
level-unwinnable = { $game ->
    [numbers] Aucune stratégie ne trouve ici tous les nombres. Il faut au moins { jump-count }, et le niveau en accorde { $turns }.
   *[building] Aucune stratégie ne gagne ce niveau pour toutes les bombes. Il faut au moins { jump-count }, et le niveau en accorde { $turns }.
}
level-guarantee = { $game ->
    [numbers] La meilleure stratégie trouve ici n’importe quel nombre en { jump-count } au plus.
   *[building] La meilleure stratégie atteint ici n’importe quelle bombe en { jump-count } au plus.
}
level-guarantee-optimal = { level-guarantee } C’est optimal.
level-guarantee-bound = { level-guarantee } Aucune stratégie ne peut garantir moins de { $bound }.

## The heat map

heat-map = Carte de chaleur
heat-map-title = Nombre de sauts par bombe pour { $player }
heat-map-keys = Carte de chaleur. Les flèches choisissent une bombe, plus vite avec Maj, et Entrée la rejoue.
heat-map-worst = Aller à la pire bombe
heat-map-prompt = Choisissez une fenêtre colorée pour rejouer sa partie.
coverage-partial = Bombes jouées : { $done } sur { $planned }.
coverage-partial-sample = Bombes jouées : { $done } sur un échantillon de { $planned }.
coverage-exact = Exact : toutes les bombes ont été jouées, { $all } en tout.
coverage-sample = Échantillon : { $planned } bombes sur { $all }, murs et coins compris. D’autres peuvent demander plus.
spot-won = Bombe en { $window } : gagné en { jump-count }.
spot-late = Bombe en { $window } : perdu. Il faut { jump-count }, et le niveau en accorde { $turns }.
spot-never = Bombe en { $window } : perdu, et jamais atteinte.
legend = Légende
legend-ramp = La couleur s’éclaircit quand le nombre de sauts augmente.
legend-start = départ
legend-bomb = bombe affichée
histogram = Bombes selon le nombre de sauts
histogram-never = jamais
bar-won = { jump-count } : { $bombs } des bombes
bar-lost = { jump-count }, perdu : { $bombs } des bombes
bar-never = Jamais atteintes, perdu : { $bombs } des bombes
legend-lost = { $bombs ->
    [0] aucune perdue
    [one] { $bombs } perdue
   *[other] { $bombs } perdues
}
