### Class results.

class-page-title = { class-results } · { title }
class-prompt = Collez un texte qui contient des liens de résultat : une discussion, des courriels ou une colonne de tableur. Le texte reste dans ce navigateur.
class-empty = Ce texte ne contient aucun lien vers une partie.
class-save = Enregistrer en CSV
class-no-name = Sans nom
class-unknown = Inconnu
class-watch = Voir
class-lost = perdu
class-caption = Niveau : { $level }
class-level-and-rules = { $level }, { $rules }
class-level = { $name } { $size } depuis { $start }, bombe { $bomb }, { class-turns }
class-level-numbers = nombre mystère de 1 à { $max }, réponse { $answer }, { class-turns }
class-turns = { $turns ->
    [one] 1 tour
   *[other] { $turns } tours
}
class-evasive = fuyante
class-edited = Score modifié : le lien annonce { $stated }, mais la partie donne { $actual }.
class-a-loss = une défaite
class-different-level = Niveau différent : { $level }.
class-different-rules = Règles différentes : { $rules }.
class-different-challenge = Joué depuis un autre lien de défi.
class-same-seed = Même graine que le résultat de la ligne { $line } : les sauts ont pu être copiés.
class-same-seed-named = Même graine que { $name } à la ligne { $line } : les sauts ont pu être copiés.
class-claim = Ce lien annonce un score de « { $score } », sans sauts pour le prouver.
class-no-result = Ce lien ne contient aucun résultat.
class-hidden = Un filtre de messagerie ({ $domain }) a réécrit ce lien et masqué son adresse. Si c’est un résultat, redemandez-le dans un fichier texte joint.
class-too-long = Ce texte dépasse { $links } liens ou { $bytes } octets. Collez-le en plusieurs fois.
class-column = { $column ->
    [name] Nom
    [level] Niveau
    [jumps] Sauts
    [par] Par
    [help] Aide
    [replay] Partie
   *[problem] Problème
}
class-help = { $isHelped ->
    [true] oui
   *[false] non
}
class-rules = { $rules ->
    [aids] aides permises
    [seeded-aids] aides permises, avec une graine
    [test] sans aide, une partie différente par élève
   *[no-aids] sans aide
}
class-score = { $isHelped ->
    [true] { jump-count } avec aide
   *[false] { jump-count }
}
class-lines = { $count ->
    [one] Ligne { $lines } : { $problem }
   *[other] Lignes { $lines } : { $problem }
}
class-count = { $results ->
    [one] { $results } résultat
   *[other] { $results } résultats
}
class-count-flagged = { $flagged ->
    [one] { class-count }, 1 ligne à vérifier
   *[other] { class-count }, { $flagged } lignes à vérifier
}
