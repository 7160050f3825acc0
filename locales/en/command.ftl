### What only the `knight` command says. It is not translated.

command-other-python = CodinGame runs Python 3.11, which is not on the PATH. This bot runs on Python { $version }, so it may behave differently there.
command-how-to-open-links = { $hasSite ->
    [true] To open these links, keep this command running: knight serve
   *[false] To open these links, keep this command running in the project's folder: npm run build && knight serve --site dist/site
}

## Flags

command-bad-flag = --{ $flag }: { $problem }
command-bad-count = Use a whole number from 1 to { $max }.
command-blank-value = The value is blank.
command-no-level = Choose a level with --size or --level.
command-unknown-bomb = Use a window such as 17,29, or evasive.

## knight solve

command-bad-line = line { $line }: { $problem }
command-line-too-long = The line is longer than { $max } bytes.
command-not-utf-8 = The input is not UTF-8. If it comes from a file, save the file as UTF-8.

## knight sweep

command-sweep-progress = { $done } bombs, { $time } left
command-sweep-title = { $strategy } on { $variant } { $size }, starting at { $start }, with { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
command-sweep-bombs-label = bombs
command-sweep-lost-label = lost
command-sweep-worst-label = worst case
command-sweep-mean-label = mean
command-sweep-lower-bound-label = lower bound
command-sweep-all-bombs = { $bombs } (all of them)
command-sweep-sampled-bombs = { $bombs } sampled out of { $all }. Other bombs may take more jumps.
command-sweep-lost = { $lost }, for example with the bomb at { $bomb }
command-sweep-jumps = { $jumps ->
    [one] 1 jump
   *[other] { $jumps } jumps
}
command-sweep-worst = { $hasLosses ->
    [true] { command-sweep-jumps } among the games won, with the bomb at { $bomb }
   *[false] { command-sweep-jumps }, with the bomb at { $bomb }
}
command-sweep-mean = { $hasLosses ->
    [true] { $mean } jumps among the games won
   *[false] { $mean } jumps
}
command-sweep-lower-bound = { $isExact ->
    [true] { command-sweep-jumps }. An optimal strategy guarantees a win in exactly this many.
   *[false] { command-sweep-jumps }. No strategy can guarantee a win in fewer.
}

## knight serve

command-serving = Serving the playground at the address above. Press Ctrl-C to stop.
command-serving-interfaces = Serving the playground at the addresses above, on the interfaces { $names }. Share the address on your pupils' network, which is probably the first. Press Ctrl-C to stop.
command-no-network = This machine is not on an IPv4 network, so no other device can open the address above. Press Ctrl-C, connect to a network, and try again.
command-no-browser = Could not start a browser. Open the address yourself.
command-connection-limit = The limit is { $max } connections at once, and each browser uses up to six. Further connections have to wait.
command-no-site = This build does not include the playground. Run `npm run build` in the project's folder, and add --site dist/site.
command-no-index = --site: This is not a folder with an index.html. Run `npm run build` to create one at dist/site.
command-bad-host = --host takes an optional IPv4 address. It cannot be used with a bot, because anyone on the network could then run the bot.
command-unknown-host = --host: { $address } is not an address of this machine. Leave the address out to serve on all of them.
command-cannot-listen = --port: Cannot listen on this port: { $cause }
command-cannot-watch = Cannot watch the bot's file for changes: { $cause }

## Table headings and cells

command-column-level = level
command-column-size = size
command-column-result = result
command-column-jumps = jumps
command-column-first-turn = first turn
command-column-slowest-turn = slowest later
command-column-turn = turn
command-column-hint = hint
command-column-windows-left = windows left
command-column-jump = jump
command-column-time = time
command-column-won = won
command-column-spare-turns = turns to spare
command-column-games = games
command-column-worst-bomb = worst bomb
command-row-bot = bot
command-cell-result = { $isWon ->
    [true] won
   *[false] LOST
}
command-cell-jumps = { $jumps } of { $turns }
command-cell-time = { $milliseconds } ms

## knight fix

command-fix-start = Looking for a fix of { $file } as an { $variant ->
        [directional] Episode 1
       *[other] Episode 2
    } bot, for at most { $seconds } s.
command-fix-how-to-write = The file is unchanged. To apply the fix, run this again with --write.
command-fix-written = The fix is written to { $file }.
command-fix-see-diagnosis = For the diagnosis, run: knight judge { $file }
command-fix-more-time = To search for longer, raise --budget.
command-fix-file-changed = { $file } changed during the search, so it was left as it is.

## knight judge

command-judge-progress = { $done }/{ $all } bombs, { $lost } lost, { $time } left
command-variant-found = { $variant ->
    [directional] The bot plays Episode 1, so the hints are directional.
    [warmer-colder] The bot plays Episode 2, so the hints are warmer-colder.
   *[unknown] It is not clear which episode the bot plays, so the hints are warmer-colder. For Episode 1, add --variant directional.
}
command-slow-start = That time includes starting the bot. --first-turn-ms can allow more.
command-tutorial = The tutorial says more: { $link }
command-stderr = The end of the bot's standard error in turn { $turn }:
command-traceback = The bot ended with this error:
command-same-error = The error in { $first } also ended { $levels }.
command-warning = Warning: { $warning }
command-total = Won { $won } of { $played ->
    [one] 1 game
   *[other] { $played } games
}.
command-try-submit = Submit runs other tests. Add --submit to see whether the bot passes those.
command-first-loss = The first loss is with { $flags }
command-simplest-loss = The simplest loss is with --bomb { $bomb }
command-worst-bomb = The worst bomb: { $worst }.
command-lost-bombs = Lost to { $count ->
    [one] 1 bomb
   *[other] { $count } bombs
}: { $bombs }{ $more ->
    [0] {""}
   *[other] {"  "}and { $more } more
}
