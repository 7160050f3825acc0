### The judge's verdicts, warnings and summaries.

run-gave-up = Le bot s’est bloqué au premier tour de deux parties, donc les autres n’ont pas été jouées.
run-kept-hanging = Le bot s’est bloqué, ou a cassé son interpréteur, { $count } fois de suite.

## Mistakes

mistake-debug-text = Au tour { $turn }, le bot a affiché « { $text } », ce qui ressemble à du débogage. La sortie standard est réservée aux sauts : écrivez le reste sur la sortie d’erreur.
mistake-empty-line = Au tour { $turn }, le bot a affiché une ligne vide. La sortie standard est réservée aux sauts : écrivez le reste sur la sortie d’erreur.
mistake-blank-jump = Au tour { $turn }, le bot a affiché une seule espace, donc les deux nombres sont vides. Vérifiez les deux valeurs qu’il affiche.
mistake-two-lines = Au tour { $turn }, le bot a affiché deux lignes : « { $answer } » puis « { $extra } ». La seconde a été jouée au tour suivant. Affichez un saut, puis lisez l’indice suivant.{ $turn ->
    [1] {" "}Vérifiez aussi qu’il lit bien les trois premières lignes.
   *[other] {""}
}
mistake-not-an-integer = Au tour { $turn }, le bot a affiché « { $text } », où « { $number } » n’est pas un entier. Affichez des entiers : vérifiez chaque division.
mistake-malformed = Au tour { $turn }, le bot a affiché « { $text } ». Un saut s’écrit avec deux entiers séparés par une espace, comme « 3 5 ».
mistake-extra-space = Au tour { $turn }, le bot a affiché « { $text } », avec { $spaces } espaces. CodinGame attend une seule espace entre les nombres, et aucune avant.
mistake-one-number = Au tour { $turn }, le bot a affiché « { $text } », soit un seul nombre. Un saut en a deux : la colonne et la ligne.
mistake-sum = C’est sans doute la somme des deux nombres : en Java et en C#, x + ' ' + y additionne, alors que x + " " + y concatène.
mistake-out-of-memory = Au tour { $turn }, le bot a dépassé les { $megabytes } Mo de mémoire permis par CodinGame, et a été arrêté.
mistake-no-line-end = Au tour { $turn }, le bot a affiché « { $text } » sans retour à la ligne. Terminez chaque saut par un retour à la ligne.
mistake-long-line = Au tour { $turn }, le bot a affiché une ligne de plus de { $bytes } octets : « { $text } ».
mistake-too-much-debug = Au tour { $turn }, le bot a écrit plus de { $bytes } octets sur la sortie d’erreur, et a été arrêté.
mistake-outside = Au tour { $turn }, le bot a affiché « { $text } », hors de l’immeuble, où x va de 0 à { $maxX } et y de 0 à { $maxY }.
mistake-stuck = Au tour { $turn }, le bot a de nouveau affiché « { $text } », et l’a répété jusqu’au dernier tour : { $times } fois de suite.
mistake-stuck-one-left = Au tour { $turn }, le bot a de nouveau affiché « { $text } », et l’a répété jusqu’au dernier tour : { $times } fois de suite, alors qu’il ne restait que { $window }.
mistake-read-again = Au tour { $turn }, le bot a lu une ligne de plus avant d’afficher un saut. Après les trois premières lignes, chaque tour a un seul indice.
mistake-jump-on-stderr = Au tour { $turn }, le bot a écrit « { $text } » sur la sortie d’erreur, puis a attendu la suite sans afficher de saut. Affichez le saut sur la sortie standard.
mistake-timeout = Au tour { $turn }, le bot n’a pas répondu en { $limit } ms. { $activity ->
    [busy] Il calculait encore : il est lent, ou dans une boucle infinie.
    [reading] Il attendait une entrée. Lisez un indice par tour, et affichez un saut pour chacun. S’il garde sa sortie dans son propre tampon, videz-le après chaque saut.
    [idle] Il ne calculait pas : il dormait, ou attendait une entrée ou un verrou.
   *[unknown] Il est peut-être lent, dans une boucle infinie, ou en attente d’une entrée alors que son saut est resté dans un tampon à vider.
}
mistake-exit-status = Au tour { $turn }, le bot s’est terminé avec le code { $status } avant la fin de la partie.
mistake-exit-signal = Au tour { $turn }, le bot s’est terminé sur { $signal } avant la fin de la partie.
mistake-output-closed = Au tour { $turn }, le bot s’est terminé ou a fermé sa sortie avant la fin de la partie.
mistake-exited = Au tour { $turn }, le bot s’est terminé avant la fin de la partie.
mistake-threw = Au tour { $turn }, le bot a levé une erreur : { $error }.
mistake-threw-at = Au tour { $turn }, le bot a levé une erreur à la ligne { $line } : { $error }.
mistake-missing-import = Au tour { $turn }, le bot a importé « { $name } », qui n’existe pas dans le navigateur. { mistake-use-knight }
mistake-missing-import-at = Au tour { $turn }, le bot a importé à la ligne { $line } « { $name } », qui n’existe pas dans le navigateur. { mistake-use-knight }
mistake-use-knight = Pour utiliser n’importe quelle bibliothèque, lancez le bot sur votre machine avec knight serve ou knight judge.

