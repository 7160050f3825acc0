### Your bot: the editor and its buttons. Text between backticks is shown as code.

bot-title = Test your CodinGame bot
bot-source-code = Code
bot-source-log = Paste a log
bot-about = Paste your code as it is. “Test my bot” plays the visible tests and, if they pass, the hidden tests of Submit. A hunt tries other positions of the bomb.

## Running

bot-run-check = Test my bot
bot-run-level = Run this level
bot-run-hunt = Hunt for a loss
bot-run-hunt-all = Hunt on all levels
bot-starting = Starting
bot-stop = Stop
bot-stopped = Stopped.
bot-bomb = Bomb { $bomb }
bot-found-episode = { $variant ->
    [directional] This bot plays Episode 1, so the page has switched to that.
   *[warmer-colder] This bot plays Episode 2, so the page has switched to that.
}
bot-old-code = The code has changed since this run, so these results are out of date.
bot-old-not-compiled = These results are for the last version that compiled.
bot-old-disconnected = These results may be out of date.

## The editor

bot-editor = Your bot's code
bot-language = Language
bot-starter = Starter
bot-open = Open
bot-download = Download
bot-saved = Saved in this browser as you type.
bot-keys = Ctrl+Enter tests it. Esc, then Tab, leaves the editor.
bot-python-size = Python is a download of up to { $megabytes } MB.
bot-earlier = Earlier code
bot-earlier-option = { $start }… ({ $lines ->
    [one] 1 line
   *[other] { $lines } lines
}, { $variant ->
    [directional] Episode 1
   *[warmer-colder] Episode 2
}, { $language })
bot-code-moved = Your code has moved here with you. Any code that it replaced is under Earlier code.
bot-example-opened = This is the example that you opened. The code that it replaced is under Earlier code.
bot-not-saved = { $reason ->
    [full] This browser's storage is full, so your code is not being saved. Download it before you leave.
   *[denied] This browser denies the page storage, so your code is not being saved. Download it before you leave.
}
bot-file-other-language = { $file } was not opened: only JavaScript and Python run here. For any other language, use knight serve.
bot-file-too-large = { $file } was not opened: it is over { $kilobytes } kB.
bot-file-unreadable = { $file } could not be read.

## Other languages

bot-other-languages = C++, Java, C# or another language?
bot-looks-like = This looks like { $language }.
bot-switch-and-run = Switch to { $language } and test
bot-run-anyway = Run it as { $language } anyway
bot-cannot-run = This looks like { $language }, which cannot run in the browser.
bot-python-2 = CodinGame and this page run Python 3, which has `print(x, y)`, `input()` and `range()`.
bot-use-log = To find out why it loses a game, run it on CodinGame and copy the console's text.
bot-use-knight = To test it in this page, run `knight serve { $command }` on your computer.
bot-download-knight = Download knight (a single file).
bot-how-to-get-knight = How to download knight (a single file).
