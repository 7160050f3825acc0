### The diagnosis of a bot, and the review of a game. Text between backticks is shown as code.

## The protocol

diagnosis-wrong-variant = { $variant ->
    [directional] This looks like a bot for Episode 2, whose hints are warmer or colder, but this level gives directions. Run it on a warmer-colder level.
   *[other] This looks like a bot for Episode 1, whose hints are directions, but this level says warmer or colder. Run it on a directional level.
}
diagnosis-unread-input = In turn 1 the bot jumped after reading only { $lines } of the 4 lines, so every hint reaches it late. Before the first jump, read the size, the number of turns, the start and the first hint.
diagnosis-extra-jump = In turn { $turn } the bot printed a second jump without reading another hint. Read one hint before each jump.
diagnosis-overwork = The bot coped with { $small } but ran out of time or memory on { $large }, so its work probably grows with the number of windows. Keep only the limits of the windows left, or the corners of their polygon.

## A method that predicts the bot's jumps

diagnosis-same-jumps = The bot makes the same jumps whatever the hints. In two games that differ only in their bomb, it made the same jump in turn { $turn } after { $hint } and after { $other }. Check how it reads each hint, and how it compares it.
diagnosis-fits-swapped = In turn { $turn } the bot jumped to { $window }, outside the building. Each of its jumps would fit with the two numbers swapped, so it probably mixes up the axes. The width comes before the height, and x before y.
diagnosis-reversed = { $axis ->
    [x] From turn { $turn } on, the bot jumps like a search that confuses left and right. L means a smaller x, and R a larger one.
    [y] From turn { $turn } on, the bot jumps like a search that confuses up and down. U means a smaller y, and D a larger one.
   *[both] From turn { $turn } on, the bot jumps like a search that reverses every direction. U means a smaller y, and L a smaller x.
}
diagnosis-row-first = From turn { $turn } on, the bot jumps like a search that prints the row before the column. Print x first, and then y.
diagnosis-height-first = The bot jumps like a search that reads the height before the width. The first line gives the width first.
diagnosis-one-letter = { $axis ->
    [x] The bot uses only one letter of a diagonal hint. In turn { $turn } it got { $hint }, and its jump ignored the U or D.
   *[y] The bot uses only one letter of a diagonal hint. In turn { $turn } it got { $hint }, and its jump ignored the L or R.
} Test for U and D separately from L and R, and move along both axes in one jump.
diagnosis-stale-position = From turn { $turn } on, the bot jumps as if it were still on its starting window. Update its position after each jump.
diagnosis-no-memory = The bot forgets earlier hints. From turn { $turn } on, it jumps as if only the latest one counted, and so goes back to rows or columns that were ruled out. Keep a limit on each of the four sides, and move only the one that a hint is about.
diagnosis-wrong-side = From turn { $turn } on, the bot jumps like a search that keeps the wrong side of each cut. WARMER keeps the side that the knight jumped towards, and COLDER the side that he came from.
diagnosis-at-landing = From turn { $turn } on, the bot jumps like a search that cuts where the knight landed. A hint cuts halfway between the two ends of the jump.
diagnosis-both-axes = From turn { $turn } on, the bot applies one hint to both axes. A diagonal jump cuts diagonally, so its hint says nothing about the column or the row alone. Move along one axis at a time, or keep a polygon.

## Jumps that contradict a hint

diagnosis-polygon = After { $hint } in turn { $turn }, the polygon in `{ $name }` left out { $window }, which is still possible.
diagnosis-settles = The bot ends up on { $window }, but { $hint } in turn { $turn } had already ruled that window out. Check what the bot does with that hint.
diagnosis-ruled-out-jump = In turn { $turn } the bot jumped to { $window }, which { $hint } in turn { $earlier } had ruled out.{ $count ->
    [one] {""}
   *[other] {" "}From then on, { $count } jumps landed on ruled-out windows.
}
diagnosis-against-hint = That jump goes against its hint, so check what the bot does with { $hint }.
diagnosis-keep-limits = Keep a limit on each of the four sides, and jump halfway between them.

## A search that is too slow

