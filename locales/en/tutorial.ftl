### The tutorial's charts. Its text is in tutorial.html and tutorial.fr.html.

chart-caption = Lights still on after each one
chart-percent = { $percent }%
chart-percents = { $percents }
chart-empty = None yet
chart-bar = Jump { $jump } left { chart-percent }
chart-last-bar = Jump { $jump }
chart-no-win = none, since he loses
