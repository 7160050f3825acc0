### <knight-search>. The English file explains each message.

## Hints

hint = { $game ->
    [numbers] { hint-numbers }
   *[building] { hint-building }
}
hint-numbers = { $hint ->
    [U] Plus petit
    [L] Plus petit
    [D] Plus grand
    [R] Plus grand
   *[other] { hint-building }
}
hint-building = { $hint ->
    [U] En haut
    [UR] En haut à droite
    [R] À droite
    [DR] En bas à droite
    [D] En bas
    [DL] En bas à gauche
    [L] À gauche
    [UL] En haut à gauche
    [WARMER] Plus chaud
    [COLDER] Plus froid
    [SAME] Même distance
    [FOUND] Trouvé
   *[UNKNOWN] Départ
}

## What happened at a step

step-start = { $left ->
    [one] Le chevalier part de { $window }. La bombe est derrière l’autre fenêtre.
   *[other] Le chevalier part de { $window }. La bombe est derrière l’une des { $left } fenêtres.
}
step-start-number = La partie commence à { $window }. Il reste { window-count }.
step-start-range = { $left ->
    [one] Il ne reste que le nombre { $first }.
   *[other] C’est l’un des { $left } nombres de { $first } à { $last }.
}
hint-than = { $hint } que { $window }
step-first-hint = { $hint } : il reste { window-count }.
step-hint = { $hint } : il reste { window-count } sur { $before }.
step-useless-hint = { $hint }, ce qui n’apprend rien : il reste toujours { window-count }.
step-found = { $game ->
    [numbers] Trouvé : c’est { $window }.
   *[building] Trouvé : la bombe est en { $window }.
}
step-outside = { $game ->
    [numbers] { $window } est hors de l’intervalle.
   *[building] { $window } est hors de l’immeuble.
}
step-waiting = { $game ->
    [numbers] Est-ce { $window } ?
   *[building] Le chevalier arrive en { $window } et attend un indice.
}

## How a game ended

jump-count = { $game ->
    [numbers] { $jumps ->
        [one] { $jumps } essai
       *[other] { $jumps } essais
    }
   *[building] { $jumps ->
        [one] { $jumps } saut
       *[other] { $jumps } sauts
    }
}
window-count = { $game ->
    [numbers] { $left ->
        [one] { $left } nombre
       *[other] { $left } nombres
    }
   *[building] { $left ->
        [one] { $left } fenêtre
       *[other] { $left } fenêtres
    }
}
end-won = Gagné en { jump-count } sur { $turns }.
end-won-evasive = Gagné en { jump-count } sur { $turns } : la bombe fuyante n’avait plus où se cacher.
end-outside = { $game ->
    [numbers] Perdu : l’essai { $jumps } était hors de l’intervalle.
   *[building] Perdu : le saut { $jumps } est allé en { $window }, hors de l’immeuble, où x va de 0 à { $maxX } et y de 0 à { $maxY }.
}
end-out-of-turns = Perdu : plus aucun tour après { jump-count }, et il restait { window-count }.
end-silent = { $game ->
    [numbers] Perdu : aucun essai au tour { $turn }, et il restait { window-count }.
   *[building] Perdu : aucun saut au tour { $turn }, et il restait { window-count }.
}
end-recording = L’enregistrement s’arrête ici, avant la fin de la partie.
end-helped = Cette partie a été jouée avec de l’aide.
end-par = La meilleure stratégie gagne en { jump-count }.
end-no-par = Ici, même la meilleure stratégie manque de tours.
end-score-to-beat = Le score à battre était { $jumps }.

## Playing

