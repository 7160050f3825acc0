### The judge's verdicts, warnings and summaries, in the page and the command.
