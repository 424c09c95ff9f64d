import __future__
import ast
import io
import numbers
import re
import sys
import traceback
import types

RECURSION_LIMIT = sys.getrecursionlimit()


class LastOutput(io.BytesIO):
    """Keeps only the end of what is printed."""

    end = b""

    def write(self, data):
        self.end = (self.end + data)[-80:]
        return len(data)


def as_text(stream):
    return io.TextIOWrapper(stream, "utf-8", "replace", write_through=True)


def take_frames(error):
    """Unlinks the traceback too, since freeing a long one whole overflows a browser's stack."""
    frames, link = [], error.__traceback__
    while link:
        frames.append((link.tb_frame, link.tb_lineno))
        link.tb_next, link = None, link.tb_next
    return frames


class Solution:
    """A learner's file. Its globals are new for each attempt."""

    def __init__(self, source, name):
        self.source, self.name = source, name
        self.statements = None

    def compile(self):
        """Each statement of the top level by itself."""
        tree = ast.parse(self.source, self.name)
        future = compile(tree, self.name, "exec").co_flags & __future__.annotations.compiler_flag
        statements = []
        for statement in tree.body[:]:
            tree.body = [statement]
            statements.append(compile(tree, self.name, "exec", future))
        return statements

    def quote(self, frames, way):
        """The innermost line of the file, and before it the file's own call."""
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.name and line]
        shown = lines[:1] + lines[-1:] if way == "whole" else lines[-1:]
        text = self.source.split("\n")
        return "\n".join("  %s:%d: %s" % (self.name, n, text[n - 1].strip()) for n in dict.fromkeys(shown))

    def load(self, way):
        """The file's function. Unless the way is "whole", its own calls and crashes are passed over."""
        module = sys.modules["solution"] = types.ModuleType("solution")
        module.__file__, scope = self.name, vars(module)
        found = stand_in = None
        is_loading = True

        def silenced(function):
            return lambda *args, **keywords: 0 if is_loading else function(*args, **keywords)

        for statement in self.statements:
            try:
                exec(statement, scope)
            except (Exception, SystemExit) as error:
                if way == "whole" or isinstance(error, ModuleNotFoundError):
                    raise
                take_frames(error)
            if scope.get("solution", stand_in) is not stand_in:
                found = scope["solution"]
                stand_in = scope["solution"] = found if way == "whole" else silenced(found)
        is_loading = False
        scope["solution"] = found
        return found

    def attempt(self, way, rows):
        """The outcome and its details."""
        try:
            self.statements = self.statements or self.compile()
        except (SyntaxError, ValueError) as error:
            return "U", "".join(traceback.format_exception_only(type(error), error))
        sys.setrecursionlimit(RECURSION_LIMIT)
        output = LastOutput()
        streams = [as_text(stream) for stream in (io.BytesIO(), output, LastOutput())]
        sys.stdin, sys.stdout, sys.stderr = streams
        try:
            solution = self.load(way)
            if not rows:
                return "0", ""
            if not callable(solution):
                return "M", ""
            output.end = b""
            answer = solution(rows)
            if way == "print":
                number = re.search(r"-?\d+(?=\s*$)", output.end.decode("ascii", "replace"))
                return number.group() if number else "N", ""
            if isinstance(answer, numbers.Real) and not isinstance(answer, bool) and answer % 1 == 0:
                return "%d" % answer, ""
            return "N", repr(answer)[:40]
        except ModuleNotFoundError as error:
            return "I", str(error.name)
        except BaseException as error:
            lines = self.quote(take_frames(error), way)
            # The page interrupts a run at its time limit.
            if isinstance(error, (MemoryError, KeyboardInterrupt)):
                return "T", lines
            return "E", "  %s: %s\n%s" % (type(error).__name__, str(error)[:200], lines)
