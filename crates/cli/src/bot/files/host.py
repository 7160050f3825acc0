"""Plays each game of a Python bot in a fork of this process. host.rs describes the protocol."""

import ast
import gc
import importlib
import io
import os
import sys
import traceback
import types

# Output is sent when the bot reads or ends, or once this many bytes are waiting.
MAX_BUFFERED = 4096

# Audit events for things that would outlive a game.
UNSUPPORTED_EVENTS = {"os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"}
STANDARD_STREAMS = (0, 1, 2, "/dev/stdin", "/dev/stdout", "/dev/stderr")

# Descriptor 1 stays the pipe, so that a bot which writes to it breaks the protocol, and gets a process.
commands = os.dup(0)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
outgoing = bytearray()


def send(tag, data=b"", flush=True):
    outgoing.extend(tag + len(data).to_bytes(4, "big") + data)
    if flush or len(outgoing) > MAX_BUFFERED:
        flush_frames()


def flush_frames():
    while outgoing:
        del outgoing[: os.write(1, outgoing)]


def read_exactly(length):
    """Unbuffered, since a fork and its parent read the same pipe."""
    data = b""
    while len(data) < length:
        data += os.read(commands, length - len(data)) or os._exit(0)
    return data


def receive():
    header = read_exactly(5)
    return header[:1], read_exactly(int.from_bytes(header[1:], "big"))


class Input(io.RawIOBase):
    unread = b""

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        if not self.unread:
            send(b"R")
            self.unread = receive()[1] or os._exit(0)
        data, self.unread = self.unread[: len(buffer)], self.unread[len(buffer) :]
        buffer[: len(data)] = data
        return len(data)


class Output(io.RawIOBase):
    def __init__(self, tag):
        self.tag = tag

    def writable(self):
        return True

    def write(self, data):
        send(self.tag, bytes(data), flush=False)
        return len(data)


def refuse_unsupported(event, arguments):
    if event in UNSUPPORTED_EVENTS or (event == "open" and arguments[0] in STANDARD_STREAMS):
        send(b"U")
        os._exit(0)


def load(source):
    """Returns the code or its error. Its imports are loaded here, so that no fork repeats them."""
    try:
        tree = ast.parse(source, bot_file)
        code = compile(tree, bot_file, "exec")
    except Exception as error:
        return error
    for node in tree.body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
            try:
                importlib.import_module(name)
            except Exception:
                pass  # The bot meets the same error when it runs.
    return code


def play(code):
    """Runs in the fork, and returns the exit status."""
    # The module `random` reseeds itself after a fork, but NumPy does not.
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    bot = sys.modules["__main__"] = types.ModuleType("__main__")
    bot.__file__ = bot_file
    sys.addaudithook(refuse_unsupported)
    try:
        if isinstance(code, Exception):
            raise code
        exec(code, vars(bot))
        return 0
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException:
        traceback.print_exc()
        return 1


def text_output(tag, errors):
    """Line-buffered, like the terminal that a real process gets."""
    return io.TextIOWrapper(io.BufferedWriter(Output(tag)), "utf-8", errors, line_buffering=True)


bot_file = os.path.abspath("bot.py")
# Each fork replaces this entry, and the module must outlive that.
host_module = sys.modules["__main__"]
stdin = Input()
sys.argv = ["bot.py"]
sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(stdin), "utf-8")
sys.stdout = sys.__stdout__ = stdout = text_output(b"O", "strict")
sys.stderr = sys.__stderr__ = text_output(b"E", "backslashreplace")

while True:
    tag, data = receive()
    if tag == b"C":
        code = load(data.decode())
        # A collection in the fork would copy every page that it visits.
        gc.freeze()
        send(b"R")
    elif child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        send(b"X" if status >= 0 else b"U", str(status).encode())
    else:
        status = 1
        try:
            stdin.unread = data
            status = play(code)
            stdout.flush()
        finally:
            flush_frames()
            os._exit(status & 255)
