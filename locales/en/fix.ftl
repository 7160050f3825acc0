### The search for a small edit that fixes a bot.

## While it runs

fix-finding-loss = Looking for a game that the bot loses…
fix-trying-singles = Trying single edits: { $tried } so far…
fix-trying-pairs = Trying pairs of edits: { $tried } so far…
fix-checking = Checking an edit against the visible tests, Submit and a hunt…

## Its result

fix-checked = The edited bot wins all { $visible } visible tests, passes our model of Submit ({ $submit } games) and survives a hunt of { $hunt } bombs.
fix-excused =
    { $losses ->
        [one] It lost one game of the hunt, on a level where no bot can win against every bomb.
       *[other] It lost { $losses } games of the hunt, on levels where no bot can win against every bomb.
    }
fix-not-needed = There is nothing to fix: the bot wins every visible test, passes our model of Submit and survives a hunt.
fix-not-found =
    { $tried ->
        [0] No small edit is enough: the search found nothing in the code that it could change.
        [one] No small edit is enough: the one edited version failed too.
       *[other] No small edit is enough: all { $tried } edited versions failed too.
    }
fix-out-of-time =
    The search stopped after { $seconds } s without finding a small fix. { $tried ->
        [one] It tried one edited version.
       *[other] It tried { $tried } edited versions.
    }

## The page

fix-title = Fix
fix-start = Look for a small fix
fix-about = Looks for a fix of one or two small edits, for up to { $seconds } s. Your code changes only if you apply the fix.
fix-starting = Starting the search…
fix-stop = Stop
fix-see-diagnosis = The diagnosis above is the best place to start.
fix-found =
    { $count ->
        [one] A small change to line { $lines } fixes this bot. Can you see it?
       *[other] Small changes to lines { $lines } fix this bot. Can you see them?
    }
fix-found-shown =
    { $count ->
        [one] This change fixes the bot.
       *[other] These changes fix the bot.
    }
fix-go-to-line = Go to line { $line }
fix-show = Show the edit
fix-before = Before
fix-after = After
fix-apply = Apply
fix-apply-to-file = Apply to { $file }
fix-applied = The fix is applied.
fix-undo = Undo
fix-file-changed = The file has changed in the meantime, so it was left as it is.
