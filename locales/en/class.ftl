### Class results.
