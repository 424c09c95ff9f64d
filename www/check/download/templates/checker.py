# Checks a solution to Programmers problem 169199. Put this file beside solution.py, and run:
#   @command
# To check another file, add its name.
import faulthandler
import json
import os
import subprocess
import sys
import threading
import traceback
from functools import lru_cache
from pathlib import Path
from attempt import Solution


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
    solution = Solution(read(path), path.name)
    for way, seconds, *rows in map(str.split, boards):
        # One long call into C would keep this thread from ever waking.
        faulthandler.dump_traceback_later(3 * int(seconds), file=sys.__stderr__, exit=True)
        done = []
        thread = threading.Thread(target=lambda: done.append(solution.attempt(way, rows)), daemon=True)
        thread.start()
        thread.join(int(seconds))
        frame = sys._current_frames().get(thread.ident)
        result = done[0] if done else ("T", solution.quote(list(traceback.walk_stack(frame))[::-1], way))
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(result), file=replies, flush=True)
        if result[0] == "T":
            break
    os._exit(0)


@lru_cache(None)
def result_on(index):
    global child
    if not SOLUTION.is_file():
        return ["U", ""]
    child = child or subprocess.Popen(
        [sys.executable, str(HERE), "--serve", str(SOLUTION)], text=True,
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    print(STEPS[index], file=child.stdin, flush=True)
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
