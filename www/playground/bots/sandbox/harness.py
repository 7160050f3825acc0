"""Runs a Python bot for one game, as if it had a process to itself."""

import _functools
import ast
import builtins
import functools
import gc
import importlib
import io
import json
import linecache
import os
import re
import sys
import traceback
import types
from abc import ABCMeta

FILE = "bot.py"

# Allocated in advance, since no memory may be left when it is needed.
OUT_OF_MEMORY = {"kind": "out-of-memory"}

# The flag of a class that can be changed.
HEAP_TYPE = 512

# A bot's open(0) closes that descriptor when it is dropped, so each game gets them anew.
# Once its game is over, reading and writing them move no bytes.
DESCRIPTORS = [os.dup(descriptor) for descriptor in range(3)]

# Each call through the C version of lru_cache takes the browser's own small stack. The Python
# version takes none, but counts as one more level of recursion.
del _functools._lru_cache_wrapper
importlib.reload(functools)
RECURSION_LIMIT = 2000

is_game_over = False
previous_code = None


class GameOver(BaseException):
    """Unwinds the bot. It is no Exception, so that the bot's own handlers let it pass."""


def end_game():
    global is_game_over
    is_game_over = True
    raise GameOver


def keep_unwinding():
    if is_game_over:
        raise GameOver


builtins.__keep_unwinding__ = keep_unwinding


@functools.lru_cache(maxsize=1)
def compile_bot(source):
    """Each handler first checks for the end of the game, so that a bare `except` cannot loop on."""
    tree = ast.parse(source, FILE)
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler):
            check = ast.Expr(ast.Call(ast.Name("__keep_unwinding__", ast.Load()), [], []))
            node.body.insert(0, ast.fix_missing_locations(ast.copy_location(check, node.body[0])))
    return compile(tree, FILE, "exec")


def flush(streams):
    """Sends any unfinished line, which the judge names as the bot's mistake."""
    for stream in streams:
        try:
            stream.flush()
        except (GameOver, ValueError):
            pass  # The game is over, or the bot has closed the stream.


class Input(io.FileIO):
    def __init__(self, outputs):
        super().__init__(0, closefd=False)
        self.outputs = outputs

    def readinto(self, buffer):
        flush(self.outputs)
        length = super().readinto(buffer)
        if not length:
            end_game()
        return length


class Output(io.FileIO):
    def write(self, data):
        length = super().write(data)
        if data and not length:
            end_game()
        return length


# For each module and its classes, the attributes that they had when it was first imported.
pristine = {}
known_count = 0
# The modules that the bot has imported in this game.
imported = set()
real_import = builtins.__import__


def import_and_remember(name, globals=None, locals=None, fromlist=(), level=0):
    module = real_import(name, globals, locals, fromlist, level)
    remember_modules()
    if globals is None or globals.get("__name__") == "__main__":
        imported.update(each for each in (module, sys.modules.get(name)) if is_module(each))
    return module


def is_module(value):
    return type(value) is types.ModuleType


def remember_modules():
    global known_count
    if len(sys.modules) == known_count:
        return
    modules = [module for name, module in sys.modules.items() if name != "__main__"]
    new = [module for module in modules if is_module(module) and module not in pristine]
    # A module that is importing another is only half initialised, so they all wait for it.
    if any(getattr(module.__spec__, "_initializing", False) for module in new):
        return
    for module in new:
        classes = [value for value in vars(module).values() if type(value) in (type, ABCMeta)]
        own = [each for each in classes if each.__module__ == module.__name__ and each.__flags__ & HEAP_TYPE]
        pristine[module] = [(owner, dict(vars(owner))) for owner in [module, *own]]
    known_count = len(sys.modules)


@functools.cache
def reachable_from(module):
    return {module, *filter(is_module, vars(module).values())}


def restore_modules(modules):
    for owner, names in [each for module in modules for each in pristine.get(module, ())]:
        now = vars(owner)
        if now == names:
            continue
        for name in [name for name in now if name not in names]:
            if isinstance(now[name], types.ModuleType):
                names[name] = now[name]
            else:
                delattr(owner, name)
        for name, value in names.items():
            if now.get(name) is not value:
                setattr(owner, name, value)


def play(code, recording, report):
    """Returns how the bot ended, as the JSON of an Ending in protocol.ts.

    `report` gets the bot's variables from `record_jumps`, which python.ts appends to this file.
    """
    global is_game_over, previous_code
    is_game_over = False
    remember_modules()
    if code != previous_code:
        restore_modules(pristine)
        previous_code = code
    if "random" in sys.modules:
        sys.modules["random"].seed()
    for descriptor, original in enumerate(DESCRIPTORS):
        os.dup2(original, descriptor)
    # A whole line at a time, since each write is a slow call into JavaScript.
    sys.stdout, sys.stderr = streams = [
        io.TextIOWrapper(Output(descriptor, "w", False), "utf-8", "replace", line_buffering=True)
        for descriptor in (1, 2)
    ]
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(streams)), "utf-8")
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    bot = sys.modules["__main__"] = types.ModuleType("__main__")
    bot.__file__ = FILE
    bot.__builtins__ = builtins
    builtins.__import__ = import_and_remember
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        try:
            compiled = compile_bot(code)
            if recording != "off":
                record_jumps(lambda file: file == FILE, report, recording == "lines")
            exec(compiled, bot.__dict__)
        finally:
            sys.settrace(None)
            flush(streams)
        ending = {"kind": "exited"}
    except MemoryError:
        ending = OUT_OF_MEMORY
    except BaseException as error:
        ending = explain(error)
    # The bot's files must close now, and not in the middle of the next game.
    bot.__dict__.clear()
    # Checking every module costs ten times more than a game, so that waits for another source.
    restore_modules({builtins, sys}.union(*map(reachable_from, imported)))
    imported.clear()
    gc.collect(0)
    return json.dumps({key: value for key, value in ending.items() if value is not None})


def explain(error):
    if isinstance(error, GameOver):
        return {"kind": "exited"}
    if isinstance(error, SystemExit):
        status = error.code or 0
        return {"kind": "exited", "status": status if isinstance(status, int) else 1}

    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == FILE]
    line = report.stack[-1].lineno if report.stack else getattr(error, "lineno", None)
    # For a package of its own distribution, Pyodide gives the name only in the message.
    if isinstance(error, ModuleNotFoundError) and (quoted := re.search("'(.+?)'", str(error))):
        return {"kind": "missed-import", "name": error.name or quoted[1], "line": line}
    os.write(DESCRIPTORS[2], "".join(report.format()).encode("utf-8", "replace"))
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    name = type(error).__name__
    return {"kind": "threw", "error": f"{name}: {message}" if message else name, "line": line}
