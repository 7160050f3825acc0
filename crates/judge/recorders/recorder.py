"""Records a Python bot's numeric variables at each jump, for both the page and the command."""

import json
import sys
from collections import Counter

MAX_VARIABLES = 200
MAX_ITEMS = 24
MAX_DEPTH = 4

# A snapshot is slow, so a line in a hot loop causes only this many in a turn.
MAX_SNAPSHOTS_PER_LINE = 20


def record_jumps(is_bot_file, report, traces_lines):
    """Calls `report` with the JSON of a `values` event before each newline on standard output."""
    stdin, stdout = sys.stdin, sys.stdout
    tracer = LineTracer(is_bot_file)
    lines_read = 0

    def counted(text):
        nonlocal lines_read
        lines_read += text.count("\n")
        return text

    class Input:
        def __getattr__(self, name):
            return getattr(stdin, name)

        def __iter__(self):
            return self

        def __next__(self):
            return counted(next(stdin))

        def readline(self, size=-1):
            return counted(stdin.readline(size))

        def read(self, size=-1):
            return counted(stdin.read(size))

    class Output:
        def __getattr__(self, name):
            return getattr(stdout, name)

        def write(self, text):
            for _ in range(text.count("\n") if isinstance(text, str) else 0):
                variables = snapshot(sys._getframe(1), is_bot_file)
                lines = tracer.end_turn(variables) if traces_lines else {}
                values = [
                    {"name": name, "value": value, "line": lines.get(name)}
                    for name, (value, _, _) in variables.items()
                ]
                report(json.dumps({"kind": "values", "values": values, "linesRead": lines_read}))
            return stdout.write(text)

    sys.stdin, sys.stdout = Input(), Output()
    if traces_lines:
        sys.settrace(tracer.trace)


class LineTracer:
    """Finds the line that changed each variable, by comparing snapshots taken between lines."""

    def __init__(self, is_bot_file):
        self.is_bot_file = is_bot_file
        self.visits = Counter()
        # The lines that have run since the last snapshot.
        self.pending = set()
        self.is_snapshot_due = False
        self.by_name = {}
        # A field keeps its line when its object gets another name, as `self.left` does.
        self.by_field = {}

    def trace(self, frame, event, _):
        if event == "call" and not self.is_bot_file(frame.f_code.co_filename):
            return None
        # After a return, the rest of the caller's line runs without a new event.
        running = frame.f_back if event == "return" else frame
        line = running.f_lineno if running and self.is_bot_file(running.f_code.co_filename) else None
        is_cold = False
        if line and event in ("line", "return"):
            # A comprehension is a frame of its own on its caller's line.
            place = (running.f_code.co_name, line)
            self.visits[place] += 1
            is_cold = self.visits[place] <= MAX_SNAPSHOTS_PER_LINE
        if is_cold or self.is_snapshot_due:
            self.update(snapshot(frame, self.is_bot_file))
        self.is_snapshot_due = is_cold
        if line and event != "call":
            self.pending.add(line)
        return self.trace

    def update(self, variables):
        line = self.pending.pop() if len(self.pending) == 1 else None
        self.pending.clear()
        for name, (value, owner, field) in variables.items():
            key = (id(owner), field)
            known = (self.by_name.get(name), self.by_field.get(key))
            origin = next((each[1] for each in known if each and each[0] == value), line)
            # The entry holds the owner, so that no other object can take its id.
            self.by_name[name] = self.by_field[key] = (value, origin, owner)

    def end_turn(self, variables):
        """Returns the line of each variable."""
        pending = set(self.pending)
        self.update(variables)
        self.pending = pending
        self.visits.clear()
        return {name: self.by_name[name][1] for name in variables}


def snapshot(frame, is_bot_file):
    """Maps each name to its value, its owner and its field. An outer scope keeps a shared name."""
    scopes = []
    while frame:
        if is_bot_file(frame.f_code.co_filename):
            scopes[:0] = [("<module>.", frame.f_globals), (frame.f_code.co_name + ".", frame.f_locals)]
        frame = frame.f_back
    variables, owners = {}, {}
    for prefix, scope in {id(scope): (prefix, scope) for prefix, scope in scopes}.values():
        for name, value in list(scope.items()):
            is_own = owners.setdefault(name, scope) is scope
            if not name.startswith("__"):
                collect(variables, name if is_own else prefix + name, value, scope, name, MAX_DEPTH)
    return variables


def collect(variables, name, value, owner, field, depth):
    if len(variables) >= MAX_VARIABLES or depth == 0:
        return
    if not is_number(value):
        for suffix, part in parts_of(value):
            collect(variables, name + suffix, part, value, suffix, depth - 1)
    elif abs(value) < 1e15:
        variables[name] = (float(value), owner, field)


def is_number(value):
    kind = type(value)
    if kind.__module__ == "numpy":
        return kind.__name__.startswith(("int", "uint", "float", "long"))
    return kind is not bool and (isinstance(value, (int, float)) or kind.__name__ == "Fraction")


def parts_of(value):
    """Runs none of the bot's own code, such as a property, which could change the game."""
    kind = type(value)
    if kind.__module__ == "numpy" and kind.__name__ == "ndarray":
        if value.ndim == 1 and value.size > MAX_ITEMS:
            return [("[0]", value[0]), ("[-1]", value[-1])]
        return parts_of(value.tolist()) if value.size <= 2 * MAX_ITEMS else []
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        return [("." + field, part) for field, part in zip(kind._fields, value)]
    if kind in (list, tuple, range):
        is_short = kind is not range and len(value) <= MAX_ITEMS
        indices = range(len(value)) if is_short else []
        # The two ends of a list of the remaining rows or columns are limits too.
        ends = [0, -1] if value and type(value[0]) is int and (len(value) != 2 or not is_short) else []
        return [(f"[{index}]", value[index]) for index in [*indices, *ends]]
    if kind is dict:
        keys = [key for key in value if type(key) in (str, int)] if len(value) <= MAX_ITEMS else []
        return [(f"[{key!r}]", value[key]) for key in keys]
    owner = value if isinstance(value, type) else kind
    if owner.__module__ != "__main__" and kind.__name__ != "SimpleNamespace":
        return []
    slots = [name for name in vars(kind).get("__slots__", ()) if hasattr(value, name)]
    fields = {name: getattr(value, name) for name in slots} if slots else getattr(value, "__dict__", {})
    return [("." + name, part) for name, part in fields.items() if not name.startswith("__")]
