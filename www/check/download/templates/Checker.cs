// Checks a solution to Programmers problem 169199. Put this file beside Solution.cs, and run:
//   @command
#:include Solution.cs
#:property StartupObject=RicochetChecker.Checker
#:property PublishAot=false
#:property Nullable=disable
#:property WarningLevel=0
#:property RunAnalyzers=false
#pragma warning disable SYSLIB0046
namespace RicochetChecker;

// Inside the namespace, these come before any class of the solution's with the same name.
using System;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Runtime;
using System.Runtime.Loader;
using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;
using System.Threading;

static class Checker {
    static readonly Dictionary<int, string[]> Results = [];
    static TextWriter replies;
    static Process child;
    static Task<string> errors;

    static void Reply(string[] result) => replies.WriteLine("\n#" + JsonSerializer.Serialize(result));

    /// The innermost line of the solution.
    static string Quote(Exception error) {
        var place = Regex.Match(error.ToString(), @" in (.*Solution\.cs):line (\d+)").Groups;
        if (!place[0].Success) return "";
        return $"  Solution.cs:{place[2]}: {File.ReadAllLines(place[1].Value)[int.Parse(place[2].Value) - 1].Trim()}";
    }

    /// The outcome and its details. Loading the assembly anew makes its static fields new.
    static string[] Solve(int seconds, string[] rows) {
        const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
        var method = new AssemblyLoadContext(null).LoadFromAssemblyPath(typeof(Checker).Assembly.Location)
            .GetTypes().OrderBy(type => type.Name != "Solution")
            .Select(type => type.GetMethod("solution", Any, [typeof(string[])])).FirstOrDefault(found => found != null);
        if (method == null) return ["M", ""];
        string answer = "";
        var limit = new CancellationTokenSource();
        // Aborting the call shows its line, but may hang or end the process. So "T" is sent first.
        using var timer = new Timer(_ => {
            Reply(["T", ""]);
            limit.CancelAsync();
            Thread.Sleep(1000 * seconds);
            Environment.Exit(0);
        }, null, 1000 * seconds, Timeout.Infinite);
        try {
            ControlledExecution.Run(() => {
                object owner = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
                answer += method.Invoke(owner, BindingFlags.DoNotWrapExceptions, null, [rows], null);
            }, limit.Token);
        } catch (Exception thrown) {
            var error = thrown.GetBaseException();
            if (error is OperationCanceledException or OutOfMemoryException) return ["T", Quote(error)];
            return ["E", $"  {error.GetType().Name}: {error.Message}\n{Quote(error)}"];
        }
        return long.TryParse(answer, out _) ? [answer, ""] : ["N", answer];
    }

    /// Runs in a second process, which answers each board with a line.
    static void Serve() {
        var boards = Console.In;
        replies = Console.Out;
        Console.SetIn(TextReader.Null);
        Console.SetOut(TextWriter.Null);
        Console.SetError(TextWriter.Null);
        while (boards.ReadLine()?.Split(' ') is [var seconds, .. var rows]) {
            string[] result = Solve(int.Parse(seconds), rows);
            Reply(result);
            if (result[0] == "T") break;
        }
        Environment.Exit(0);
    }

    static string[] ResultOn(int index) {
        if (Results.TryGetValue(index, out var known)) return known;
        if (child == null) {
            child = Process.Start(new ProcessStartInfo(Environment.ProcessPath, "--serve") {
                RedirectStandardInput = true, RedirectStandardOutput = true, RedirectStandardError = true,
                StandardInputEncoding = Encoding.ASCII, Environment = { ["DOTNET_GCHeapHardLimit"] = "0x20000000" },
            });
            errors = child.StandardError.ReadToEndAsync();
        }
        child.StandardInput.WriteLine(Steps[index][6..]);
        string[] result = null;
        while (child.StandardOutput.ReadLine() is string reply) {
            if (!reply.StartsWith('#')) continue;
            var latest = JsonSerializer.Deserialize<string[]>(reply[1..]);
            if (latest[0] == "T") result = latest;
            else if (result == null) return Results[index] = latest;
        }
        child = null;
        // The runtime's last words are such as "Stack overflow."
        return Results[index] = result ?? ["E", "  " + "@exited" + "\n  " + errors.Result.Split('\n')[0]];
    }

    static void Perform(int index) {
        string[] words = Steps[index].Split(' ');
        int Arg(int place) => int.Parse(words[place + 1]);
        switch (words[0]) {
            case "exit": Environment.Exit(Arg(0)); break;
            case "say": Console.Write(Steps[index][4..]); break;
            case "do": foreach (string step in words[1..]) Perform(int.Parse(step)); break;
            case "answer": Console.Write(ResultOn(Arg(0))[0].PadLeft(Arg(1))); break;
            case "details":
                // Outside Windows, about half of the aborts end the process before it has the line.
                for (int i = 0; i < 3 && ResultOn(Arg(0)) is ["T", ""]; i++) Results.Remove(Arg(0));
                Console.Write(ResultOn(Arg(0))[1].TrimEnd());
                break;
            case "if": Perform(Arg(words[4..].Contains(ResultOn(Arg(0))[0]) ? 1 : 2)); break;
            default: Perform(Arg(ResultOn(Arg(0)).SequenceEqual(ResultOn(Arg(3))) ? 1 : 2)); break;
        }
    }

    static void Main(string[] args) {
        if (args is ["--serve"]) {
            new Thread(Serve, 16 << 20).Start();
            return;
        }
        Console.OutputEncoding = new UTF8Encoding(false);
        Console.WriteLine("@checking" + " Solution.cs");
        Perform(Steps.Length - 1);
    }

    // The boards, their answers and the sentences of the report.
    static readonly string[] Steps = string.Concat("@steps").Split('\t');
}
