### <knight-search>: captions, buttons, labels on the canvas, and errors in links and attributes.
###
### Every message can select on $game, which is `numbers` in guess the number and otherwise
### `building`. A $window is written `x,y`, or as one number in guess the number.

## Hints

# $hint is one of U UR R DR D DL L UL, UNKNOWN WARMER COLDER SAME, or FOUND.
hint = { $game ->
    [numbers] { hint-numbers }
   *[building] { hint-building }
}
hint-numbers = { $hint ->
    [U] Lower
    [L] Lower
    [D] Higher
    [R] Higher
   *[other] { hint-building }
}
hint-building = { $hint ->
    [U] Up
    [UR] Up and right
    [R] Right
    [DR] Down and right
    [D] Down
    [DL] Down and left
    [L] Left
    [UL] Up and left
    [WARMER] Warmer
    [COLDER] Colder
    [SAME] Same distance
    [FOUND] Found it
   *[UNKNOWN] Start
}

## What happened at a step

step-start = { $left ->
    [one] The knight starts at { $window }. The bomb is behind the other window.
   *[other] The knight starts at { $window }. The bomb is behind one of { $left } windows.
}
step-start-number = { $left ->
    [one] The game starts at { $window }, with 1 number left.
   *[other] The game starts at { $window }, with { $left } numbers left.
}
step-start-range = { $left ->
    [one] The only number left is { $first }.
   *[other] It is one of the { $left } numbers from { $first } to { $last }.
}
# A hint in guess the number, as in "Higher than 50".
hint-than = { $hint } than { $window }
step-first-hint = { $left ->
    [one] { $hint }: 1 window is left.
   *[other] { $hint }: { $left } windows are left.
}
step-hint = { $game ->
    [numbers] { $left ->
        [one] { $hint }: 1 of { $before } numbers is left.
       *[other] { $hint }: { $left } of { $before } numbers are left.
    }
   *[building] { $left ->
        [one] { $hint }: 1 of { $before } windows is left.
       *[other] { $hint }: { $left } of { $before } windows are left.
    }
}
step-useless-hint = { $game ->
    [numbers] { $left ->
        [one] { $hint }, which is nothing new: 1 number is still left.
       *[other] { $hint }, which is nothing new: { $left } numbers are still left.
    }
   *[building] { $left ->
        [one] { $hint }, which is nothing new: 1 window is still left.
       *[other] { $hint }, which is nothing new: { $left } windows are still left.
    }
}
step-found = { $game ->
    [numbers] Found: it is { $window }.
   *[building] Found: the bomb is at { $window }.
}
step-outside = { $game ->
    [numbers] { $window } is out of range.
   *[building] { $window } is outside the building.
}
step-waiting = { $game ->
    [numbers] Is it { $window }?
   *[building] The knight lands on { $window } and waits for a hint.
}

## How a game ended

# A number of jumps, for use in other messages.
jump-count = { $game ->
    [numbers] { $jumps ->
        [one] 1 guess
       *[other] { $jumps } guesses
    }
   *[building] { $jumps ->
        [one] 1 jump
       *[other] { $jumps } jumps
    }
}
# A number of windows, for use in other messages.
window-count = { $game ->
    [numbers] { $left ->
        [one] 1 number
       *[other] { $left } numbers
    }
   *[building] { $left ->
        [one] 1 window
       *[other] { $left } windows
    }
}
end-won = Won in { jump-count } of the { $turns } allowed.
end-won-evasive = Won in { jump-count } of the { $turns } allowed: the evasive bomb had nowhere left to hide.
end-outside = { $game ->
    [numbers] Lost: guess { $jumps } was out of range.
   *[building] Lost: jump { $jumps } went to { $window }, outside the building, where x runs from 0 to { $maxX } and y from 0 to { $maxY }.
}
end-out-of-turns = Lost: the turns ran out after { jump-count }, with { window-count } left.
end-silent = { $game ->
    [numbers] Lost: no guess came in turn { $turn }, with { window-count } left.
   *[building] Lost: no jump came in turn { $turn }, with { window-count } left.
}
end-recording = The recording stops here, before the game is over.
end-helped = This game had help.
end-par = The best strategy takes { jump-count }.
end-no-par = The best strategy runs out of turns here.
end-score-to-beat = The score to beat was { $jumps }.