prompt-play = { $game ->
    [numbers] Choisissez un nombre.
   *[building] Choisissez la fenêtre où sauter.
}
prompt-evasive = Cette bombe est fuyante : elle esquive tant qu’elle peut.
prompt-score-to-beat = Le score à battre est { $jumps }.
prompt-replaces-later = Si vous jouez ici, vos coups suivants sont remplacés.
prompt-nothing-aimed = { $game ->
    [numbers] Choisissez d’abord un nombre, ou tapez-en un.
   *[building] Choisissez d’abord une fenêtre, ou tapez sa position.
}
aiming-at = { $game ->
    [numbers] Vous avez choisi { $window }.
   *[building] Vous visez { $window }.
}
tap-again = { $game ->
    [numbers] Touchez encore pour le proposer.
   *[building] Touchez encore pour sauter.
}
tap-again-to-check = Touchez encore pour vérifier.
preview-part = { $hint } { $left }
preview = { $game ->
    [numbers] Proposer { $window } laisse : { $parts }.
   *[building] Un saut en { $window } laisse : { $parts }.
}
preview-may-win = { $game ->
    [numbers] Proposer { $window } peut gagner, ou laisse : { $parts }.
   *[building] Un saut en { $window } peut gagner, ou laisse : { $parts }.
}
preview-last = { $game ->
    [numbers] { $window } est le dernier nombre possible.
   *[building] { $window } est la dernière fenêtre possible.
}
outside-building = { $window } est hors de l’immeuble, où x va de 0 à { $maxX } et y de 0 à { $maxY }.
outside-numbers = { $window } n’est pas un nombre de 0 à { $last }.
turns-left = { $count ->
    [one] tour restant
   *[other] tours restants
}
with-help = avec aide
help-already = Cette partie a été jouée avec de l’aide, et son résultat l’indique.
help-shared-link = { $game ->
    [numbers] Ces essais viennent d’un lien : continuer compte comme une aide.
   *[building] Ces sauts viennent d’un lien : continuer compte comme une aide.
}
help-cost = Utiliser { $ways } compte comme une aide.
help-undo = Annuler
help-restart = Recommencer
help-suggestion = un conseil
target-label = { $game ->
    [numbers] Nombre à proposer
   *[building] Fenêtre où sauter
}
target-placeholder = { $isLine ->
    [true] nombre
   *[false] x,y
}
button-jump = { $game ->
    [numbers] Proposer
   *[building] Sauter
}
aids = Aides
button-suggest = Un conseil
button-finish = Finir pour moi
button-undo = Annuler
button-restart = Recommencer

## Hiding the bomb

prompt-hide = { $game ->
    [numbers] Pensez à un nombre allumé, et répondez à chaque essai.
   *[building] Pensez à une fenêtre allumée, et donnez son indice après chaque saut.
}
hide-previous = Votre dernière réponse était « { $answer } ».
hide-impossible = { $game ->
    [numbers] Aucun nombre allumé ne correspond à « { $answer } » : une de vos réponses était fausse. Quel était votre nombre ?
   *[building] Aucune fenêtre allumée ne correspond à « { $answer } » : une de vos réponses était fausse. Quelle était votre fenêtre ?
}
hide-check = { $game ->
    [numbers] Indiquez votre nombre pour vérifier vos réponses.
   *[building] Indiquez votre fenêtre pour vérifier vos réponses.
}
hide-wrong = { $step ->
    [0] Au départ, vous avez dit « { $said } », mais pour { $window } c’était « { $truth } ».
   *[other] { $game ->
        [numbers] À l’essai { $step }, vous avez dit « { $said } », mais pour { $window } c’était « { $truth } ».
       *[building] Au saut { $step }, vous avez dit « { $said } », mais pour { $window } c’était « { $truth } ».
    }
}
hide-wrong-last = Seule cette dernière réponse était fausse : pour { $window }, c’est « { $truth } ».
hide-all-true = Toutes vos réponses étaient justes pour { $window } : vous gagnez.
your-answer = Votre réponse
your-window = { $game ->
    [numbers] Votre nombre
   *[building] Votre fenêtre
}
button-undo-answer = Annuler la dernière réponse
button-resume = Reprendre
button-resume-from = { $step ->
    [0] Reprendre au départ
   *[other] { $game ->
        [numbers] Reprendre à l’essai { $step }
       *[building] Reprendre au saut { $step }
    }
}

## Exercises

exercise-question = { $game ->
    [numbers] Choisissez l’essai qui laisse le moins de nombres, quelle que soit la réponse.
   *[building] Choisissez le saut qui laisse le moins de fenêtres, quel que soit l’indice.
}
exercise-shown = Une réponse est { $window }, qui laisse au plus { window-count }.
exercise-right = { $game ->
    [numbers] Exact : { $window } laisse au plus { window-count }, comme le meilleur essai.
   *[building] Exact : { $window } laisse au plus { window-count }, comme le meilleur saut.
}
exercise-wrong = { $game ->
    [numbers] Pas encore : { $window } peut laisser { window-count }. Le meilleur essai en laisse au plus { $best }.
   *[building] Pas encore : { $window } peut laisser { window-count }. Le meilleur saut en laisse au plus { $best }.
}
button-check = Vérifier
button-try-again = Réessayer
button-show-answer = Voir une réponse

