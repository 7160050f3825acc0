### Compare, the heat map and the ranking.

compare = Compare
compare-your-bot = your bot
compare-sent-bot = the sender's bot
compare-other-hints = Your bot is for the other hints. Change Hints above to compare it.
compare-running = Running your bot…
compare-old-results = The results below are from an earlier run of your bot.
sweep-cancelled = Cancelled.
compare-side = { $side ->
    [first] First strategy
   *[second] Second strategy
}
sweep-action = { $action ->
    [cancel] Cancel
    [resume] Resume
    [retry] Try again
   *[done] Done
}
sweep-playing = { $isSampled ->
    [true] Playing a sample of the bombs…
   *[false] Playing the bombs…
}

## The ranking

ranking-title = { $turns ->
    [one] Every strategy on { $size }, with 1 turn
   *[other] Every strategy on { $size }, with { $turns } turns
}
ranking-measure = { $measure ->
    [worst] Worst case
    [mean] Mean
   *[won] Won
}
ranking-lost-games = The worst case and the mean count only the games that were won.
ranking-sort = Rank by this
ranking-bound = Lower bound
ranking-bound-exact = the exact optimum
ranking-bound-proven = no strategy's worst case can be lower
ranking-not-played = not played
ranking-sample = sample of { $bombs }
ranking-watch-worst = { $worst }: watch the worst game of { $player }
ranking-sampled = A sample is spread evenly, including walls and corners.
ranking-exhaustive = Every bomb was played.
worst-exact = { $jumps }
worst-sampled = ≥{ $jumps }
worst-lost = lost
share-won = { $percent }%
share-won-tiny = <0.1%
claim-optimal = optimal
claim-above-optimum = { $jumps } above the optimum
claim-above-bound = { $jumps } above the lower bound
claim-at-most-above-bound = at most { $jumps } above the lower bound
claim-unproven = other bombs may take longer
claim-misses-sampled = does not reach { $bombs } of them
claim-without-limit = { $jumps } with no turn limit: { $claim }
claim-misses = { $bombs ->
    [one] does not reach 1 bomb
   *[other] does not reach { $bombs } bombs
}
level-unwinnable = { $game ->
    [numbers] No strategy can find every number here. That takes at least { jump-count }, and the level allows { $turns }.
   *[building] No strategy can win this level for every bomb. That takes at least { jump-count }, and the level allows { $turns }.
}
level-guarantee = { $game ->
    [numbers] The best strategy finds any number here within { jump-count }.
   *[building] The best strategy reaches any bomb here within { jump-count }.
}
level-guarantee-optimal = { level-guarantee } That is optimal.
level-guarantee-bound = { level-guarantee } No strategy can guarantee fewer than { $bound }.

## The heat map

heat-map = Heat map
heat-map-title = Jumps that { $player } needs for each bomb
heat-map-keys = Heat map. The arrow keys pick a bomb, faster with Shift, and Enter replays it.
heat-map-worst = Go to the worst bomb
heat-map-prompt = Pick a coloured window to replay its game.
coverage-partial = Bombs played: { $done } of { $planned }.
coverage-partial-sample = Bombs played: { $done } of a sample of { $planned }.
coverage-exact = Exact: every bomb played, { $all } in all.
coverage-sample = Sampled: { $planned } of { $all } bombs, including walls and corners. Others may take longer.
spot-won = Bomb at { $window }: won in { jump-count }.
spot-late = Bomb at { $window }: lost. It takes { jump-count }, and the level allows { $turns }.
spot-never = Bomb at { $window }: lost, and never reached.
legend = Legend
legend-ramp = The colour gets lighter as the number of jumps rises.
legend-start = start
legend-bomb = current bomb
histogram = Bombs by number of jumps needed
histogram-never = never
bar-won = { jump-count }: { $bombs } of the bombs
bar-lost = { jump-count }, lost: { $bombs } of the bombs
bar-never = Never reached, lost: { $bombs } of the bombs
legend-lost = { $bombs ->
    [0] none lost
   *[other] { $bombs } lost
}