## Verdicts and warnings

verdict-slower-than-best = Aucune stratégie ne gagne ici contre toutes les bombes, mais la meilleure prend au plus { jump-count }, et cette partie allait en prendre au moins { $needed }.
verdict-threw-away-win = Aucune stratégie ne gagne ici contre toutes les bombes, mais les indices de cette partie permettaient une victoire garantie, et le bot l’a laissée passer.
verdict-excuse = Le bot n’est pas en cause s’il perd des parties ici : aucune stratégie ne gagne contre toutes les bombes. Il faudrait au moins { jump-count }, et le niveau en permet { $turns }.
verdict-later-crash = Plus tard, il a levé une erreur : { $error }.
verdict-later-crash-at = Plus tard, il a levé une erreur à la ligne { $line } : { $error }.
warning-extra-line = Au tour { $turn }, le bot a affiché une ligne en trop : « { $extra } » après « { $answer } ». Comme sur CodinGame, les lignes en trop sont jouées aux tours suivants, avant ses réponses aux indices suivants.
warning-tab = Au tour { $turn }, le bot a affiché « { $text } », avec une tabulation entre les nombres. CodinGame peut la refuser : mettez une seule espace.
warning-slow = Un tour a pris plus de temps que CodinGame ne le permet.
warning-slow-in-browser = { warning-slow } Le code peut être plus lent ici, surtout en Python : mesurez-le avec « knight judge » avant de le réécrire.

## A run

run-playing = Partie en cours
run-playing-level = Test { $number } sur { $levels }
run-playing-bombs = Bombes jouées : { $played } sur { $games }. Perdues : { $lost }
run-playing-submit = Tests cachés de la soumission : { $played } sur { $games }. Perdus : { $lost }
run-studying = Étude du bot
run-lost = Le bot a perdu.
run-passed = Tests réussis : { $won } sur { $levels }.
run-level-name = « { $name } »
seen-in-level = Vu dans { $name }, { $size } depuis { $start }, avec { $bomb }
seen-in = { $isExtra ->
    [true] Vu dans une partie supplémentaire, jouée pour étudier le bot : { $size } depuis { $start }, avec { $bomb }
   *[false] Vu sur { $size } depuis { $start }, avec { $bomb }
}
seen-fixed-bomb = la bombe en { $window }
seen-evasive-bomb = la bombe fuyante

## Hunts

