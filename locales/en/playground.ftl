### The site's frame, and the playground's Watch, Play, Hide and Share.

## The frame

title = Shadows of the Knight
footer = The puzzle is CodinGame's. This playground is not affiliated with them.
tabs = Sections
guides = Guides
tutorial = Tutorial
article-address = { $page }.html
playground = Playground
share = Share
switch-theme = Switch between light and dark
language = Language of the page
try-again = Try again
leave-challenge = Show the whole playground
choose-a-tab = Choose a tab above to open a game.
error-part-failed = This part of the page did not load. Check your connection, and reload.
error-worker-failed = The analysis did not load, because its worker did not start.
error-download = Could not download { $file } ({ $cause }). Try again.
error-no-example = There is no example bot called “{ $name }”.
class-results = Class results
tab = { $tab ->
    [watch] Watch
    [play] Play
    [hide] Hide
    [compare] Compare
   *[bot] Your bot
}
tab-title = { $tab ->
    [watch] Watch a strategy search
    [play] Make the jumps yourself
    [hide] Hide the bomb, and give the hints
    [compare] Compare the strategies on every bomb
   *[bot] Run your own code, or paste a log of its game
}

## Choosing a level

field = { $field ->
    [variant] Hints
    [level] Level
    [strategy] Strategy
    [size] Size
    [start] Start
    [bomb] Bomb
   *[turns] Turns
}
hint-kind = { $kind ->
    [directional] Directions
    [numbers] Guess the number
   *[warmer-colder] Warmer or colder
}
field-episode = Episode
episode = { $kind ->
    [directional] Episode 1: directions
   *[warmer-colder] Episode 2: warmer or colder
}
level-option = { $name } ({ $size })
level-own = Custom
level-other-bomb = { $name }, other bomb
level-numbers = 1 to { $max }
strategy-option = { $strategy ->
    [linear] linear: one window at a time
    [kennedy] kennedy: halfway to a limit
    [bisect] bisect: to the middle
    [mirror] mirror: to the mirror image
    [gangrene] gangrene: mirror with a wall fix
    [kameleono] kameleono: marks every window
    [centroid] centroid: to the centre
    [polygon] polygon: even cuts
   *[best] best: the fewest jumps
}
strategy-description = { $strategy ->
    [linear] Tries each window that is still lit, one after another.
    [kennedy] Joe Kennedy's program keeps four limits, and jumps halfway to the one ahead.
    [bisect] Jumps to the middle of the remaining rectangle. No jump does better in the worst case.
    [mirror] Jumps to its mirror image across the middle, columns first. Near a wall, the image is outside.
    [gangrene] The contest winner's program also mirrors, but takes a shorter jump to leave a wall.
    [kameleono] Marks every window as possible or not, and jumps to the middle of the possible ones.
    [centroid] Jumps to the centre of the remaining polygon, which cuts it unevenly.
    [polygon] Jumps so that warmer and colder would each leave half of the windows, at any angle.
   *[best] Plans around the walls, for the fewest jumps that we can guarantee.
}
recorded-jumps = recorded jumps
new-game = New game
random-level = Random
customise = Customise
evasive = Evasive
can-drag = You can also drag the start and the bomb on the building.
start-moved = The start could not stay at { $from }, so it has moved to { $to }.
bomb-moved = The bomb could not stay at { $from }, so it has moved to { $to }.
layers = Show
move-bomb = { $game ->
    [numbers] Change the number
   *[building] Move the bomb
}
layer = { $layer ->
    [area] Lit windows
    [outline] Outline
    [hint] Hint
    [belief] The strategy's or bot's own limits
    [trail] Trail
    [knight] Knight
    [bomb] Bomb
    [axes] Axes
   *[minimap] Minimap
}

## Above the board

watch-title = { $game ->
    [numbers] A strategy guesses a number
   *[building] CodinGame's puzzle: a knight hunts for a bomb
}
watch-text = { $game ->
    [numbers] It can be any number that is still lit.
   *[building] The bomb can be behind any window that is still lit.
}
rules-directional = { $game ->
    [numbers] Each hint says higher or lower.
   *[building] Each hint points towards the bomb.
}
rules-warmer-colder = { $game ->
    [numbers] After a guess, warmer means closer and colder further away.
   *[building] After a jump, warmer means closer and colder further away.
}
try-it = Try it yourself
hide-title = { $game ->
    [numbers] You pick the number
   *[building] You hide the bomb
}
hide-directional = { $game ->
    [numbers] Think of a number, and say whether it is higher or lower than each guess.
   *[building] Think of a window, and say which way it is from the knight.
}
hide-warmer-colder = { $game ->
    [numbers] Think of a number. Is the new guess closer to it (warmer), further away (colder), or neither?
   *[building] Think of a window. Is the knight now closer to it (warmer), further away (colder), or neither?
}
recording-bot = This game is a recording. Run your bot to see how it plays.
recording-log = The board shows a recording of another game, not this log.
play-title = { $game ->
    [numbers] Find the number
   *[building] Find the bomb
}
challenge-title = { $game ->
    [numbers] A challenge: find the number
   *[building] A challenge: find the bomb
}
class-test-title = { $game ->
    [numbers] A class test: find the number
   *[building] A class test: find the bomb
}
goal = { $game ->
    [numbers] It is one of the lit numbers, and you have { jump-count } to find it.
   *[building] The bomb is behind a lit window, and you have { jump-count } to land on it.
}

