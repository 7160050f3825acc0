"""Python runs this before a bot whose values are wanted. They go to a file, a line for each jump."""

import os

from knight_values import record_jumps

record = open(os.environ["KNIGHT_VALUES"], "a", buffering=1)
library = os.path.dirname(os.__file__)
record_jumps(
    lambda file: not file.startswith(("<frozen", library)),
    lambda values: record.write(values + "\n"),
)
