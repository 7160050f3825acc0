### Pasted logs.
