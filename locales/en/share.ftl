### The Share dialog and its pictures.

share-title = Share this game
share-more = Other links, snippets and pictures
share-close = Close
share-copy = Copy
share-copied = Copied.
share-not-copied = Could not copy. Please copy the selected text.
share-local = This playground runs on your own computer, so its links and snippets work only there. The pictures work anywhere.
share-name = { $kind ->
    [result] Result
    [replay] Replay link
    [friend] Challenge a friend
    [test] Set a class test
    [level] Level link
    [element] Element
    [exercise] Exercise
    [iframe] Iframe
   *[markdown] Markdown
}
share-copy-label = { $kind ->
    [result] Copy the result
    [replay] Copy the replay link
    [friend] Copy the challenge link
    [test] Copy the class test link
    [level] Copy the level link
    [element] Copy the element
    [exercise] Copy the exercise
    [iframe] Copy the iframe
   *[markdown] Copy the Markdown
}
share-note-result = They get the same level and your score, and can watch your game after playing.
share-note-replay = Opens this game at the current step.
share-note-unfinished = Your game so far, without the answer.
share-note-compare = Opens both games at the current step.
share-note-test = Each pupil gets a different game, with { jump-count } and no aids.
share-note-level = A strategy plays it from the start.
share-note-evasive-level = A strategy plays it, without giving your answer away.
share-note-element = For sites that allow scripts.
share-note-exercise = Asks the reader for the next move from the current step.
share-note-iframe = For sites that block scripts.
share-note-markdown = A picture that links here. Save the PNG beside your page.
share-instructions = Instructions for the class (optional)
share-collect = Gather the results
share-omits-compared-bot = Your bot's game is shared as a recording, so the recipient's heat map and ranking leave it out.
share-omits-second = Snippets and pictures show only the first game.
share-omits-code = The game is shared as a recording. Your code, its results and its debug text stay here.
share-omits-log = The game is shared as a recording. The log and its debug text stay here.
share-hide = The game is shared as a recording, with your answers.
share-omits-zoom = Only the pictures keep your zoom.
share-png = PNG of this step
share-gif = GIF of the game
share-making-gif = Making the GIF
share-gif-limit = A GIF has at most { $max } frames, so it skips some steps of this game.
share-picture-failed = The picture was not made. { $problem }
error-encoder-failed = The GIF encoder did not load.
picture-step = Step { $step } of { $last }
share-note-friend = { $game ->
    [numbers] They look for the same number, and can send you their score.
   *[building] They look for the same bomb, and can send you their score.
}
picture-loss = { $outcome ->
    [outside] Lost: jumped outside
    [silent] Lost: no jump came
   *[out-of-turns] Lost: out of turns
}
