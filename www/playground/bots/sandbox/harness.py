"""Runs a Python bot for one game, as if it had a process to itself."""

import _functools
import builtins
import functools
import gc
import importlib
import io
import json
import linecache
import operator
import os
import sys
import traceback
import types
from abc import ABCMeta

FILE = "bot.py"

# It is made now, since there may be no room for it then.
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

monitoring = sys.monitoring
TOOL = monitoring.DEBUGGER_ID
monitoring.use_tool_id(TOOL, "harness")


class GameOver(BaseException):
    """Unwinds the bot. It is no Exception, so that the bot's own handlers let it pass."""


def keep_unwinding(code, *_):
    if code.co_filename == FILE:
        raise GameOver


def end_game():
    """From here on each line of the bot raises too, so that a bare `except` cannot hold it."""
    monitoring.set_events(TOOL, monitoring.events.LINE | monitoring.events.JUMP)
    raise GameOver


monitoring.register_callback(TOOL, monitoring.events.LINE, keep_unwinding)
monitoring.register_callback(TOOL, monitoring.events.JUMP, keep_unwinding)


class Input(io.FileIO):
    def readinto(self, buffer):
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


# Each module's names as they were when it was first imported, with which every game starts.
pristine = {}
real_import = builtins.__import__


def import_and_remember(*arguments, **named):
    known = len(sys.modules)
    module = real_import(*arguments, **named)
    if len(sys.modules) != known:
        remember_modules()
    return module


def remember_modules():
    modules = [module for name, module in sys.modules.items() if name != "__main__"]
    new = [module for module in modules if type(module) is types.ModuleType and module not in pristine]
    # One that is importing another is only half made, so they all wait until it is whole.
    if any(getattr(module.__spec__, "_initializing", False) for module in new):
        return
    for module in new:
        classes = [value for value in vars(module).values() if type(value) in (type, ABCMeta)]
        own = [each for each in classes if each.__module__ == module.__name__ and each.__flags__ & HEAP_TYPE]
        pristine[module] = [(owner, dict(vars(owner))) for owner in [module, *own]]


def restore_modules():
    for owner, names in [each for owners in pristine.values() for each in owners]:
        now = vars(owner)
        if len(now) == len(names) and all(map(operator.is_, now.values(), names.values())):
            continue
        for name in [name for name in now if name not in names]:
            if not isinstance(now[name], types.ModuleType):
                delattr(owner, name)
        for name, value in names.items():
            if now.get(name) is not value:
                setattr(owner, name, value)
    if "random" in sys.modules:
        sys.modules["random"].seed()


def play(code, note=None):
    """Gives how the bot ended, as the JSON of an Ending in messages.ts.

    `note` gets its values from `record_jumps`, which python.ts puts after this file.
    """
    remember_modules()
    for descriptor, original in enumerate(DESCRIPTORS):
        os.dup2(original, descriptor)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(0, closefd=False)), "utf-8")
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(Output(descriptor, "w", False), "utf-8", "replace", write_through=True)
        for descriptor in (1, 2)
    )
    if note:
        record_jumps(lambda file: file == FILE, note)
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    bot = sys.modules["__main__"] = types.ModuleType("__main__")
    bot.__file__ = FILE
    bot.__builtins__ = builtins
    builtins.__import__ = import_and_remember
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        exec(compile(code, FILE, "exec"), bot.__dict__)
        ending = {"kind": "exited"}
    except MemoryError:
        ending = OUT_OF_MEMORY
    except BaseException as error:
        ending = explain(error)
    monitoring.set_events(TOOL, 0)
    # Its files must close now, and not in the middle of the next game.
    bot.__dict__.clear()
    restore_modules()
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
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"kind": "missed-import", "name": error.name, "line": line}
    os.write(DESCRIPTORS[2], "".join(report.format()).encode("utf-8", "replace"))
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    name = type(error).__name__
    return {"kind": "threw", "error": f"{name}: {message}" if message else name, "line": line}
