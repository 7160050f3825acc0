### The judge's verdicts, warnings and summaries, in the page and the command.

run-gave-up = The bot hung in the first turn of two games, so the other games were not played.
