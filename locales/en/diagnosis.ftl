### The diagnosis of a bot, and the review of a game.
