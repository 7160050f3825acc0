### Compare, the heat map and the ranking.