## The ten levels of Play

ladder = Levels
ladder-title = Level { $number }: { ladder-name }
ladder-name = { $slug ->
    [halving] Halving a line
    [two-axes] Two axes at once
    [warmer-colder] Warmer and colder
    [mirror] The mirror jump
    [wall] The wall
    [same-distance] Same distance
    [columns-and-rows] Columns, then rows
    [slanted-cut] A slanted cut
    [city-block] A city block
   *[skyline] The skyline
}
ladder-idea = { $slug ->
    [halving] Jump to the middle of the lit windows, and any hint rules out half of them.
    [two-axes] A hint covers both columns and rows, so one jump can halve both.
    [warmer-colder] A hint now says only whether you came closer, so it cuts halfway along your jump.
    [mirror] To cut the lit windows in half, jump to your mirror image across their middle.
    [wall] You cannot jump through a wall, so land where your next mirror jump has room.
    [same-distance] A window exactly halfway along your jump answers “Same distance”. You need that here.
    [columns-and-rows] A horizontal jump cuts between columns, and a vertical one between rows.
    [slanted-cut] A cut is perpendicular to its jump. If a wall is in the way, jump diagonally.
    [city-block] Any jump will do, if it leaves about as many windows warmer as colder.
   *[skyline] Eighteen halvings are enough for a quarter of a million windows.
}
ladder-won-in = won in { $jumps }
ladder-complete = You have won all ten levels without help.
ladder-next = Next: { ladder-name }

## The result of a game

result = Result
headline-shared = A finished game, from a link
headline-lost = { $game ->
    [numbers] Not found in time
   *[building] The bomb got away
}
headline-helped = Found, with help
headline-beaten = You beat the score!
headline-tie = Found, and a tie
headline-not-beaten = Found, but the score stands
headline-under-par = Found, under par!
headline-par = Found, on par!
headline-found = Found!
score-you = You
score-sender = Sender
score-linked = This game
score-to-beat = To beat
score-par = Par
score-par-title = Par is the best strategy's score in the same game.
score-claimed = claimed
your-name = Your name
send-result = Send my result
back-to-win = Back to your win in { $jumps }
watch-sender = Watch the sender's game
watch-named = Watch { $name }'s game
new-player = Start as a new player
new-player-offer = This browser has played this challenge before. Not you?
new-player-confirm = Start as a new player? This browser will forget your name, your attempts at every challenge and your progress on the levels. Bots' code is kept.
new-bomb = { $game ->
    [numbers] New number
   *[building] New bomb
}
# These go with the link of a result.
brag-lost = { $game ->
    [numbers] I could not find the number in { title }. Can you find it?
   *[building] The bomb got away from me in { title }. Can you find it?
}
brag-helped = { $game ->
    [numbers] I found the number in { jump-count } in { title }, with help. Can you do it alone?
   *[building] I found the bomb in { jump-count } in { title }, with help. Can you do it alone?
}
brag-won = { $game ->
    [numbers] I found the number in { jump-count } in { title }. Can you beat that?
   *[building] I found the bomb in { jump-count } in { title }. Can you beat that?
}

## The chart above the list of turns

chart = { $game ->
    [numbers] Numbers left after each turn, compared with perfect halving. The list below has the figures.
   *[building] Windows left after each turn, compared with perfect halving. The list below has the figures.
}
chart-halving = perfect halving
chart-quartering = halving both sides

## The list of turns

turns-title = { $game ->
    [numbers] Numbers left
   *[building] Windows left
}
turns-used = { $used } of { $turns } turns used
turns-list = Turns
turns-jump = { $game ->
    [numbers] Guess
   *[building] Jump
}
turns-hint = Hint
turns-windows = Left
turns-earlier = Earlier turns
turns-later = Later turns
turns-found = Found
turns-outside = Outside
turns-no-jump = no jump
turns-slow = { $milliseconds } ms, over CodinGame's { $limit } ms

## The review

review-name = Review
review-read-more = Read how
review-traceback = Traceback
review-more = The lower bound, and what is proven
review-ask = Review this game
review-ask-as-help = Review it now, which counts as help
review-pending = Reviewing…
review-back = Back to the game reviewed
review-barred = With the aids off, the review waits for the end of the game.
review-go-to-turn = Go to turn { $turn }
review-go-to-jump = { $game ->
    [numbers] Go to guess { $turn }
   *[building] Go to jump { $turn }
}
review-show-jump = { $game ->
    [numbers] Show the guess { $window }
   *[building] Show the jump to { $window }
}