## Playing

prompt-play = { $game ->
    [numbers] Pick a number to guess.
   *[building] Pick a window to jump to.
}
prompt-evasive = This bomb is evasive: it dodges if it can.
prompt-score-to-beat = The score to beat is { $jumps }.
prompt-replaces-later = If you play from here, your later moves are replaced.
prompt-nothing-aimed = { $game ->
    [numbers] Pick a number first, or type one.
   *[building] Pick a window first, or type one.
}
aiming-at = { $game ->
    [numbers] You picked { $window }.
   *[building] Aiming at { $window }.
}
tap-again = { $game ->
    [numbers] Tap again to guess.
   *[building] Tap again to jump.
}
tap-again-to-check = Tap again to check.
preview-part = { $hint } { $left }
preview = { $game ->
    [numbers] A guess of { $window } leaves: { $parts }.
   *[building] A jump to { $window } leaves: { $parts }.
}
preview-may-win = { $game ->
    [numbers] A guess of { $window } may win, or leaves: { $parts }.
   *[building] A jump to { $window } may win, or leaves: { $parts }.
}
preview-last = { $game ->
    [numbers] { $window } is the last number left.
   *[building] { $window } is the last window left.
}
outside-building = { $window } is outside the building, where x runs from 0 to { $maxX } and y from 0 to { $maxY }.
outside-numbers = { $window } is not among the numbers 0 to { $last }.
# Follows the number, which is shown above it.
turns-left = { $count ->
    [one] turn left
   *[other] turns left
}
with-help = with help
help-already = This game has had help, and its result says so.
help-shared-link = { $game ->
    [numbers] These guesses came with a link, so continuing counts as help.
   *[building] These jumps came with a link, so continuing counts as help.
}
# $ways is a list of the next three.
help-cost = Using { $ways } counts as help.
help-undo = Undo
help-restart = Start again
help-suggestion = a suggestion
target-label = { $game ->
    [numbers] Number to guess
   *[building] Window to jump to
}
target-placeholder = { $isLine ->
    [true] number
   *[false] x,y
}
button-jump = { $game ->
    [numbers] Guess
   *[building] Jump
}
aids = Aids
button-suggest = { $game ->
    [numbers] Show me a good guess
   *[building] Show me a good jump
}
button-finish = Finish for me
button-undo = Undo
button-restart = Start again

## Hiding the bomb

prompt-hide = { $game ->
    [numbers] Think of one of the lit numbers, and answer each guess.
   *[building] Think of a lit window, and give its hint after each jump.
}
hide-previous = Your last answer was “{ $answer }”.
hide-impossible = { $game ->
    [numbers] No lit number fits “{ $answer }”, so one of your answers was wrong. Which was your number?
   *[building] No lit window fits “{ $answer }”, so one of your answers was wrong. Which was your window?
}
hide-check = { $game ->
    [numbers] Enter your number to check your answers.
   *[building] Enter your window to check your answers.
}
hide-wrong = { $step ->
    [0] At the start you said “{ $said }”, but for { $window } it was “{ $truth }”.
   *[other] { $game ->
        [numbers] At guess { $step } you said “{ $said }”, but for { $window } it was “{ $truth }”.
       *[building] At jump { $step } you said “{ $said }”, but for { $window } it was “{ $truth }”.
    }
}
hide-wrong-last = Only that last answer was wrong: for { $window } it is “{ $truth }”.
hide-all-true = Every answer was true for { $window }, so you win.
your-answer = Your answer
your-window = { $game ->
    [numbers] Your number
   *[building] Your window
}
button-undo-answer = Take back the last answer
button-resume = Resume
button-resume-from = { $step ->
    [0] Resume from the start
   *[other] { $game ->
        [numbers] Resume from guess { $step }
       *[building] Resume from jump { $step }
    }
}

