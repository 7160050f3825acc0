### Pasted logs.

## How the game ended. $turn is 0 if the turn's number is not known.

log-turn = { $turn ->
    [0] à son dernier tour
   *[other] au tour { $turn }
}
log-timeout = Perdu pour délai dépassé : { log-turn }, le bot n’a donné aucun saut. Il est peut-être trop lent, a planté, ou attend une entrée en plus de l’indice.
log-not-an-integer = Perdu sur une sortie invalide : { log-turn }, le bot a affiché « { $text } », qui n’est pas un entier. Affichez des entiers : vérifiez chaque division.
log-invalid = Perdu sur une sortie invalide : { log-turn }, le bot a affiché « { $text } ». Affichez deux entiers séparés par une espace, pour une fenêtre de l’immeuble, et écrivez le reste sur la sortie d’erreur.
log-outside = { $isAcross ->
    [true] Perdu sur un saut hors de l’immeuble : { log-turn }, le bot a quitté un immeuble de largeur { $size }, où x va de 0 à { $max }.
   *[false] Perdu sur un saut hors de l’immeuble : { log-turn }, le bot a quitté un immeuble de hauteur { $size }, où y va de 0 à { $max }.
}
log-no-turns-left = Perdu : le journal utilise tous les tours, et ne dit pas que la bombe a été trouvée. Il n’a pas d’indice pour le dernier saut, donc la partie rejouée suppose l’indice le moins utile.
log-too-late = Perdu : il ne reste plus de tours.
log-tail-turns = { $count ->
    [one] C’est le tour { $last } sur { $all }.
   *[other] Ce sont les tours { $first } à { $last } sur { $all }.
}
log-bounces = { $isColumn ->
    [true] Le chevalier saute sans cesse par-dessus la colonne { $line }, où se trouve la bombe.
   *[false] Le chevalier saute sans cesse par-dessus la ligne { $line }, où se trouve la bombe.
}
log-went-over = { $isColumn ->
    [true] Le dernier saut est passé par-dessus la colonne { $line }, et l’indice pointe en arrière.
   *[false] Le dernier saut est passé par-dessus la ligne { $line }, et l’indice pointe en arrière.
}
log-paste-all = Collez tout le texte de la console pour un diagnostic complet.

## Why there is no replay

log-verdict-alone = Pour revoir la partie, collez aussi les tours qui précèdent ce verdict.
log-too-long = Ce journal dépasse { $bytes } octets. Collez une seule partie.
log-no-jumps = Aucune ligne ne contient de saut, comme « 3 6 » ou « moved from window (2,4) to window (3,6) ».
log-lacks = Le journal n’indique pas { $params }.
log-param = { $param ->
    [variant] le type d’indice
    [size] la taille
    [start] le départ
    [turns] le nombre de tours
   *[bomb] la bombe
}
log-line-error = Ligne { $number }, « { $text } » : { $error }
log-two-jumps = Cette ligne et la ligne { $other } pourraient chacune être le saut d’un même tour. Retirez celle qui est du débogage.
log-two-hints = Cette ligne et la ligne { $other } donnent des indices différents, sans saut entre elles.
log-several-jumps = Il peut s’agir de plusieurs sauts ou de débogage. Retirez cette ligne, ou mettez un saut par ligne.
log-elsewhere = À ce moment, le chevalier est en { $window }. Il manque peut-être une ligne, ou une seconde partie commence ici.
log-no-hint = Aucun indice ne précède ce saut. Ajoutez l’indice, ou indiquez la bombe.
log-after-win = La partie était finie avant ce saut : la bombe était trouvée.
log-after-outside = La partie était finie avant ce saut : le chevalier avait quitté l’immeuble.
log-after-last-turn = La partie était finie avant ce saut : il ne restait plus de tours.
log-other-answer = Une bombe en { $window } répondrait { $answer } ici.
log-other-evasive-answer = La bombe fuyante répondrait { $answer } ici.
log-answer-outside = Cet indice suit un saut hors d’un immeuble de { $size }. Vérifiez la taille.

## What a line was taken to mean

meaning-size = taille { $size }
meaning-turns = { $turns ->
    [one] 1 tour
   *[other] { $turns } tours
}
meaning-start = départ { $window }
meaning-jump = saut { $number } en { $window }
meaning-answer = { $answer }
meaning-not-an-integer = aucun saut, car « { $text } » n’est pas un entier
meaning-won = une victoire
meaning-out-of-turns = plus de tours
meaning-timeout = un délai dépassé
meaning-invalid = une sortie invalide
meaning-outside = un saut dehors
meaning-debug = du débogage
meaning-output = la sortie du bot
meaning-frame = du texte de la console
meaning-assumed = { $hint } supposé pour l’indice manquant

## The panel

log-field = La console de CodinGame, une transcription du protocole, ou un saut par ligne
log-too-long-to-edit = Ce journal est trop long pour être modifié ici, donc seul son début est affiché.
log-clear = L’effacer
log-example = Essayer un exemple
log-reading = Lecture…
log-fill-in = { $hasFits ->
    [true] Complétez, ou choisissez un niveau officiel.
   *[false] Complétez ci-dessous.
}
log-ready = La partie est prête à revoir
log-possible-win = Le journal ne dit pas si le dernier saut, en { $jump }, a trouvé la bombe.
log-it-did = Il l’a trouvée
log-fits = Niveaux officiels compatibles
log-drop-level = Retirer le niveau qui ne convient plus
log-needed = requis
log-choose = Choisir…
log-placeholder = { $field ->
    [size] par exemple 50x50
    [start] par exemple 17,29
    [turns] 100
   *[bomb] par exemple 48,41
}
log-understood = Lignes comprises : { $used }. Ignorées : { $skipped }
log-column-line = Ligne
log-column-text = Texte
log-column-meaning = Lue comme
log-skipped = ignorée
