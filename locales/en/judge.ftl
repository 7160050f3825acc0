### The judge's verdicts, warnings and summaries, in the page and the command.

run-gave-up = The bot hung in the first turn of two games, so the other games were not played.
run-kept-hanging = The bot hung, or broke its interpreter, { $count } times in a row.

## Mistakes

mistake-debug-text = In turn { $turn } the bot printed "{ $text }", which looks like debug text. Standard output is for jumps alone: write the rest to standard error.
mistake-empty-line = In turn { $turn } the bot printed an empty line. Standard output is for jumps alone: write the rest to standard error.
mistake-blank-jump = In turn { $turn } the bot printed a single space, so both numbers are empty. Check the two values that it prints.
mistake-two-lines = In turn { $turn } the bot printed two lines in one turn: "{ $answer }" and then "{ $extra }". The second was played in the next turn. Print one jump, then read the next hint.{ $turn ->
    [1] {" "}Also check that it reads all three opening lines.
   *[other] {""}
}
mistake-not-an-integer = In turn { $turn } the bot printed "{ $text }", where "{ $number }" is not an integer. Print whole numbers: check each division.
mistake-malformed = In turn { $turn } the bot printed "{ $text }". A jump is two integers with a space between them, as in "3 5".
mistake-extra-space = In turn { $turn } the bot printed "{ $text }", with { $spaces } spaces. CodinGame takes exactly one space between the numbers, and none before them.
mistake-one-number = In turn { $turn } the bot printed "{ $text }", which is one number. A jump is two: the column and the row.
mistake-sum = It is probably the sum of the two numbers: in Java and C#, x + ' ' + y adds, and x + " " + y joins.
mistake-out-of-memory = In turn { $turn } the bot took more than the { $megabytes } MB of memory that CodinGame allows, and was stopped.
mistake-no-line-end = In turn { $turn } the bot printed "{ $text }" with no line end after it. End each jump with one.
mistake-long-line = In turn { $turn } the bot printed a line of more than { $bytes } bytes: "{ $text }".
mistake-too-much-debug = In turn { $turn } the bot wrote more than { $bytes } bytes to standard error, and was stopped.
mistake-outside = In turn { $turn } the bot printed "{ $text }", which is outside the building, where x runs from 0 to { $maxX } and y from 0 to { $maxY }.
mistake-stuck = In turn { $turn } the bot printed "{ $text }" again, and repeated it until the turns ran out: { $times } times in a row.
mistake-stuck-one-left = In turn { $turn } the bot printed "{ $text }" again, and repeated it until the turns ran out: { $times } times in a row, with only { $window } left.
mistake-read-again = In turn { $turn } the bot read more input before it printed a jump. After the three opening lines, each turn has one hint.
mistake-jump-on-stderr = In turn { $turn } the bot wrote "{ $text }" to standard error, and then waited for input with no jump on standard output. Print the jump to standard output.
# Only a bot that is not busy can be holding a jump in a buffer, so only that one is told to flush.
mistake-timeout = In turn { $turn } the bot gave no answer within { $limit } ms. { $activity ->
    [busy] It was still busy: it is slow, or in an endless loop.
    [reading] It was waiting for input. Read one hint a turn, and print a jump for each. If it keeps its output in a buffer of its own, flush that after each jump.
    [idle] It was not busy: it was asleep, or waiting for input or for a lock.
   *[unknown] It may be slow, in an endless loop, or waiting for input with its jump in a buffer that it must flush.
}
mistake-exit-status = In turn { $turn } the bot exited with status { $status } before the game was over.
mistake-exit-signal = In turn { $turn } the bot exited on { $signal } before the game was over.
mistake-output-closed = In turn { $turn } the bot exited or closed its output before the game was over.
mistake-exited = In turn { $turn } the bot exited before the game was over.
mistake-threw = In turn { $turn } the bot threw an error: { $error }.
mistake-threw-at = In turn { $turn } the bot threw an error at line { $line }: { $error }.
mistake-missing-import = In turn { $turn } the bot imported "{ $name }", which the browser lacks. { mistake-use-knight }
mistake-missing-import-at = In turn { $turn } the bot imported "{ $name }" at line { $line }, which the browser lacks. { mistake-use-knight }
mistake-use-knight = To use any library, run the bot on your own machine with knight serve or knight judge.

## Verdicts and warnings