## Exercises

exercise-question = { $game ->
    [numbers] Pick the guess that leaves the fewest numbers, whatever the answer.
   *[building] Pick the jump that leaves the fewest windows, whatever the hint.
}
exercise-shown = One answer is { $window }, which leaves at most { window-count }.
exercise-right = { $game ->
    [numbers] Right: { $window } leaves at most { window-count }, as the best guess does.
   *[building] Right: { $window } leaves at most { window-count }, as the best jump does.
}
exercise-wrong = { $game ->
    [numbers] Not yet: { $window } can leave { window-count }. The best guess leaves at most { $best }.
   *[building] Not yet: { $window } can leave { window-count }. The best jump leaves at most { $best }.
}
button-check = Check
button-try-again = Try again
button-show-answer = Show an answer

## Playback and the camera

playback = Playback
playback-step = Step
playback-position = { $step } of { $last }
playback-speed = Speed
playback-speed-option = { $speed }×
button-start = Back to the start
button-back = Step back
button-play = Play
button-pause = Pause
button-forward = Step forward
button-end = Skip to the end
button-zoom-in = Zoom in
button-zoom-out = Zoom out
button-whole = { $game ->
    [numbers] Show all the numbers
   *[building] Show the whole building
}
button-follow = Follow the search area
button-open = Open in the playground

## The picture, for screen readers

board-loading = A building at night
board = { $game ->
    [numbers] A line of numbers.
   *[building] A building of { $width } by { $height } windows.
}
board-keys = { $mode ->
    [play] The arrow keys aim, and Enter confirms.
    [hide] Answer with the buttons that follow.
   *[watch] Space plays, and the left and right arrow keys step.
}
marks = Marked: { $marks }.
mark = { $label } at { $window }

## Labels on the canvas. Keep them short.

# Directions are drawn as arrows, except in guess the number.
label-hint = { $hint ->
    [WARMER] warmer
    [COLDER] colder
    [SAME] same
    [R] higher
    [D] higher
   *[other] lower
}
# How many windows a hint would leave. "higher 50" would seem to mean "above 50".
label-part = { $game ->
    [numbers] { $left } { $hint }
   *[building] { $hint } { $left }
}
label-stretched = { $side ->
    [width] width stretched { $times }×
   *[height] height stretched { $times }×
}
label-outside = outside
label-aims-at = aims at { $window }
label-marked = { $count ->
    [one] 1 mark so far
   *[other] { $count } marks so far
}

## Errors in what somebody typed

