### The sandbox that runs a bot in the browser.

sandbox-downloading-python = Downloading Python ({ $megabytes } MB unpacked)
sandbox-starting-python = Starting Python
sandbox-failed = The sandbox that runs your bot did not start: { $cause }
sandbox-timeout = The sandbox that runs your bot did not start within { $seconds } seconds.
sandbox-no-network = A bot cannot use the network.
sandbox-stack-overflow = In turn { $turn } the bot's recursion went deeper than a browser's stack allows. CodinGame's limit is different, so try the bot with “knight judge”.
