### The bot of `knight serve`, as the page shows it. The command prints the same errors.

served-state = { $state ->
    [compiling] Compiling…
    [error] Error
    [outage] Not connected
   *[ready] Ready
}
served-about = The bot runs on your machine. Any code that you wrote in this page is kept.
served-about-watched = The bot runs on your machine, and runs again whenever you save { $file }. Any code that you wrote in this page is kept.
served-output = Compiler output
served-output-truncated = The last { $bytes } bytes of the output are not shown. Run “knight judge” to see all of it.

## Why a bot could not be compiled or started

served-file-error = { $file }: { $problem }
served-unreadable = Cannot read the file: { $cause }
served-file-too-large = The file is over { $max } bytes, which is too large for a bot.
served-unknown-language = A bot's file name must end in { $extensions }. To run any other program, put its command after --, as in: knight judge -- swift bot.swift
served-missing-tool = A bot in { $language } needs { $tool }, which is not on the PATH. Get it from { $site }
served-missing-package = { served-missing-tool } or, on Debian or Ubuntu, run: { $command }
served-compile-error = The bot does not compile. The compiler ran on a copy of the file, and ended with { $status }.
served-compile-class = The bot does not compile. CodinGame runs the class Player, so that class must contain main, and no other class may be public.
served-compile-crate = The bot does not compile. It seems to use a crate, and knight does not include CodinGame's crates. Build the bot with Cargo, and then run: knight judge -- target/release/bot
served-compile-mono = The bot does not compile with Mono's mcs, which supports only older C#. If it compiles on CodinGame, install dotnet from https://dotnet.microsoft.com/download
served-python-2 = This looks like Python 2, and CodinGame runs only Python 3. Replace raw_input() with input() and print x, y with print(x, y), and use // to divide whole numbers.
served-no-entry = The bot compiles, but does not produce { $file }. CodinGame runs the class Player, so that class must contain main, and must not be in a package.
served-cannot-start = Cannot start “{ $program }”: { $cause }

## Why a request failed

served-server-stopped = The server has stopped. Start “knight serve” again, and open the address that it prints.
served-stopping = “knight serve” is stopping.
served-http-error = The server answered with HTTP error { $status }.
served-cross-origin = “knight serve” answers only its own pages, on this machine.
served-wrong-token = This page does not have the server's access token. Open the address that “knight serve” printed.
served-not-found = There is nothing at this address.
served-bad-request = The request is not valid.
served-request-too-large = The request is incomplete, or larger than { $max } bytes.
served-request-timeout = The request did not arrive within { $seconds } seconds.
served-outdated = The bot was saved again after this run started.
served-not-compiled = The bot has not compiled yet.
served-fix-needs-file = A fix needs the bot's source file, and not a command.
served-fix-replaced = Another search has replaced this one.
served-cannot-write = Cannot write { $file }: { $cause }
