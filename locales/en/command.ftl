### What only the `knight` command says. It is not translated.
