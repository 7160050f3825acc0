### The playground's frame, Play and Share.
