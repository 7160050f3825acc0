"""Reads a Python bot's numbers from its frames, each time that it ends a line of its output."""

import json
import sys

MOST_VALUES = 200
LONGEST_LIST = 24
DEEPEST = 4


def record_jumps(is_bot_file, report):
    """From now on, `report` gets the JSON of a list of names and numbers before each line end."""
    stream = sys.stdout

    class Output:
        def __getattr__(self, name):
            return getattr(stream, name)

        def write(self, text):
            for _ in range(text.count("\n") if isinstance(text, str) else 0):
                report(json.dumps(values_in(sys._getframe(1), is_bot_file)))
            return stream.write(text)

    sys.stdout = Output()


def values_in(frame, is_bot_file):
    """The outermost scope comes first, and keeps a name that an inner one has too."""
    scopes = []
    while frame:
        if is_bot_file(frame.f_code.co_filename):
            scopes[:0] = [("", frame.f_globals), (frame.f_code.co_name + ".", frame.f_locals)]
        frame = frame.f_back
    values, owners = {}, {}
    for prefix, scope in scopes:
        for name, value in list(scope.items()):
            if not name.startswith("__"):
                is_own = owners.setdefault(name, scope) is scope
                add(values, name if is_own else prefix + name, value, DEEPEST)
    return list(values.items())


def add(values, name, value, depth):
    if len(values) >= MOST_VALUES or depth == 0 or type(value) is bool:
        return
    if isinstance(value, (int, float)) or type(value).__name__ == "Fraction":
        if abs(value) < 1e15:
            values[name] = float(value)
    else:
        for suffix, part in parts_of(value):
            add(values, name + suffix, part, depth - 1)


def parts_of(value):
    """It runs none of the bot's own code, such as a property, which could change its game."""
    kind = type(value)
    if kind.__module__ == "numpy":
        return parts_of(value.tolist()) if getattr(value, "ndim", 0) and value.size <= 48 else []
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        return [("." + field, part) for field, part in zip(kind._fields, value)]
    if kind in (list, tuple, range):
        is_short = kind is not range and len(value) <= LONGEST_LIST
        indices = range(len(value)) if is_short else []
        # The two ends of a list of the lines that are left are limits too.
        ends = [0, -1] if value and type(value[0]) is int and len(value) != 2 else []
        return [(f"[{index}]", value[index]) for index in [*indices, *ends]]
    if kind is dict:
        keys = [key for key in value if type(key) in (str, int)] if len(value) <= LONGEST_LIST else []
        return [(f"[{key!r}]", value[key]) for key in keys]
    owner = value if isinstance(value, type) else kind
    if owner.__module__ != "__main__" and kind.__name__ != "SimpleNamespace":
        return []
    slots = [name for name in vars(kind).get("__slots__", ()) if hasattr(value, name)]
    fields = {name: getattr(value, name) for name in slots} if slots else getattr(value, "__dict__", {})
    return [("." + name, part) for name, part in fields.items() if not name.startswith("__")]
