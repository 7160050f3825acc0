### The Share dialog and its pictures.

share-title = Partager cette partie
share-more = Autres liens, extraits et images
share-close = Fermer
share-copy = Copier
share-copied = Copié.
share-not-copied = Copie impossible. Copiez le texte sélectionné.
share-local = Cet atelier tourne sur votre ordinateur : ses liens et ses extraits ne marchent que là. Les images marchent partout.
share-name = { $kind ->
    [result] Résultat
    [replay] Lien de la partie
    [friend] Défier un ami
    [test] Donner un contrôle
    [level] Lien du niveau
    [element] Élément
    [exercise] Exercice
    [iframe] Iframe
   *[markdown] Markdown
}
share-copy-label = { $kind ->
    [result] Copier le résultat
    [replay] Copier le lien de la partie
    [friend] Copier le lien du défi
    [test] Copier le lien du contrôle
    [level] Copier le lien du niveau
    [element] Copier l’élément
    [exercise] Copier l’exercice
    [iframe] Copier l’iframe
   *[markdown] Copier le Markdown
}
share-note-result = Le destinataire reçoit le même niveau et votre score, et peut voir votre partie après la sienne.
share-note-replay = Ouvre cette partie à l’étape en cours.
share-note-unfinished = Votre partie jusqu’ici, sans la réponse.
share-note-compare = Ouvre les deux parties à l’étape en cours.
share-note-test = Chaque élève a une partie différente, avec { jump-count } et sans aide.
share-note-level = Une stratégie le joue depuis le début.
share-note-evasive-level = Une stratégie le joue, sans révéler votre réponse.
share-note-element = Pour les sites qui acceptent les scripts.
share-note-exercise = Demande au lecteur le coup qui suit l’étape en cours.
share-note-iframe = Pour les sites qui bloquent les scripts.
share-note-markdown = Une image qui mène ici. Enregistrez le PNG à côté de votre page.
share-instructions = Consigne pour la classe (facultatif)
share-collect = Rassembler les résultats
share-omits-compared-bot = La partie de votre bot est partagée comme enregistrement : la carte et le classement du destinataire ne l’incluent pas.
share-omits-second = Les extraits et les images ne montrent que la première partie.
share-omits-code = La partie est partagée comme enregistrement. Votre code, ses résultats et son texte de débogage restent ici.
share-omits-log = La partie est partagée comme enregistrement. Le journal et son texte de débogage restent ici.
share-hide = La partie est partagée comme enregistrement, avec vos réponses.
share-omits-zoom = Seules les images gardent votre zoom.
share-png = PNG de cette étape
share-gif = GIF de la partie
share-making-gif = Création du GIF
share-gif-limit = Un GIF compte au plus { $max } images : il saute des étapes de cette partie.
share-picture-failed = L’image n’a pas été créée. { $problem }
error-encoder-failed = L’encodeur GIF ne s’est pas chargé.
picture-step = Étape { $step } sur { $last }
share-note-friend = { $game ->
    [numbers] Votre ami cherche le même nombre, et peut vous envoyer son score.
   *[building] Votre ami cherche la même bombe, et peut vous envoyer son score.
}
picture-loss = { $outcome ->
    [outside] Perdu : saut dehors
    [silent] Perdu : aucun saut
   *[out-of-turns] Perdu : plus de tours
}
