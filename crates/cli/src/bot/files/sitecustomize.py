"""Python runs this before a bot whose variables are recorded. Each jump adds a line to a file."""

import os

from knight_recorder import record_jumps

record = open(os.environ["KNIGHT_RECORD"], "a", buffering=1)
libraries = ("<frozen", os.path.dirname(os.__file__), os.path.dirname(__file__))


def is_bot_file(path):
    return not (path.startswith(libraries) or "-packages" in path)


record_jumps(is_bot_file, lambda event: record.write(event + "\n"), "KNIGHT_TRACE" in os.environ)
