### The site's frame, and the playground's Watch, Play, Hide and Share.

## The frame

title = Shadows of the Knight
footer = L’énigme est de CodinGame. Cet atelier n’est pas lié à CodinGame.
tabs = Sections
guides = Guides (en anglais)
tutorial = Tutoriel
article-address = { $page }.fr.html
playground = Atelier
share = Partager
switch-theme = Basculer entre thème clair et thème sombre
language = Langue de la page
try-again = Réessayer
leave-challenge = Voir tout l’atelier
choose-a-tab = Chaque onglet ci-dessus ouvre une partie.
error-part-failed = Cette partie de la page ne s’est pas chargée. Vérifiez votre connexion, puis rechargez.
error-worker-failed = L’analyse ne s’est pas chargée, car son worker n’a pas démarré.
error-download = Impossible de télécharger { $file } ({ $cause }). Réessayez.
error-no-example = Aucun bot d’exemple ne s’appelle « { $name } ».
class-results = Résultats de la classe
tab = { $tab ->
    [watch] Regarder
    [play] Jouer
    [hide] Cacher
    [compare] Comparer
   *[bot] Votre bot
}
tab-title = { $tab ->
    [watch] Regarder une stratégie chercher
    [play] Faire les sauts vous-même
    [hide] Cacher la bombe et donner les indices
    [compare] Comparer les stratégies sur toutes les bombes
   *[bot] Lancer votre code, ou coller le journal de sa partie
}

## Choosing a level

field = { $field ->
    [variant] Indices
    [level] Niveau
    [strategy] Stratégie
    [size] Taille
    [start] Départ
    [bomb] Bombe
   *[turns] Tours
}
hint-kind = { $kind ->
    [directional] Directions
    [numbers] Nombre mystère
   *[warmer-colder] Chaud ou froid
}
field-episode = Épisode
episode = { $kind ->
    [directional] Épisode 1 : directions
   *[warmer-colder] Épisode 2 : chaud ou froid
}
level-option = { $name } ({ $size })
level-own = Personnalisé
level-other-bomb = { $name }, autre bombe
level-numbers = De 1 à { $max }
strategy-option = { $strategy ->
    [linear] linear : une fenêtre à la fois
    [kennedy] kennedy : à mi-chemin d’une borne
    [bisect] bisect : au milieu
    [mirror] mirror : au symétrique
    [gangrene] gangrene : symétrique, murs gérés
    [kameleono] kameleono : marque chaque fenêtre
    [centroid] centroid : au centre
    [polygon] polygon : coupes égales
   *[best] best : le moins de sauts
}
strategy-description = { $strategy ->
    [linear] Essaie une à une les fenêtres encore allumées.
    [kennedy] Le programme de Joe Kennedy garde quatre bornes, et saute à mi-chemin de celle d’en face.
    [bisect] Saute au milieu du rectangle restant. Aucun saut ne fait mieux dans le pire des cas.
    [mirror] Saute à son symétrique par rapport au milieu, colonnes d’abord. Près d’un mur, ce symétrique est dehors.
    [gangrene] Le programme du vainqueur du concours saute aussi au symétrique, mais quitte un mur par un saut plus court.
    [kameleono] Marque chaque fenêtre possible ou non, et saute au milieu des fenêtres possibles.
    [centroid] Saute au centre du polygone restant, ce qui le coupe inégalement.
    [polygon] Saute pour que chaud et froid laissent chacun la moitié des fenêtres, sous n’importe quel angle.
   *[best] Tient compte des murs, pour garantir le moins de sauts possible.
}
recorded-jumps = sauts enregistrés
new-game = Nouvelle partie
random-level = Au hasard
customise = Personnaliser
evasive = Fuyante
can-drag = Vous pouvez aussi faire glisser le départ et la bombe sur l’immeuble.
start-moved = Le départ ne pouvait pas rester en { $from } : il est passé en { $to }.
bomb-moved = La bombe ne pouvait pas rester en { $from } : elle est passée en { $to }.
layers = Afficher
move-bomb = { $game ->
    [numbers] Changer de nombre
   *[building] Déplacer la bombe
}
layer = { $layer ->
    [area] Fenêtres allumées
    [outline] Contour
    [hint] Indice
    [belief] Bornes de la stratégie ou du bot
    [trail] Trajet
    [knight] Chevalier
    [bomb] Bombe
    [axes] Axes
   *[minimap] Mini-carte
}

