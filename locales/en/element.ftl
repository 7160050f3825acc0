### <knight-search>: captions, buttons, labels on the canvas, and errors in links and attributes.
