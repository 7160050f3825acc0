### What only the `knight` command says. It is not translated.

command-other-python = CodinGame runs Python 3.11, which is not on the PATH. This bot runs on Python { $version }, so it may behave differently there.
