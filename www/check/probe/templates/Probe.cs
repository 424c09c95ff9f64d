#pragma warning disable
namespace RicochetProbe {
    // Inside the namespace, these come before any class of the solution's with the same name.
    using System; using System.Collections.Generic; using System.Diagnostics; using System.IO;
    using System.Linq; using System.Reflection; using System.Threading;

    static class Probe {
        // Each G or T is the goal in turn. A G gets only a glance after one time-out, and a T after @patience.
        const string Boards = "@boards", Tag = "@tag";
        const int Wait = @wait, Glance = @glance, Total = @total;
        const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        static readonly List<Action> Resets = new List<Action>();
        static readonly System.Runtime.Serialization.ObjectIDGenerator Seen = new System.Runtime.Serialization.ObjectIDGenerator();
        static bool isBusy, isDone, isShared;

        public static bool Probed() {
            if (isBusy) return false;
            isBusy = true;
            TextWriter output = Console.Out, errors = Console.Error;
            Console.SetOut(TextWriter.Null);
            Console.SetError(TextWriter.Null);
            if (!isDone) Run(output);
            Console.SetOut(output);
            Console.SetError(errors);
            isBusy = false;
            return isDone = true;
        }

        /// Notes how to put back these fields, and all that they lead to.
        static void Remember(object owner, IEnumerable<FieldInfo> fields) {
            foreach (var field in fields.Where(one => !one.IsLiteral)) {
                object value = field.GetValue(owner);
                if (owner != null || !field.IsInitOnly) Resets.Add(() => field.SetValue(owner, value));
                Remember(value);
            }
        }

        static void Remember(object value) {
            if (value == null || value.GetType().IsPrimitive || value is string || value is Pointer || value is MemberInfo
                || value is TextWriter || value is TextReader) return;
            bool isNew;
            Seen.GetId(value, out isNew);
            if (!isNew) return;
            if (value is Delegate) Remember(((Delegate) value).Target);
            else if (value is Array) {
                var copy = (Array) ((Array) value).Clone();
                Resets.Add(() => Array.Copy(copy, (Array) value, copy.Length));
                if (!value.GetType().GetElementType().IsPrimitive) foreach (object item in copy) Remember(item);
            } else for (var type = value.GetType(); type != null; type = type.BaseType) Remember(value, type.GetFields(Own | BindingFlags.Instance));
        }

        static string Note(string outcome, Exception error, string message) {
            var frames = new StackTrace(error, true).GetFrames() ?? new StackFrame[0];
            var frame = frames.FirstOrDefault(one => one.GetMethod()?.Module == typeof(Probe).Module);
            return outcome + (frame?.GetFileLineNumber() ?? 0) + ":" + frame?.GetMethod().Name + ":" + message;
        }

        static string Solve(string[] rows) {
            try { return "" + typeof(Solution).GetMethod("solution", new[] {typeof(string[])}).Invoke(new Solution(), new object[] {rows}); }
            catch (Exception thrown) {
                var error = thrown.GetBaseException();
                return error is OutOfMemoryException ? Note("T", error, "") : Note("E", error, error.GetType().Name + ": " + error.Message);
            }
        }

        static void Run(TextWriter output) {
            foreach (var type in typeof(Solution).Assembly.GetTypes().Where(one => one.Namespace != "RicochetProbe" && !one.FullName.Contains("<"))) {
                try { Remember(null, type.GetFields(Own | BindingFlags.Static)); } catch (Exception) { isShared = true; }
            }
            if (isShared) { output.WriteLine("\n" + Tag + "shared#"); return; }
            var notes = new List<string>();
            var clock = Stopwatch.StartNew();
            int count = 0, timeouts = 0, end = Total;
            foreach (string board in Boards.Split(' ')) for (int at = 0; at < board.Length; at++) {
                if ("GT".IndexOf(board[at]) < 0 || clock.ElapsedMilliseconds > end) continue;
                foreach (var reset in Resets) reset();
                string cells = board.Replace('G', '.').Replace('T', '.').Remove(at, 1).Insert(at, "G"), result = null;
                var thread = new Thread(() => result = Solve(cells.Split('/')), 16 << 20);
                int limit = timeouts < (board[at] == 'T' ? @patience : 1) ? Wait : Glance;
                thread.Start();
                bool isLate = !thread.Join(limit);
                string outcome = !isLate ? result : limit < Wait ? "?" : "T0::";
                if (isLate) {
                    if (limit == Wait) timeouts++;
                    try { thread.Abort(); } catch (PlatformNotSupportedException) { end = -1; }
                    if (end > 0 && !thread.Join(Wait)) end = -1;
                }
                bool isNew = outcome.Contains(":") && !notes.Contains(outcome);
                if (isNew) notes.Add(outcome);
                if (isNew) output.Write("\n" + Tag + (notes.Count - 1) + "!" + outcome.Replace('#', ' ') + "#");
                if (isNew || count % 40 == 0) output.Write("\n" + Tag + count + "=");
                output.Write((outcome.Contains(":") ? "!" + notes.IndexOf(outcome) : outcome) + ",");
                output.Flush();
                count++;
            }
            output.WriteLine("\n" + Tag + "end#");
            output.Flush();
            if (end < 0) Environment.Exit(0); // Nothing else stops that thread.
        }
    }
}
