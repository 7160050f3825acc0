### Le bac à sable qui exécute un bot dans le navigateur.

sandbox-downloading-python = Téléchargement de Python ({ $megabytes } Mo décompressés)
sandbox-starting-python = Démarrage de Python
sandbox-failed = Le bac à sable qui exécute votre bot n’a pas démarré : { $cause }
sandbox-timeout = Le bac à sable qui exécute votre bot n’a pas démarré dans le délai de { $seconds } secondes.
sandbox-no-network = Un bot ne peut pas utiliser le réseau.
sandbox-stack-overflow = Au tour { $turn }, la récursion du bot a dépassé la pile d’appels du navigateur. La limite de CodinGame est différente : essayez le bot avec « knight judge ».
