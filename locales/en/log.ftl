### Pasted logs.

## How the game ended. $turn is 0 if the turn's number is not known.

log-turn = { $turn ->
    [0] its last turn
   *[other] turn { $turn }
}
log-timeout = Lost on time: in { log-turn } the bot gave no jump. It may be too slow, have crashed, or be waiting for more input than the one hint.
log-not-an-integer = Lost by invalid output: in { log-turn } the bot printed "{ $text }", which is not an integer. Print whole numbers: check each division.
log-invalid = Lost by invalid output: in { log-turn } the bot printed "{ $text }". Print two integers with one space between them, for a window of the building, and write all else to standard error.
log-outside = { $isAcross ->
    [true] Lost by a jump outside: in { log-turn } the bot left a building { $size } wide, where x runs from 0 to { $max }.
   *[false] Lost by a jump outside: in { log-turn } the bot left a building { $size } high, where y runs from 0 to { $max }.
}
log-no-turns-left = Lost: the log uses every turn, and does not say that the bomb was found. It has no hint for the last jump, so the replay assumes the least helpful one.
log-too-late = Lost: the turns ran out.
log-tail-turns = { $count ->
    [one] This is turn { $last } of { $all }.
   *[other] These are turns { $first } to { $last } of { $all }.
}
log-bounces = { $isColumn ->
    [true] The knight bounces over column { $line }, where the bomb is.
   *[false] The knight bounces over row { $line }, where the bomb is.
}
log-went-over = { $isColumn ->
    [true] The last jump went over column { $line }, and the hint points back.
   *[false] The last jump went over row { $line }, and the hint points back.
}
log-paste-all = Paste all of the console's text for a full diagnosis.

## Why there is no replay

log-verdict-alone = For a replay, paste the frames before this verdict too.
log-too-long = This log is longer than { $bytes } bytes. Paste one game.
log-no-jumps = No line holds a jump, such as "3 6" or "moved from window (2,4) to window (3,6)".
log-lacks = The log does not give the { $params }.
log-param = { $param ->
    [variant] kind of hint
    [size] size
    [start] start
    [turns] turns
   *[bomb] bomb
}
log-line-error = Line { $number }, "{ $text }": { $error }
log-two-jumps = This line and line { $other } could each be the jump of one turn. Remove the one that is debug output.
log-two-hints = This line and line { $other } give different hints, with no jump between them.
log-several-jumps = This could be several jumps or debug output. Remove it, or put each jump on its own line.
log-elsewhere = The knight is on { $window } by then. A line may be missing, or a second game begins here.
log-no-hint = No hint comes before this jump. Add the hint, or give the bomb.
log-after-win = The game was over before this jump: the bomb was found.
log-after-outside = The game was over before this jump: the knight had left the building.
log-after-last-turn = The game was over before this jump: the turns had run out.
log-other-answer = A bomb at { $window } would answer { $answer } here.
log-other-evasive-answer = The evasive bomb would answer { $answer } here.
log-answer-outside = This hint follows a jump outside a { $size } building. Check the size.

## What a line was taken to mean

meaning-size = size { $size }
meaning-turns = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
meaning-start = start { $window }
meaning-jump = jump { $number } to { $window }
meaning-answer = { $answer }
meaning-not-an-integer = no jump, as "{ $text }" is not an integer
meaning-won = a win
meaning-out-of-turns = out of turns
meaning-timeout = a timeout
meaning-invalid = invalid output
meaning-outside = a jump outside
meaning-debug = debug text
meaning-output = the bot's output
meaning-frame = part of the console
meaning-assumed = { $hint } assumed for the missing hint

## The panel

log-field = CodinGame's console, a protocol transcript, or one jump a line
log-too-long-to-edit = This log is too long to edit here, so only its start is shown.
log-clear = Clear it
log-example = Try an example
log-reading = Reading…
log-fill-in = { $hasFits ->
    [true] Fill that in, or choose an official level.
   *[false] Fill that in.
}
log-ready = The replay is ready
log-possible-win = The log does not say whether the last jump, to { $jump }, found the bomb.
log-it-did = It did
log-fits = Official levels that fit
log-drop-level = Remove the level that no longer fits
log-needed = needed
log-choose = Choose…
log-placeholder = { $field ->
    [size] such as 50x50
    [start] such as 17,29
    [turns] 100
   *[bomb] such as 48,41
}
log-understood = Lines understood: { $used }. Skipped: { $skipped }
log-column-line = Line
log-column-text = Text
log-column-meaning = Read as
log-skipped = skipped