hunt-place = { $size } depuis { $start }, en { $turns ->
    [one] 1 tour
   *[other] { $turns } tours
}
hunt-won = Bombes trouvées : { $won } sur { $played } ({ $share }).
hunt-incomplete = La chasse de { $games } parties n’est pas terminée.
hunt-sampled = C’est un échantillon des { $bombs } bombes, qui privilégie les coins et les murs, et comprend la bombe fuyante.
hunt-every-bomb = Ce sont toutes les bombes de l’immeuble.
hunt-figures = { $player ->
    [best] Contre les mêmes bombes, la meilleure stratégie
   *[bot] Le bot
} a pris au pire { jump-count }, et { $mean } en moyenne{ $lost ->
    [0] .
   *[other] , dans les parties gagnées.
}
hunt-figures-no-win = { $player ->
    [best] Contre les mêmes bombes, la meilleure stratégie n’a gagné aucune partie.
   *[bot] Le bot n’a gagné aucune partie.
}
hunt-basis-recorded = relevé par des joueurs
hunt-basis-estimated = bombe estimée
hunt-basis-estimated-size = taille et bombe estimées
hunt-basis-sample = échantillon
hunt-basis-every-bomb = toutes les bombes
hunt-share = { $games ->
    [0] non joué
   *[other] { $share } de { $games }
}
hunt-worst-won = { $bomb } prend { jump-count }
hunt-worst-lost = perd contre { $bomb }
hunts-won = Bombes trouvées : { $won } sur { $played } ({ $share }), dans { $levels } niveaux.
hunts-lost-on = Il a perdu des parties dans { $names }.
hunts-excused = { $isOnly ->
    [true] Il n’a perdu que dans { $names }, où aucun bot ne peut gagner contre toutes les bombes.
   *[false] Il n’est pas en cause pour ses défaites dans { $names }, où aucun bot ne peut gagner contre toutes les bombes.
}

## Submit

submit-unknown = Les tests cachés n’ont pas tous été joués, donc il n’y a pas encore de réponse.
submit-fails = Il échouera à la soumission, dans { $names }.
submit-may-fail-too = Il peut aussi échouer dans { $names }.
submit-passes = D’après ces parties, il réussira la soumission.
submit-chance = Nous estimons qu’il réussit la soumission { $times ->
    [0] moins d’une fois
    [1] environ une fois
   *[other] environ { $times } fois
} sur 100. Il peut échouer dans { $names }.
submit-no-turn-to-spare = L’échantillon ne laisse aucun tour de marge dans { $names }, donc une autre bombe pourrait le battre.
submit-sources = Les tests cachés sont ceux que des joueurs ont relevés, et CodinGame ne les a pas confirmés. Quand une bombe, un départ ou un immeuble est inconnu ou varie, le pourcentage est notre estimation sur un échantillon.

## A referee's lines, as `knight solve` reads them

protocol-bad-line = Il fallait ici { $expected }. { $error }
protocol-cut-short = L’entrée se termine avant { $expected }.
protocol-size = la taille de l’immeuble, sous la forme « W H »
protocol-turns = le nombre de tours
protocol-start = le départ, sous la forme « X Y »
protocol-hint = un indice

## The results in the page

results-name = Résultats
results-diagnosis = Diagnostic
results-level = Niveau
results-visible-tests = Test visible
results-hidden-tests = Test caché
results-own-level = Votre niveau
results-result = Résultat
results-jumps = Sauts
results-slowest = Tour le plus lent
results-won = Gagnées
results-spare = Tours de marge
results-worst-bomb = Pire bombe
results-basis = { $size }, { $basis }
results-pass = Réussi
results-fail = Échec
results-not-played = Non joué
results-out-of = sur { $turns }
results-time = { $milliseconds ->
    [0] <1 ms
   *[other] { $milliseconds } ms
}
results-slow = { results-time }, lent
results-go-to-line = Aller à la ligne { $line }
results-lost-bombs = Bombes qui battent le bot
results-play-against = Rejouer contre
results-more = et { $count } de plus