# $problem is one of the sentences below.
error-in = { $name }: { $problem }
error-unknown-name = { $kind ->
    [variant] “{ $text }” is not a variant. Use { $names }.
    [hint] “{ $text }” is not a hint. Use { $names }.
    [strategy] “{ $text }” is not a strategy. Use { $names }.
    [level] “{ $text }” is not a level. Use { $names }.
    [mode] “{ $text }” is not a mode. Use { $names }.
    [view] “{ $text }” is not a view. Use { $names }.
    [layer] “{ $text }” is not a layer. Use { $names }.
   *[other] “{ $text }” is not valid here. Use { $names }.
}
error-not-a-count = “{ $text }” is not a whole number such as 16.
error-not-a-size = “{ $text }” is not a size such as 50x50.
error-not-a-window = “{ $text }” is not a window such as 17,29.
error-not-a-bomb = “{ $text }” is not a window such as 17,29, or evasive, or unknown.
error-ambiguous = “{ $text }” can be read in two ways. Leave out the thousands separators.
error-side = “{ $text }” is not a valid size: each side must be from 1 to { $max }.
error-one-window = A 1x1 building has no room for the bomb, which is never on the start window.
error-start-outside = The start { $window } is outside the building, where x runs from 0 to { $maxX } and y from 0 to { $maxY }.
error-bomb-outside = { $game ->
    [numbers] { $window } is out of range.
   *[building] The bomb { $window } is outside the building, where x runs from 0 to { $maxX } and y from 0 to { $maxY }.
}
error-bomb-on-start = { $game ->
    [numbers] The number cannot be { $window }, where the game starts.
   *[building] The bomb cannot be on the start window { $window }.
}
error-turns = A level allows from 1 to { $max } turns.
error-too-long = The value is longer than { $max } characters.
error-damaged-bomb = “{ $text }” is damaged, or belongs to another level.
error-unknown-bomb = To play, the bomb must be a window or evasive.
error-seed = Only an evasive bomb takes a seed.
error-id = “{ $text }” is not an id. Use up to { $max } letters, digits and hyphens.
error-not-a-line = The building must be one window high or wide, such as 101x1.
error-missing-opening-hint = The first hint is for the start, so the last jump has no hint. Use “answers” instead, which takes one hint for each jump.
error-answer-count = There must be one answer for each jump.
error-conflicting-answers = Leave out “hints” and “bomb”, which also give answers.
error-not-a-jump = Jump { $number } is not a window such as 17,29: see “{ $text }”.
error-too-many-jumps = A game has at most { $max } jumps.
error-unused-jumps = { $isOver ->
    [true] The game is over after { $made } of the { $all } jumps.
   *[false] The hints end after { $made } of the { $all } jumps.
}
error-at-hint = Hint { $number }: { $problem }
error-hint-variant = { $hint } is not a hint of a { $variant } game.
error-hint-too-early = { $hint } cannot come before the first jump. The first hint is UNKNOWN.
error-hint-too-late = UNKNOWN is only the first hint. After a jump, use WARMER, COLDER or SAME.
error-hint-contradiction = { $hint } contradicts the earlier hints or the walls. Every window left would give { $possible }.
error-hint-last-window = { $hint } contradicts the earlier hints: the knight is on the last window left.
error-hint-ruled-out = The bomb cannot be at { $window }, because that window has been ruled out.
error-hint-not-due = No hint is due at this point of the game.
error-strategy-variant = { $strategy } does not play the { $variant } variant.
error-strategy-size = { $strategy } takes buildings of at most { $max } windows.
error-strategy-lost = { $strategy } has lost this game: it jumped outside, or has no jump to make.
error-marks-separator = { $problem } Put a ; between marks, as in 8,0:middle; 3,2.
error-marks-run-on = “{ $text }” looks like more than one mark. Put a ; between marks, as in 8,0:middle; 3,2.
error-too-many-marks = There can be at most { $max } marks.
error-long-label = “{ $text }” is longer than { $max } characters.
error-range = “{ $text }” is not two steps such as 2-6.
error-speed = “{ $text }” is not a number from 0.1 to 16.
error-theme = “{ $text }” is not auto, light or dark.
error-address = “{ $text }” is not a web address.
error-list = “{ $text }” is not none, or a list from: { $names }.
error-no-messages = No element has the id “{ $text }”.
error-nothing-to-ask = An exercise needs a game in watch mode, at a step where another jump is possible.

## Errors in a link

error-link-too-long = This link is longer than { $max } characters.
error-link-newer = This link has format version “{ $text }”, and this page reads version { $version }. Open it in a newer playground.
error-link-version = This link has format version “{ $text }”, which does not exist. Use v={ $version }.
error-link-cut-short = This link was cut short, so it would show the wrong game. Copy the whole link.
error-link-no-level = This link has no size and no level. It may have been cut short.
error-link-result = The result in this link is damaged or was edited: its jumps are not a game on this level.

## Errors in starting

error-old-browser = This needs a browser from 2024 or later, with WebAssembly switched on.
error-wasm-blocked = This page's content security policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.
error-wasm-failed = The WebAssembly did not start: { $cause }
error-unexpected = Something went wrong: { $cause }