verdict-slower-than-best = No strategy wins here for every bomb, but the best needs at most { jump-count }, and this game was heading for { $needed } or more.
verdict-threw-away-win = No strategy wins here for every bomb, but the hints in this game allowed a guaranteed win, and the bot threw it away.
verdict-excuse = The bot is not to blame for losing some games here: no strategy wins for every bomb. That takes at least { jump-count }, and the level allows { $turns }.
verdict-later-crash = Later it threw an error: { $error }.
verdict-later-crash-at = Later it threw an error at line { $line }: { $error }.
warning-extra-line = In turn { $turn } the bot printed an extra line: "{ $extra }" after "{ $answer }". As on CodinGame, extra lines are played in later turns, ahead of its answers to the later hints.
warning-tab = In turn { $turn } the bot printed "{ $text }", with a tab between the numbers. CodinGame may refuse that: print exactly one space.
warning-slow = A turn took longer than CodinGame allows.
warning-slow-in-browser = { warning-slow } Code can run slower here, Python above all, so time it with “knight judge” before you rewrite it.

## A run

run-playing = Playing
run-playing-level = Playing test { $number } of { $levels }
run-playing-bombs = { $played } of { $games } bombs, { $lost } lost
run-playing-submit = Playing Submit's hidden tests: { $played } of { $games } games, { $lost } lost
run-studying = Studying the bot
run-lost = The bot lost.
run-passed = Passed { $won } of { $levels } tests.
run-level-name = "{ $name }"
seen-in-level = Seen in { $name }, { $size } from { $start }, with { $bomb }
seen-in = { $isExtra ->
    [true] Seen in an extra game, played to study the bot: { $size } from { $start }, with { $bomb }
   *[false] Seen in { $size } from { $start }, with { $bomb }
}
seen-fixed-bomb = the bomb at { $window }
seen-evasive-bomb = the evasive bomb

## Hunts

hunt-place = { $size } from { $start }, with { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
hunt-won = Won against { $won } of { $played ->
    [one] 1 bomb
   *[other] { $played } bombs
} ({ $share }).
hunt-incomplete = The hunt of { $games } games is not complete.
hunt-sampled = That is a sample of the { $bombs } bombs. It favours corners and walls, and includes the evasive bomb.
hunt-every-bomb = That is every bomb in the building.
hunt-figures = { $player ->
    [best] Against the same bombs, the best strategy
   *[bot] The bot
} took at worst { jump-count } and { $mean } on average{ $lost ->
    [0] .
   *[other] {" "}in the games that it won.
}
hunt-figures-no-win = { $player ->
    [best] Against the same bombs, the best strategy won no game.
   *[bot] The bot won no game.
}
hunt-basis-recorded = recorded by players
hunt-basis-estimated = bomb is estimated
hunt-basis-estimated-size = size and bomb are estimated
hunt-basis-sample = sample
hunt-basis-every-bomb = every bomb
hunt-share = { $games ->
    [0] not played
   *[other] { $share } of { $games }
}
hunt-worst-won = { $bomb } takes { jump-count }
hunt-worst-lost = { $bomb } is lost
hunts-won = Won against { $won } of { $played } bombs ({ $share }) on { $levels } levels.
hunts-lost-on = It lost games on { $names }.
hunts-excused = { $isOnly ->
    [true] It lost only on { $names }, where no bot can win against every bomb.
   *[false] It is not to blame for its losses on { $names }, where no bot can win against every bomb.
}

## Submit

submit-unknown = Not every hidden test was played, so there is no answer yet.
submit-fails = It will fail Submit, on { $names }.
submit-may-fail-too = It can fail on { $names } too.
submit-passes = It will pass Submit, as far as these games show.
submit-chance = It passes Submit { $times ->
    [0] less than once
    [1] about once
   *[other] about { $times } times
} in 100, by our estimate, and can fail on { $names }.
submit-no-turn-to-spare = The sample leaves no turn to spare on { $names }, so the bot may lose against a bomb that was not sampled.
submit-sources = The hidden tests are as players have recorded them, and CodinGame has not confirmed them. Where a bomb, a start or a building is unknown or varies, the percentage is our estimate from a sample.

## A referee's lines, as `knight solve` reads them

protocol-bad-line = Expected { $expected }. { $error }
protocol-cut-short = The input ends before { $expected }.
protocol-size = the building's size, as "W H"
protocol-turns = the number of turns
protocol-start = the start, as "X Y"
protocol-hint = a hint

## The results in the page

results-name = Results
results-diagnosis = Diagnosis
results-level = Level
results-visible-tests = Visible test
results-hidden-tests = Submit's hidden test
results-own-level = Your level
results-result = Result
results-jumps = Jumps
results-slowest = Slowest turn
results-won = Won
results-spare = Turns to spare
results-worst-bomb = Worst bomb
results-basis = { $size }, { $basis }
results-pass = Pass
results-fail = Fail
results-not-played = Not played
results-out-of = of { $turns }
results-time = { $milliseconds ->
    [0] <1 ms
   *[other] { $milliseconds } ms
}
results-slow = { results-time }, slow
results-go-to-line = Go to line { $line }
results-lost-bombs = Bombs that beat the bot
results-play-against = Play again against
results-more = and { $count } more