## Playback and the camera

playback = Lecture
playback-step = Étape
playback-position = { $step } sur { $last }
playback-speed = Vitesse
playback-speed-option = { $speed }×
button-start = Revenir au début
button-back = Étape précédente
button-play = Lire
button-pause = Pause
button-forward = Étape suivante
button-end = Aller à la fin
button-zoom-in = Zoom avant
button-zoom-out = Zoom arrière
button-whole = { $game ->
    [numbers] Voir tous les nombres
   *[building] Voir tout l’immeuble
}
button-follow = Suivre la zone de recherche
button-open = Ouvrir dans l’atelier

## The picture, for screen readers

board-loading = Un immeuble, la nuit
board = { $game ->
    [numbers] Une rangée de nombres.
   *[building] Un immeuble de { $width } fenêtres sur { $height }.
}
board-keys = { $mode ->
    [play] Les flèches servent à viser, et Entrée à valider.
    [hide] Répondez avec les boutons qui suivent.
   *[watch] Espace lance la lecture, et les flèches gauche et droite changent d’étape.
}
marks = Repères : { $marks }.
mark = { $label } en { $window }

## Labels on the canvas

label-hint = { $hint ->
    [WARMER] plus chaud
    [COLDER] plus froid
    [SAME] égal
    [R] plus grand
    [D] plus grand
   *[other] plus petit
}
label-part = { $game ->
    [numbers] { $hint } ({ $left })
   *[building] { $hint } { $left }
}
label-stretched = { $side ->
    [width] largeur étirée { $times }×
   *[height] hauteur étirée { $times }×
}
label-outside = dehors
label-aims-at = vise { $window }
label-marked = { $count ->
    [one] { $count } marque posée
   *[other] { $count } marques posées
}

## Errors in what somebody typed

