### Le bot de `knight serve`, tel que la page le présente.

served-state = { $state ->
    [compiling] Compilation…
    [error] Erreur
    [outage] Non connecté
   *[ready] Prêt
}
served-about = Le bot s’exécute sur votre machine. Le code que vous avez écrit dans cette page est conservé.
served-about-watched = Le bot s’exécute sur votre machine, et il est relancé chaque fois que vous enregistrez { $file }. Le code que vous avez écrit dans cette page est conservé.
served-output = Sortie du compilateur
served-output-truncated = Les { $bytes } derniers octets de la sortie ne sont pas affichés. Lancez « knight judge » pour tout voir.

## Pourquoi un bot n’a pas pu être compilé ou lancé

served-file-error = { $file } : { $problem }
served-unreadable = Impossible de lire le fichier : { $cause }
served-file-too-large = Le fichier dépasse { $max } octets, ce qui est trop pour un bot.
served-unknown-language = Le nom du fichier d’un bot doit se terminer par { $extensions }. Pour lancer un autre programme, placez sa commande après --, par exemple : knight judge -- swift bot.swift
served-missing-tool = Un bot en { $language } a besoin de { $tool }, qui est absent du PATH. Téléchargez-le sur { $site }
served-missing-package = { served-missing-tool } ou, sous Debian ou Ubuntu, lancez : { $command }
served-compile-error = Le bot ne compile pas. Le compilateur a traité une copie du fichier, et s’est terminé avec « { $status } ».
served-compile-class = Le bot ne compile pas. CodinGame lance la classe Player : elle doit donc contenir main, et aucune autre classe ne peut être publique.
served-compile-crate = Le bot ne compile pas. Il semble utiliser une crate, et knight ne fournit pas celles de CodinGame. Compilez le bot avec Cargo, puis lancez : knight judge -- target/release/bot
served-compile-mono = Le bot ne compile pas avec mcs, le compilateur de Mono, qui ne connaît que les anciennes versions de C#. S’il compile sur CodinGame, installez dotnet depuis https://dotnet.microsoft.com/download
served-python-2 = Ce code ressemble à du Python 2, et CodinGame n’exécute que Python 3. Remplacez raw_input() par input() et print x, y par print(x, y), et utilisez // pour la division entière.
served-no-entry = Le bot compile, mais ne produit pas { $file }. CodinGame lance la classe Player : elle doit donc contenir main, et ne pas être dans un package.
served-cannot-start = Impossible de lancer « { $program } » : { $cause }

## Pourquoi une requête a échoué

served-server-stopped = Le serveur s’est arrêté. Relancez « knight serve », puis ouvrez l’adresse qu’il affiche.
served-stopping = « knight serve » est en train de s’arrêter.
served-http-error = Le serveur a répondu par l’erreur HTTP { $status }.
served-cross-origin = « knight serve » ne répond qu’à ses propres pages, sur cette machine.
served-wrong-token = Cette page n’a pas le jeton d’accès du serveur. Ouvrez l’adresse que « knight serve » a affichée.
served-not-found = Il n’y a rien à cette adresse.
served-bad-request = La requête n’est pas valide.
served-request-too-large = La requête est incomplète, ou dépasse { $max } octets.
served-request-timeout = La requête n’est pas arrivée dans le délai de { $seconds } secondes.
served-outdated = Le bot a été enregistré de nouveau depuis le début de cette exécution.
served-not-compiled = Le bot n’a pas encore été compilé.
served-fix-needs-file = Une correction nécessite le fichier source du bot, et non une commande.
served-fix-replaced = Une autre recherche a remplacé celle-ci.
served-cannot-write = Impossible d’écrire { $file } : { $cause }