diagnosis-short-steps = The bot halves its step in each turn, however many windows are left, and the steps shrink too fast. The jump in turn { $turn } is the first to fall short: the furthest { $axis ->
    [x] column
   *[y] row
} still possible was then { $needed } away, and all its later steps add up to { $reach }.
diagnosis-step-outside = The bot halves its step in each turn, however many windows are left. In turn { $turn } that took it to { $window }, outside the building.
diagnosis-mirror-outside = In turn { $turn } the bot jumped across the windows left to { $window }, outside the building. When the mirror image is outside, stop at the wall.
diagnosis-never-moves = { $axis ->
    [x] The bot never leaves its starting column, and from turn { $turn } on it rules out nothing. Search the columns as well as the rows.
   *[y] The bot never leaves its starting row, and from turn { $turn } on it rules out nothing. Search the rows as well as the columns.
}
diagnosis-off-centre = In turn { $turn } the bot landed on { $window }, beside the middle of the windows left, and that cost a turn. Jump halfway between the first and the last row or column that is still possible, which never includes the one just tried.
diagnosis-uneven = From turn { $turn } on, { $count } jumps could each leave over { $percent }% of the { $variant ->
    [directional] rows or columns
   *[other] windows
}{ $useless ->
    [0] .
   *[other] , and { $useless } of them ruled out nothing.
}
diagnosis-small-steps = The bot walks: after its first jump it never moves more than { $stride ->
    [one] one window
   *[other] { $stride } windows
} along an axis.
diagnosis-centre = The bot jumps to the centre of the windows left.
diagnosis-furthest = The bot jumps to the furthest point of the windows left.
diagnosis-halve = { $variant ->
    [directional] Jump to the middle of the windows left, to halve them.
   *[other] A hint cuts halfway along a jump. To halve the windows left, jump past their centre, to the knight's mirror image.
}
diagnosis-wall = Each of those jumps stopped at a wall, because the mirror image was outside the building. Leave a wall with a shorter jump, so that the next image is inside.
diagnosis-two-jumps = Each of those jumps was followed by an even cut, so the bot needs two jumps to halve the windows. One jump to the knight's mirror image is enough, when that is inside the building.
diagnosis-cycle = From turn { $turn } on, the bot repeats the same jumps and rules out nothing, with { window-count } left.
diagnosis-cycle-same = It learns nothing from SAME. { limit-same }
diagnosis-cycle-one-left = When one window is left, jump to it.
diagnosis-cycle-centre = The knight is in the middle of the windows left, so his mirror image is his own window. When that happens, step one window aside.
diagnosis-cycle-other = { $variant ->
    [directional] After each hint, move the limits past the row and column just tried, and jump between them.
   *[other] A hint cuts halfway along a jump, so choose a jump that has possible windows on both sides of that cut.
}
diagnosis-better = In turn { $turn }, jump to { $window } instead.

## The jump that lost the game. People who play by hand read these too.

diagnosis-outside = { $game ->
    [numbers] Guess { $turn } was { $window }, which is outside the range.
   *[building] Jump { $turn } went to { $window }, outside the building, where x runs from 0 to { $maxX } and y from 0 to { $maxY }.
}
diagnosis-lost-guarantee = { $game ->
    [numbers] Guess { $turn }
   *[building] Jump { $turn }
} { $left ->
    [1] lost the game: only { $window } was left.
   *[other] gave up a guaranteed win. { $window } would have kept it.
}
diagnosis-wasted-ruled-out = { $game ->
    [numbers] { $count ->
        [one] Guess { $turn } was a number that the hints had ruled out.
       *[other] From guess { $turn } on, { $count } guesses were numbers that the hints had ruled out.
    }
   *[building] { $count ->
        [one] Jump { $turn } landed on a window that the hints had ruled out.
       *[other] From jump { $turn } on, { $count } jumps landed on windows that the hints had ruled out.
    }
}
diagnosis-wasted-useless = { $game ->
    [numbers] { $count ->
        [one] Guess { $turn } ruled out nothing.
       *[other] From guess { $turn } on, { $count } guesses ruled out nothing.
    }
   *[building] { $count ->
        [one] Jump { $turn } ruled out nothing.
       *[other] From jump { $turn } on, { $count } jumps ruled out nothing.
    }
}
diagnosis-unwinnable = No strategy can guarantee a win here. That takes at least { jump-count }, and the level allows { $turns }.
diagnosis-reachable = { $game ->
    [numbers] This number can be found in time, though: the best strategy does so with { $window } as guess { $turn }.
   *[building] This bomb can be reached in time, though: the best strategy does so by going to { $window } at jump { $turn }.
}
diagnosis-stopped = Turn { $turn } got no answer.
diagnosis-unexplained = The turns ran out in turn { $turn }, and no single move is to blame. With so few turns, even the best strategy may not always win.
diagnosis-unfinished = The record stops after turn { $turn }, before the end of the game. No fault was found in those turns.
diagnosis-unchecked-answers = { $game ->
    [numbers] The search had only your answers to go by, and one wrong answer is enough to mislead it. To check them, name your number after the last guess.
   *[building] The knight had only your answers to go by, and one wrong answer is enough to mislead the search. To check them, name your window after the last jump.
}
diagnosis-evasive = { $game ->
    [numbers] The number was not fixed in advance, but { $window } gives the same hints, and beats these guesses in the same way.
   *[building] Our evasive bomb may be harsher than CodinGame's, but a bomb fixed at { $window } gives the same hints, and beats these jumps in the same way.
}

## A faulty limit: its value, the truth, its source, its cost, and the advice

