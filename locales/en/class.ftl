### Class results.

class-page-title = { class-results } · { title }
class-prompt = Paste any text that contains result links, such as a chat, some emails or a column of a spreadsheet. The text stays in this browser.
class-empty = This text has no link to a game.
class-save = Save as CSV
class-no-name = No name
class-unknown = Unknown
class-watch = Watch
class-lost = lost
class-caption = Level: { $level }
class-level-and-rules = { $level }, { $rules }
class-level = { $name } { $size } from { $start }, bomb { $bomb }, { class-turns }
class-level-numbers = guess the number from 1 to { $max }, answer { $answer }, { class-turns }
class-turns = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
class-evasive = evasive
class-edited = Edited score: the link says { $stated }, but the replay shows { $actual }.
class-a-loss = a loss
class-different-level = Different level: { $level }.
class-different-rules = Different rules: { $rules }.
class-different-challenge = Played from a different challenge link.
class-same-seed = Same seed as the result on line { $line }, so the jumps could have been copied.
class-same-seed-named = Same seed as { $name } on line { $line }, so the jumps could have been copied.
class-claim = This link claims a score of “{ $score }”, and has no jumps to prove it.
class-no-result = This link has no result.
class-hidden = A mail filter ({ $domain }) rewrote this link and hid its address. If it is a result, ask for it again as an attached text file.
class-too-long = This is over { $links } links or { $bytes } bytes. Paste a part of it at a time.
class-column = { $column ->
    [name] Name
    [level] Level
    [jumps] Jumps
    [par] Par
    [help] Help
    [replay] Replay
   *[problem] Problem
}
class-help = { $isHelped ->
    [true] yes
   *[false] no
}
class-rules = { $rules ->
    [aids] aids allowed
    [seeded-aids] aids allowed, with a seed
    [test] no aids, a different game for each pupil
   *[no-aids] no aids
}
class-score = { $isHelped ->
    [true] { jump-count } with help
   *[false] { jump-count }
}
class-lines = { $count ->
    [one] Line { $lines }: { $problem }
   *[other] Lines { $lines }: { $problem }
}
class-count = { $results ->
    [one] 1 result
   *[other] { $results } results
}
class-count-flagged = { $flagged ->
    [one] { class-count }, 1 row to check
   *[other] { class-count }, { $flagged } rows to check
}
