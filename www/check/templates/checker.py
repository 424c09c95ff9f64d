# Checks a solution to Programmers problem 169199. Put this file beside solution.py, and run:
#   @command
# To check another file, add its name.
import faulthandler
import json
import numbers
import os
import subprocess
import sys
import threading
import traceback
from functools import lru_cache
from pathlib import Path

HERE = Path(__file__).resolve()


def find_solution():
    """solution.py, or else the newest file beside this one that has the function."""
    usual = HERE.with_name("solution.py")
    files = [
        file for file in HERE.parent.glob("*.py")
        if not file.name.startswith("checker") and b"def solution" in file.read_bytes()
    ]
    return usual if usual.exists() else max(files, key=os.path.getmtime, default=usual)


def read(path):
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        return path.read_text("cp949", "replace")


def quote(path, frames):
    """The innermost line of the solution."""
    lines = [frame.lineno for frame in frames if frame.filename == path.name and frame.lineno]
    if not lines:
        return ""
    return "  %s:%d: %s" % (path.name, lines[-1], read(path).split("\n")[lines[-1] - 1].strip())


def solve(path, rows):
    """The outcome and its details. The solution's globals are new each time."""
    try:
        code = compile(read(path), path.name, "exec")
    except (OSError, SyntaxError, ValueError) as error:
        return "U", "".join(traceback.format_exception_only(type(error), error))
    try:
        scope = {"__name__": "solution", "__file__": str(path)}
        exec(code, scope)
        if not callable(scope.get("solution")):
            return "M", ""
        answer = scope["solution"](rows)
        if isinstance(answer, numbers.Real) and not isinstance(answer, bool) and answer % 1 == 0:
            return "%d" % answer, ""
        return "N", repr(answer)[:40]
    except BaseException as error:
        line = quote(path, traceback.extract_tb(error.__traceback__))
        if isinstance(error, MemoryError):
            return "T", line
        return "E", "  %s: %s\n%s" % (type(error).__name__, str(error)[:200], line)


def serve(path):
    """Runs in a second process, which answers each board with a line."""
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    boards, replies = open(os.dup(0)), open(os.dup(1), "w")
    for stream in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    threading.stack_size(64 << 20)  # The main thread's stack is small on Windows.
    for seconds, *rows in map(str.split, boards):
        # One long call into C would keep this thread from ever waking.
        faulthandler.dump_traceback_later(3 * int(seconds), exit=True)
        done = []
        thread = threading.Thread(target=lambda: done.append(solve(path, rows)), daemon=True)
        thread.start()
        thread.join(int(seconds))
        frame = sys._current_frames().get(thread.ident)
        result = done[0] if done else ("T", quote(path, traceback.extract_stack(frame)))
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(result), file=replies, flush=True)
        if result[0] == "T":
            break
    os._exit(0)


@lru_cache(None)
def result_on(index):
    global child
    child = child or subprocess.Popen(
        [sys.executable, str(HERE), "--serve", str(SOLUTION)], text=True,
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    print(STEPS[index][6:], file=child.stdin, flush=True)
    reply = child.stdout.readline()
    result = json.loads(reply) if reply else ["E", "  " + "@exited"]
    if not reply or result[0] == "T":
        child.communicate()
        child = None
    return result


def perform(index):
    verb, *words = STEPS[index].split(" ")
    if verb == "exit":
        sys.exit(int(words[0]))
    elif verb == "say":
        print(*words, end="", flush=True)
    elif verb == "do":
        for step in words:
            perform(int(step))
    else:
        outcome, details = result = result_on(int(words[0]))
        if verb == "answer":
            print(outcome.rjust(int(words[1])), end="")
        elif verb == "details":
            print(details.rstrip(), end="")
        else:
            holds = outcome in words[3:] if verb == "if" else result == result_on(int(words[3]))
            perform(int(words[1 if holds else 2]))


# The boards, their answers and the sentences of the report.
STEPS = "".join(["@steps"]).split("\t")

if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve(Path(sys.argv[2]))
    SOLUTION = Path(sys.argv[1]) if sys.argv[1:] else find_solution()
    child = None
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    print("@checking", SOLUTION.name)
    perform(len(STEPS) - 1)