limit-value = After { $hint } in turn { $turn }, `{ $name }` was { $value }.
limit-exclusive = After { $hint } in turn { $turn }, `{ $name }` was { $value }, which the bot treats as just outside its range.
limit-length = After { $hint } in turn { $turn }, the range that starts at `{ $start }` = { $from } with the length `{ $name }` = { $value } ended at { $line }.
limit-drops = { $side ->
    [left] That gives up column { $truth }, which is still possible.
    [right] That gives up column { $truth }, which is still possible.
   *[other] That gives up row { $truth }, which is still possible.
}
limit-keeps = { $side ->
    [left] That keeps ruled-out columns: the first possible one is { $truth }, so the limit is { $lines } too loose.
    [right] That keeps ruled-out columns: the last possible one is { $truth }, so the limit is { $lines } too loose.
    [top] That keeps ruled-out rows: the first possible one is { $truth }, so the limit is { $lines } too loose.
   *[bottom] That keeps ruled-out rows: the last possible one is { $truth }, so the limit is { $lines } too loose.
}
limit-past-wall = { $side ->
    [left] That runs past the wall: the first column is { $wall }.
    [right] That runs past the wall: the last column is { $wall }.
    [top] That runs past the wall: the first row is { $wall }.
   *[bottom] That runs past the wall: the last row is { $wall }.
}
limit-source = Line { $line } set this limit.
limit-spoiled = The loose limit wasted turn { $turn }, on a jump to { $window }.
limit-other-dimension = { $axis ->
    [x] It starts from the building's height, but a limit on the columns needs the width.
   *[y] It starts from the building's width, but a limit on the rows needs the height.
}
limit-other-coordinate = { $axis ->
    [x] It is set from the knight's row, but a limit on the columns needs his column.
   *[y] It is set from the knight's column, but a limit on the rows needs his row.
}
limit-wrong-side = { $variant ->
    [directional] That hint moves the opposite limit: U means a smaller y, and L a smaller x.
   *[other] That hint moves the opposite limit: WARMER keeps the side that the knight jumped towards, and COLDER the side that he came from.
}
limit-diagonal = The jump before that hint moved along both axes. A diagonal jump cuts diagonally, so its hint cannot be applied to the columns or the rows alone.
limit-same = SAME keeps just the windows that are equally far from both ends of the jump.
limit-at-landing = That is at or next to where the knight landed, but a hint cuts halfway between the two ends of the jump.
limit-reset = The limit went back to the wall. When one limit moves, the opposite one must stay where it was.
limit-not-moved = That hint should have moved this limit.
limit-length-advice = The length is too large: the range must end at the last row or column that is still possible.
limit-should-end = { $side ->
    [left] After that hint, the range should start at column { $truth }.
    [right] After that hint, the range should end at column { $truth }.
    [top] After that hint, the range should start at row { $truth }.
   *[bottom] After that hint, the range should end at row { $truth }.
}

## Which variables are the limits

limits-found = Its limits seem to be { $sides }.
limits-side = `{ $name }` ({ $side ->
    [left] left
    [right] right
    [top] top
   *[bottom] bottom
})
limits-either-side = `{ $name }` ({ $axis ->
    [x] left or right
   *[y] top or bottom
})
limits-polygon = The corners of its polygon seem to be in `{ $name }`.
limits-how-to-show = To have the bot's limits checked, write all four to standard error before each jump. This writes two of them: { $code }

## The review of a whole game

review-lost = { $game ->
    [numbers] After guess { $step } a win could no longer be guaranteed. Guessing { $window } would have kept it.
   *[building] After jump { $step } a win could no longer be guaranteed. A jump to { $window } would have kept it.
}
review-in-doubt = Before { review-move }, the best strategy still guarantees a win, by choosing { $window }. After that move, no guaranteed win is known.
review-ruled-out = After { review-move }, too few turns remain to guarantee a win.
review-saved-before = The guarantee was also lost earlier, at { review-move }, but luck brought it back.
review-guaranteed-again = A win was guaranteed again after { review-move }.
review-gambled = { $game ->
    [numbers] Guess { $step } left the win to luck, and luck held.
   *[building] Jump { $step } left the win to luck, and luck held.
}
review-guaranteed-from = { $step ->
    [0] The win was never in doubt.
   *[other] The win was guaranteed from { review-move } on.
}
review-still-guaranteed = { $isOver ->
    [true] A win could still be guaranteed when the game stopped.
   *[false] A win can still be guaranteed.
}
review-never-guaranteed = { $isWon ->
    [true] This win took luck.
   *[false] At no turn could a win be guaranteed.
}
review-ruled-out-from = No guaranteed win was found at any turn. { review-ruled-out }
review-unknown = It is not known whether a win can be guaranteed.
review-no-hint = No hint has come yet.
review-move = { $game ->
    [numbers] guess { $step }
   *[building] jump { $step }
}
review-tally-none = { $game ->
    [numbers] No guess split badly.
   *[building] No jump split badly.
}
review-tally-uneven = { jump-count } split badly.
review-tally-useless = { jump-count } ruled out nothing.
review-tally-both = { jump-count } ruled out nothing, and { $uneven } split badly.

## Remarks on one jump

remark-useless = Ruled out nothing.
remark-uneven-side = Split badly: could leave { $kept } of { $all } rows or columns.
remark-uneven = Split badly: { $percent }% on one side.
remark-best-too = The best strategy does so too.
remark-gambled = Left the win to luck. { $window } was safe.
remark-lost = Losing move. { $window } would still guarantee a win.
remark-in-doubt = Risky move. { $window } would still guarantee a win.
remark-ruled-out = Too few turns remain to guarantee a win.
remark-guaranteed = A win can now be guaranteed.
