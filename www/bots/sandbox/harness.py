"""Runs a Python bot for one game, as if it had a process to itself."""

import gc
import io
import json
import linecache
import os
import sys
import traceback
import types

FILE = "bot.py"

# A bot's open(0) closes that descriptor when it is dropped, so each game gets them anew.
# Once its game is over, reading and writing them move no bytes.
DESCRIPTORS = [os.dup(descriptor) for descriptor in range(3)]


class GameOver(BaseException):
    """Unwinds the bot. It is no Exception, so that the bot's own handlers let it pass."""


class Input(io.FileIO):
    def readinto(self, buffer):
        length = super().readinto(buffer)
        if not length:
            raise GameOver
        return length


class Output(io.FileIO):
    def write(self, data):
        length = super().write(data)
        if data and not length:
            raise GameOver
        return length


def play(code):
    """Gives how the bot ended, as the JSON of an Ending in messages.ts."""
    for descriptor, original in enumerate(DESCRIPTORS):
        os.dup2(original, descriptor)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(0, closefd=False)), "utf-8")
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(Output(descriptor, "w", False), "utf-8", "replace", write_through=True)
        for descriptor in (1, 2)
    )
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    bot = sys.modules["__main__"] = types.ModuleType("__main__")
    bot.__file__ = FILE
    try:
        exec(compile(code, FILE, "exec"), bot.__dict__)
        ending = {"kind": "exited"}
    except BaseException as error:
        ending = explain(error)
    # Its files must close now, and not in the middle of the next game.
    bot.__dict__.clear()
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
