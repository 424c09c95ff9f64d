# Checks a solution to Programmers problem 169199. Put this file beside solution.py, and run:
#   @command
import numbers
import os
import subprocess
import sys
import tempfile
import threading
import traceback

SECONDS = int("@seconds")
SOLUTION = os.path.join(os.path.dirname(os.path.abspath(__file__)), "solution.py")


def compile_solution():
    with open(SOLUTION, encoding="utf-8-sig", errors="replace") as file:
        return compile(file.read(), SOLUTION, "exec")


def solve_board(index, result_path):
    """Runs in a process of its own. Writes the outcome, then any details."""
    try:
        scope = {"__name__": "solution", "__file__": SOLUTION}
        exec(compile_solution(), scope)
        answer = eval("solution", scope)(BOARDS[index].split())
        is_whole = isinstance(answer, numbers.Real) and answer % 1 == 0
        result = "%d" % answer if is_whole and not isinstance(answer, bool) else repr(answer)[:80]
    except MemoryError:
        result = "limit"
    except BaseException as error:
        frames = traceback.format_tb(error.__traceback__.tb_next)[-3:]
        result = "error\n" + "".join(frames + traceback.format_exception_only(type(error), error))
    with open(result_path, "w", encoding="utf-8", errors="replace") as file:
        file.write(result)
    os._exit(0)


def run_child(index, result_path):
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    threading.stack_size(64 << 20)  # The main thread's stack is small on Windows.
    threading.Thread(target=solve_board, args=(index, result_path)).start()


def attempt(index):
    """The outcome (an answer, "error" or "limit") and the details of an error."""
    with tempfile.TemporaryDirectory() as folder:
        result_path = os.path.join(folder, "result")
        command = [sys.executable, os.path.abspath(__file__), str(index), result_path]
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        try:
            code = subprocess.run(command, timeout=SECONDS, **quiet).returncode
        except subprocess.TimeoutExpired:
            return "limit", ""
        if not os.path.exists(result_path):
            return "error", "@exited" + " (%d)" % code
        with open(result_path, encoding="utf-8") as file:
            outcome, _, details = file.read().partition("\n")
        return outcome, details.rstrip()


def allows(choice, outcome):
    if choice.endswith("+"):
        return outcome.isdecimal() and int(outcome) >= int(choice[:-1])
    return choice in ("*", outcome)


def diagnose(outcomes):
    """The one mistake whose pattern allows every outcome."""
    fitting = {
        MISTAKES[int(pattern[0])]
        for pattern in map(str.split, PATTERNS)
        if all(any(allows(c, o) for c in cs.split(",")) for cs, o in zip(pattern[1:], outcomes))
    }
    return fitting.pop() if len(fitting) == 1 else "@unknown"


def main():
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    try:
        compile_solution()
    except (OSError, SyntaxError, ValueError) as error:
        print("@unreadable", *traceback.format_exception_only(type(error), error), sep="\n")
        return 2
    outcomes, reports = [], {}
    for index, expected in enumerate(ANSWERS):
        outcome, details = attempt(index)
        outcomes.append(outcome)
        actual = {"error": "@error", "limit": "@limit"}.get(outcome, outcome)
        verdict = "@expected" + expected + "@actual" + actual
        print(NAMES[index], "@passed" if outcome == expected else verdict, flush=True)
        if outcome != expected:
            lines = [NAMES[index], *BOARDS[index].split(), verdict, details, LINKS[index]]
            kind = outcome if outcome in ("error", "limit") else "wrong"
            reports.setdefault(kind, "\n" + "\n".join(filter(None, lines)))
        if outcomes.count("limit") == 2:
            print("@stopped")
            break
    print(*reports.values(), "", diagnose(outcomes) if reports else "@allPassed", sep="\n")
    return 1 if reports else 0


NAMES = ["@names"]
ANSWERS = ["@answers"]
BOARDS = ["@boards"]
LINKS = ["@links"]
MISTAKES = ["@mistakes"]
# A mistake's index, then the outcomes that it can give on each board.
PATTERNS = ["@patterns"]

if __name__ == "__main__":
    if len(sys.argv) == 3:
        run_child(int(sys.argv[1]), sys.argv[2])
    else:
        sys.exit(main())
