// Checks a solution to Programmers problem 169199. Put this file beside Solution.java, and run:
//   @command
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.stream.*;
import javax.tools.*;

class Checker {
    static final int SECONDS = Integer.parseInt("@seconds");
    static final Path SOLUTION = Path.of("Solution.java");
    static final boolean WINDOWS = File.separatorChar == '\\';
    static final PrintStream OUT = WINDOWS ? System.out : new PrintStream(System.out, true, UTF_8);

    /** Runs in a process of its own. Writes the outcome, then any details. */
    static class Child {
        public static void main(String[] args) throws Exception {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            String result;
            try {
                Class<?> type = Class.forName(args[1]);
                Constructor<?> constructor = type.getDeclaredConstructor();
                Method method = type.getDeclaredMethod("solution", String[].class);
                constructor.setAccessible(true);
                method.setAccessible(true);
                result = "" + method.invoke(constructor.newInstance(), (Object) args[2].split(" "));
            } catch (Throwable thrown) {
                Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
                result = error instanceof OutOfMemoryError ? "limit" : "error\n" + error;
                StackTraceElement[] frames = error.getStackTrace();
                for (int i = 0, shown = 0; i < frames.length && shown < 3; i++) {
                    if (!"Solution.java".equals(frames[i].getFileName())) continue;
                    result += "\n    at " + frames[i];
                    shown++;
                }
            }
            Files.write(Path.of(args[0]), result.getBytes(UTF_8));
            Runtime.getRuntime().halt(0);
        }
    }

    /** Compiles this file and the solution into the folder. Returns the class's name, or null. */
    static String compile(Path folder) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        String self = System.getProperty("jdk.launcher.sourcefile", "Checker.java");
        compiler.run(null, null, null, "-d", folder.toString(), "-cp", folder.toString(), self);
        // Decoding here lets through a byte-order mark, and comments in a Windows code page.
        String source = new String(Files.readAllBytes(SOLUTION), UTF_8)
            .replace("\ufeff", "").replace('\ufffd', '_');
        var file = new SimpleJavaFileObject(SOLUTION.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return source; }
        };
        var options = List.of("-d", folder.toString(), "-proc:none", "-nowarn");
        if (!compiler.getTask(null, null, null, options, null, List.of(file)).call()) return null;
        return new Scanner(source).findAll("(?m)^package +([\\w.]+)")
            .map(match -> match.group(1) + ".").findFirst().orElse("") + "Solution";
    }

    /** The outcome (an answer, "error" or "limit"), then an error's details. */
    static List<String> attempt(int index, Path folder, String type) throws Exception {
        Path result = folder.resolve("result" + index);
        Process child = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m", "-Xss16m", "-XX:+UseSerialGC", "-cp", folder.toString(),
                "Checker$Child", result.toString(), type, BOARDS[index])
            .redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        child.getOutputStream().close();
        if (!child.waitFor(SECONDS, TimeUnit.SECONDS)) {
            child.destroyForcibly().waitFor();
            return List.of("limit");
        }
        if (Files.exists(result)) return Files.readAllLines(result);
        return List.of("error", "@exited" + " (" + child.exitValue() + ")");
    }

    static boolean allows(String choice, String outcome) {
        if (!choice.endsWith("+")) return choice.equals("*") || choice.equals(outcome);
        return outcome.matches("\\d+") && Long.parseLong(outcome) >= Long.parseLong(choice.replace("+", ""));
    }

    /** The one mistake whose pattern allows every outcome. */
    static String diagnose(List<String> outcomes) {
        Set<String> fitting = new HashSet<>();
        for (String pattern : PATTERNS) {
            String[] choices = pattern.split(" ");
            boolean fits = IntStream.range(0, outcomes.size()).allMatch(i ->
                Stream.of(choices[i + 1].split(",")).anyMatch(c -> allows(c, outcomes.get(i))));
            if (fits) fitting.add(MISTAKES[Integer.parseInt(choices[0])]);
        }
        return fitting.size() == 1 ? fitting.iterator().next() : "@unknown";
    }

    static int check(Path folder) throws Exception {
        String type = Files.exists(SOLUTION) ? compile(folder) : null;
        if (type == null) {
            OUT.println("@unreadable");
            return 2;
        }
        List<String> outcomes = new ArrayList<>();
        Map<String, String> reports = new LinkedHashMap<>();
        for (int index = 0; index < BOARDS.length; index++) {
            List<String> result = attempt(index, folder, type);
            String outcome = result.get(0);
            outcomes.add(outcome);
            String actual = Map.of("error", "@error", "limit", "@limit").getOrDefault(outcome, outcome);
            String verdict = "@expected" + ANSWERS[index] + "@actual" + actual;
            OUT.println(NAMES[index] + " " + (outcome.equals(ANSWERS[index]) ? "@passed" : verdict));
            if (!outcome.equals(ANSWERS[index])) {
                var lines = new ArrayList<>(List.of("", NAMES[index], BOARDS[index].replace(' ', '\n'), verdict));
                if (outcome.equals("error")) lines.addAll(result.subList(1, result.size()));
                lines.add(LINKS[index]);
                reports.putIfAbsent(actual.equals(outcome) ? "wrong" : outcome, String.join("\n", lines));
            }
            if (Collections.frequency(outcomes, "limit") == 2) {
                OUT.println("@stopped");
                break;
            }
        }
        reports.values().forEach(OUT::println);
        OUT.println("\n" + (reports.isEmpty() ? "@allPassed" : diagnose(outcomes)));
        return reports.isEmpty() ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("checker");
        int status = check(folder);
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
        System.exit(status);
    }

    static final String[] NAMES = {"@names"};
    static final String[] ANSWERS = {"@answers"};
    static final String[] BOARDS = {"@boards"};
    static final String[] LINKS = {"@links"};
    static final String[] MISTAKES = {"@mistakes"};
    // A mistake's index, then the outcomes that it can give on each board.
    static final String[] PATTERNS = {"@patterns"};
}
