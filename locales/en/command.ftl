### What only the `knight` command says. It is not translated.

command-other-python = CodinGame runs Python 3.11, which is not on the PATH. This bot runs on Python { $version }, so it may behave differently there.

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
command-fix-cannot-write = { $file }: cannot write it: { $cause }
command-fix-needs-file = A fix needs the bot's source file, and not a command.
command-fix-bad-request = The request is not a valid step of a fix search.
command-fix-replaced = Another search has replaced this one.

## `knight judge`

command-variant-found = { $variant ->
    [directional] The bot plays Episode 1, so the hints are directional.
    [warmer-colder] The bot plays Episode 2, so the hints are warmer-colder.
   *[unknown] It is not clear which episode the bot plays, so the hints are warmer-colder. For Episode 1, add --variant directional.
}
command-slow-start = That time includes starting the bot. --first-turn-ms can allow more.
command-tutorial = The tutorial says more: { $link }
command-stderr = Its standard error in turn { $turn } ends:
command-traceback = It ended with:
command-same-error = The same error ended { $levels }.
command-warning = Warning: { $warning }
command-total = Won { $won } of { $played ->
    [one] 1 game
   *[other] { $played } games
}.
command-try-submit = Submit runs other tests. Add --submit to see whether the bot passes those.
command-first-loss = The first loss is with --bomb { $bomb }
command-simplest-loss = The simplest loss is with --bomb { $bomb }
command-worst-bomb = The worst bomb: { $worst }.
command-lost-bombs = Lost to { $count ->
    [one] 1 bomb
   *[other] { $count } bombs
}: { $bombs }{ $more ->
    [0] {""}
   *[other] {"  "}and { $more } more
}