error-in = { $name } : { $problem }
error-unknown-name = { $kind ->
    [variant] « { $text } » n’est pas une variante. Utilisez { $names }.
    [hint] « { $text } » n’est pas un indice. Utilisez { $names }.
    [strategy] « { $text } » n’est pas une stratégie. Utilisez { $names }.
    [level] « { $text } » n’est pas un niveau. Utilisez { $names }.
    [mode] « { $text } » n’est pas un mode. Utilisez { $names }.
    [view] « { $text } » n’est pas une vue. Utilisez { $names }.
    [layer] « { $text } » n’est pas un calque. Utilisez { $names }.
   *[other] « { $text } » n’est pas valable ici. Utilisez { $names }.
}
error-not-a-count = « { $text } » n’est pas un nombre entier comme 16.
error-not-a-size = « { $text } » n’est pas une taille comme 50x50.
error-not-a-window = « { $text } » n’est pas une fenêtre comme 17,29.
error-not-a-bomb = « { $text } » n’est ni une fenêtre comme 17,29, ni evasive, ni unknown.
error-ambiguous = « { $text } » peut se lire de deux façons. Retirez les séparateurs de milliers.
error-side = « { $text } » n’est pas une taille valable : chaque côté va de 1 à { $max }.
error-one-window = Un immeuble de 1x1 n’a pas de place pour la bombe, qui n’est jamais sur la fenêtre de départ.
error-start-outside = Le départ { $window } est hors de l’immeuble, où x va de 0 à { $maxX } et y de 0 à { $maxY }.
error-bomb-outside = { $game ->
    [numbers] { $window } est hors de l’intervalle.
   *[building] La bombe { $window } est hors de l’immeuble, où x va de 0 à { $maxX } et y de 0 à { $maxY }.
}
error-bomb-on-start = { $game ->
    [numbers] Le nombre ne peut pas être { $window }, où la partie commence.
   *[building] La bombe ne peut pas être sur la fenêtre de départ { $window }.
}
error-turns = Un niveau accorde de 1 à { $max } tours.
error-too-long = La valeur dépasse { $max } caractères.
error-damaged-bomb = « { $text } » est abîmé, ou vient d’un autre niveau.
error-unknown-bomb = Pour jouer, la bombe doit être une fenêtre ou evasive.
error-seed = Seule une bombe fuyante (evasive) accepte une graine.
error-id = « { $text } » n’est pas un identifiant. Utilisez au plus { $max } lettres, chiffres et tirets.
error-not-a-line = L’immeuble doit avoir une seule fenêtre de haut ou de large, comme 101x1.
error-missing-opening-hint = Le premier indice répond au départ, donc le dernier saut n’en a pas. Utilisez answers, qui en a un par saut.
error-answer-count = Il faut une réponse par saut.
error-conflicting-answers = Retirez hints et bomb, qui donnent aussi des réponses.
error-not-a-jump = Le saut { $number } n’est pas une fenêtre comme 17,29 : voyez « { $text } ».
error-too-many-jumps = Une partie compte au plus { $max } sauts.
error-unused-jumps = { $isOver ->
    [true] La partie se termine après { $made } des { $all } sauts.
   *[false] Les indices s’arrêtent après { $made } des { $all } sauts.
}
error-at-hint = Indice { $number } : { $problem }
error-hint-variant = { $hint } n’est pas un indice de la variante { $variant }.
error-hint-too-early = { $hint } ne peut pas précéder le premier saut. Le premier indice est UNKNOWN.
error-hint-too-late = UNKNOWN n’est que le premier indice. Après un saut, utilisez WARMER, COLDER ou SAME.
error-hint-contradiction = { $hint } contredit les indices précédents ou les murs. Toutes les fenêtres restantes donneraient { $possible }.
error-hint-last-window = { $hint } contredit les indices précédents : le chevalier est sur la dernière fenêtre possible.
error-hint-ruled-out = La bombe ne peut pas être en { $window }, car cette fenêtre a été exclue.
error-hint-not-due = Aucun indice n’est attendu à ce moment de la partie.
error-strategy-variant = { $strategy } ne joue pas la variante { $variant }.
error-strategy-size = { $strategy } accepte des immeubles d’au plus { $max } fenêtres.
error-strategy-lost = { $strategy } a perdu cette partie : elle a sauté dehors, ou n’a plus de saut à jouer.
error-marks-separator = { $problem } Séparez les repères par un point-virgule, comme dans 8,0:milieu; 3,2.
error-marks-run-on = « { $text } » ressemble à plusieurs repères. Séparez-les par un point-virgule, comme dans 8,0:milieu; 3,2.
error-too-many-marks = Il peut y avoir au plus { $max } repères.
error-long-label = « { $text } » dépasse { $max } caractères.
error-range = « { $text } » n’est pas une paire d’étapes comme 2-6.
error-speed = « { $text } » n’est pas un nombre de 0.1 à 16.
error-theme = « { $text } » n’est ni auto, ni light, ni dark.
error-address = « { $text } » n’est pas une adresse web.
error-list = « { $text } » n’est ni none, ni une liste prise parmi : { $names }.
error-no-messages = Aucun élément n’a l’identifiant « { $text } ».
error-nothing-to-ask = Un exercice demande une partie en mode watch, à une étape où un saut est encore possible.

## Errors in a link

error-link-too-long = Ce lien dépasse { $max } caractères.
error-link-newer = Ce lien est au format « { $text } », et cette page lit le format { $version }. Ouvrez-le dans un atelier plus récent.
error-link-version = Ce lien est au format « { $text } », qui n’existe pas. Utilisez v={ $version }.
error-link-cut-short = Ce lien a été coupé et montrerait une autre partie. Copiez le lien en entier.
error-link-no-level = Ce lien n’a ni taille ni niveau. Il a peut-être été coupé.
error-link-result = Le résultat de ce lien est abîmé ou a été modifié : ses sauts ne forment pas une partie de ce niveau.

## Errors in starting

error-old-browser = Il faut un navigateur de 2024 ou plus récent, avec WebAssembly activé.
error-wasm-blocked = La politique de sécurité de cette page bloque WebAssembly. Ajoutez 'wasm-unsafe-eval' à son script-src.
error-wasm-failed = WebAssembly n’a pas démarré : { $cause }
error-unexpected = Une erreur s’est produite : { $cause }