## Above the board

watch-title = { $game ->
    [numbers] Une stratégie devine un nombre
   *[building] L’énigme de CodinGame : un chevalier cherche une bombe
}
watch-text = { $game ->
    [numbers] Ce peut être n’importe quel nombre encore allumé.
   *[building] La bombe peut être derrière n’importe quelle fenêtre encore allumée.
}
rules-directional = { $game ->
    [numbers] Chaque indice dit « plus grand » ou « plus petit ».
   *[building] Chaque indice donne la direction de la bombe.
}
rules-warmer-colder = { $game ->
    [numbers] Après un essai, « plus chaud » veut dire plus près, et « plus froid » plus loin.
   *[building] Après un saut, « plus chaud » veut dire plus près, et « plus froid » plus loin.
}
try-it = À vous de jouer
hide-title = { $game ->
    [numbers] Vous choisissez le nombre
   *[building] Vous cachez la bombe
}
hide-directional = { $game ->
    [numbers] Pensez à un nombre, et dites s’il est plus grand ou plus petit que chaque essai.
   *[building] Pensez à une fenêtre, et dites dans quelle direction elle est depuis le chevalier.
}
hide-warmer-colder = { $game ->
    [numbers] Pensez à un nombre. Le nouvel essai en est-il plus près (plus chaud), plus loin (plus froid), ou à la même distance ?
   *[building] Pensez à une fenêtre. Le chevalier en est-il maintenant plus près (plus chaud), plus loin (plus froid), ou à la même distance ?
}
recording-bot = Cette partie est un enregistrement. Lancez votre bot pour le voir jouer.
recording-log = La partie affichée est un autre enregistrement, pas celle de ce journal.
play-title = { $game ->
    [numbers] Trouvez le nombre
   *[building] Trouvez la bombe
}
challenge-title = { $game ->
    [numbers] Un défi : trouvez le nombre
   *[building] Un défi : trouvez la bombe
}
class-test-title = { $game ->
    [numbers] Un contrôle : trouvez le nombre
   *[building] Un contrôle : trouvez la bombe
}
goal = { $game ->
    [numbers] C’est l’un des nombres allumés, et vous avez { jump-count } pour le trouver.
   *[building] La bombe est derrière une fenêtre allumée, et vous avez { jump-count } pour l’atteindre.
}

## The ten levels of Play

ladder = Niveaux
ladder-title = Niveau { $number } : { ladder-name }
ladder-name = { $slug ->
    [halving] Couper une ligne en deux
    [two-axes] Deux axes à la fois
    [warmer-colder] Chaud et froid
    [mirror] Le saut symétrique
    [wall] Le mur
    [same-distance] Même distance
    [columns-and-rows] Colonnes, puis lignes
    [slanted-cut] Une coupe en biais
    [city-block] Un pâté de maisons
   *[skyline] Le gratte-ciel
}
ladder-idea = { $slug ->
    [halving] Sautez au milieu des fenêtres allumées : tout indice en exclut alors la moitié.
    [two-axes] Un indice renseigne sur les colonnes et les lignes : un seul saut peut couper les deux.
    [warmer-colder] L’indice dit seulement si vous vous êtes rapproché : il coupe à mi-chemin de votre saut.
    [mirror] Pour couper en deux les fenêtres allumées, sautez à votre symétrique par rapport à leur milieu.
    [wall] On ne traverse pas un mur : posez-vous là où le prochain saut symétrique aura de la place.
    [same-distance] Une fenêtre juste à mi-chemin de votre saut répond « Même distance ». Ici, vous en aurez besoin.
    [columns-and-rows] Un saut horizontal coupe entre les colonnes, et un saut vertical entre les lignes.
    [slanted-cut] La coupe est perpendiculaire au saut. Si un mur gêne, sautez en diagonale.
    [city-block] Tout saut convient, s’il laisse à peu près autant de fenêtres de chaque côté.
   *[skyline] Dix-huit coupes en deux suffisent pour un quart de million de fenêtres.
}
ladder-won-in = gagné en { $jumps }
ladder-complete = Vous avez gagné les dix niveaux sans aide.
ladder-next = Suivant : { ladder-name }

