### Votre bot : l’éditeur et ses boutons. Le texte entre accents graves est affiché comme du code.

bot-title = Testez votre bot CodinGame
bot-source-code = Code
bot-source-log = Coller un journal
bot-about = Collez votre code tel quel. « Tester mon bot » joue les tests visibles puis, s’ils réussissent, les tests cachés de la soumission. « Chercher une défaite » lance une chasse, qui essaie d’autres positions de la bombe.

## L’exécution

bot-run-check = Tester mon bot
bot-run-level = Lancer ce niveau
bot-run-hunt = Chercher une défaite
bot-run-hunt-all = Chercher sur tous les niveaux
bot-starting = Démarrage
bot-stop = Arrêter
bot-stopped = Arrêté.
bot-bomb = Bombe { $bomb }
bot-found-episode = { $variant ->
    [directional] Ce bot joue l’épisode 1, donc la page est passée à cet épisode.
   *[warmer-colder] Ce bot joue l’épisode 2, donc la page est passée à cet épisode.
}
bot-old-code = Le code a changé depuis cette exécution, donc ces résultats ne sont plus à jour.
bot-old-not-compiled = Ces résultats sont ceux de la dernière version qui a compilé.
bot-old-disconnected = Ces résultats ne sont peut-être plus à jour.

## L’éditeur

bot-editor = Code de votre bot
bot-language = Langage
bot-starter = Modèle
bot-open = Ouvrir
bot-download = Télécharger
bot-saved = Enregistré dans ce navigateur pendant la saisie.
bot-keys = Ctrl+Entrée le teste. Échap puis Tab quitte l’éditeur.
bot-python-size = Python nécessite de télécharger jusqu’à { $megabytes } Mo.
bot-earlier = Ancien code
bot-earlier-option = { $start }… ({ $lines ->
    [one] { $lines } ligne
   *[other] { $lines } lignes
}, { $variant ->
    [directional] épisode 1
   *[warmer-colder] épisode 2
}, { $language })
bot-code-moved = Votre code vous a suivi ici. S’il en a remplacé un autre, celui-ci est dans « Ancien code ».
bot-example-opened = Voici l’exemple que vous avez ouvert. Le code qu’il a remplacé est dans « Ancien code ».
bot-not-saved = { $reason ->
    [full] Le stockage de ce navigateur est plein, donc votre code n’est pas enregistré. Téléchargez-le avant de partir.
   *[denied] Ce navigateur refuse le stockage à la page, donc votre code n’est pas enregistré. Téléchargez-le avant de partir.
}
bot-file-other-language = { $file } n’a pas été ouvert : seuls JavaScript et Python s’exécutent ici. Pour un autre langage, utilisez knight serve.
bot-file-too-large = { $file } n’a pas été ouvert : il dépasse { $kilobytes } ko.
bot-file-unreadable = Impossible de lire { $file }.

## Les autres langages

bot-other-languages = C++, Java, C# ou un autre langage ?
bot-looks-like = Ce code ressemble à du { $language }.
bot-switch-and-run = Passer à { $language } et tester
bot-run-anyway = Le lancer quand même en { $language }
bot-cannot-run = Ce code ressemble à du { $language }, qui ne peut pas s’exécuter dans le navigateur.
bot-python-2 = CodinGame et cette page utilisent Python 3, qui a `print(x, y)`, `input()` et `range()`.
bot-use-log = Pour savoir pourquoi il perd une partie, lancez-le sur CodinGame et copiez le texte de la console.
bot-use-knight = Pour le tester dans cette page, lancez `knight serve { $command }` sur votre ordinateur.
bot-download-knight = Télécharger knight, un seul fichier.
bot-how-to-get-knight = Comment télécharger knight, un seul fichier.
