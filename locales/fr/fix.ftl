### La recherche d’une petite modification qui corrige un bot.

## Pendant la recherche

fix-finding-loss = Recherche d’une partie que le bot perd…
fix-trying-singles = Essai de modifications isolées : { $tried } jusqu’ici…
fix-trying-pairs = Essai de paires de modifications : { $tried } jusqu’ici…
fix-checking = Vérification d’une modification sur les tests visibles, la soumission et une chasse…

## Le résultat

fix-checked = Le bot modifié gagne les { $visible } tests visibles, réussit notre modèle de la soumission ({ $submit } parties) et résiste à une chasse de { $hunt } bombes.
fix-excused =
    { $losses ->
        [one] Il a perdu une partie de la chasse, sur un niveau où aucun bot ne peut gagner contre toutes les bombes.
       *[other] Il a perdu { $losses } parties de la chasse, sur des niveaux où aucun bot ne peut gagner contre toutes les bombes.
    }
fix-not-needed = Il n’y a rien à corriger : le bot gagne tous les tests visibles, réussit notre modèle de la soumission et résiste à une chasse.
fix-not-found =
    { $tried ->
        [0] Aucune petite modification ne suffit : le code ne contient rien que la recherche puisse modifier.
        [one] Aucune petite modification ne suffit : la seule version modifiée a échoué aussi.
       *[other] Aucune petite modification ne suffit : les { $tried } versions modifiées ont toutes échoué aussi.
    }
fix-out-of-time =
    La recherche a épuisé ses { $seconds } s sans trouver de petite modification qui suffise. { $tried ->
        [one] Elle a essayé { $tried } version modifiée.
       *[other] Elle a essayé { $tried } versions modifiées.
    }

## La page

fix-title = Correction
fix-start = Chercher une petite correction
fix-about = Essaie jusqu’à deux petites modifications, pendant { $seconds } s au plus. Votre code ne change que si vous en appliquez une.
fix-starting = Démarrage de la recherche…
fix-stop = Arrêter
fix-see-diagnosis = Le diagnostic ci-dessus est le meilleur point de départ.
fix-found =
    { $count ->
        [one] Un petit changement à la ligne { $lines } corrige ce bot. Le voyez-vous ?
       *[other] De petits changements aux lignes { $lines } corrigent ce bot. Les voyez-vous ?
    }
fix-found-shown =
    { $count ->
        [one] Ce changement corrige le bot.
       *[other] Ces changements corrigent le bot.
    }
fix-go-to-line = Aller à la ligne { $line }
fix-show = Afficher la modification
fix-before = Avant
fix-after = Après
fix-apply = Appliquer
fix-apply-to-file = Appliquer à { $file }
fix-applied = La correction est appliquée.
fix-undo = Annuler
fix-file-changed = Le fichier a changé entre-temps. Il a donc été laissé tel quel.