## The result of a game

result = Résultat
headline-shared = Une partie terminée, venue d’un lien
headline-lost = { $game ->
    [numbers] Pas trouvé à temps
   *[building] La bombe s’est échappée
}
headline-helped = Trouvé, avec de l’aide
headline-beaten = Score battu !
headline-tie = Trouvé : égalité
headline-not-beaten = Trouvé, mais le score n’est pas battu
headline-under-par = Trouvé, mieux que le par !
headline-par = Trouvé, dans le par !
headline-found = Trouvé !
score-you = Vous
score-sender = Adversaire
score-linked = Cette partie
score-to-beat = À battre
score-par = Par
score-par-title = Le par est le score de la meilleure stratégie dans la même partie.
score-claimed = annoncé
your-name = Votre nom
send-result = Envoyer
back-to-win = Revoir votre victoire en { $jumps }
watch-sender = Voir la partie de l’adversaire
watch-named = Voir la partie de { $name }
new-player = Changer de joueur
new-player-offer = Ce défi a déjà été joué dans ce navigateur. Ce n’était pas vous ?
new-player-confirm = Changer de joueur ? Ce navigateur oubliera votre nom, vos parties dans tous les défis et votre progression. Le code des bots est conservé.
new-bomb = { $game ->
    [numbers] Nouveau nombre
   *[building] Nouvelle bombe
}
brag-lost = { $game ->
    [numbers] Je n’ai pas trouvé le nombre dans { title }. Et vous ?
   *[building] La bombe m’a échappé dans { title }. Saurez-vous la trouver ?
}
brag-helped = { $game ->
    [numbers] J’ai trouvé le nombre en { jump-count } dans { title }, avec de l’aide. Y arriverez-vous sans ?
   *[building] J’ai trouvé la bombe en { jump-count } dans { title }, avec de l’aide. Y arriverez-vous sans ?
}
brag-won = { $game ->
    [numbers] J’ai trouvé le nombre en { jump-count } dans { title }. Ferez-vous mieux ?
   *[building] J’ai trouvé la bombe en { jump-count } dans { title }. Ferez-vous mieux ?
}

## The chart above the list of turns

chart = { $game ->
    [numbers] Nombres restants après chaque tour, comparés à une dichotomie parfaite. La liste ci-dessous donne les chiffres.
   *[building] Fenêtres restantes après chaque tour, comparées à une dichotomie parfaite. La liste ci-dessous donne les chiffres.
}
chart-halving = dichotomie parfaite
chart-quartering = moitié de chaque côté

## The list of turns

turns-title = { $game ->
    [numbers] Nombres restants
   *[building] Fenêtres restantes
}
turns-used = Tours joués : { $used } sur { $turns }
turns-list = Tours
turns-jump = { $game ->
    [numbers] Essai
   *[building] Saut
}
turns-hint = Indice
turns-windows = Reste
turns-earlier = Tours précédents
turns-later = Tours suivants
turns-found = Trouvé
turns-outside = Dehors
turns-no-jump = aucun saut
turns-slow = { $milliseconds } ms, au-delà des { $limit } ms de CodinGame

## The review

review-name = Analyse
review-read-more = Voir comment
review-traceback = Trace de l’erreur
review-more = La borne inférieure, et ce qui est prouvé
review-ask = Analyser cette partie
review-ask-as-help = Analyser maintenant, ce qui compte comme une aide
review-pending = Analyse en cours…
review-back = Revenir à la partie analysée
review-barred = Sans les aides, l’analyse attend la fin de la partie.
review-go-to-turn = Aller au tour { $turn }
review-go-to-jump = { $game ->
    [numbers] Aller à l’essai { $turn }
   *[building] Aller au saut { $turn }
}
review-show-jump = { $game ->
    [numbers] Montrer l’essai { $window }
   *[building] Montrer le saut en { $window }
}
