// Checks a solution to Programmers problem 169199. Put this file beside Solution.java, and run:
//   @command
// To check another file, add its name.
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.Pattern;
import java.util.stream.*;
import javax.tools.*;

class Checker {
    static final PrintStream OUT =
        File.separatorChar == '\\' ? System.out : new PrintStream(System.out, true, UTF_8);
    static final Map<Integer, List<String>> RESULTS = new HashMap<>();
    static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    static Path folder, solution;
    static String errors;
    static Process child;
    static BufferedReader replies;

    /** Runs in a second process. Answers each board with the outcome, a line number and a message. */
    static class Child {
        static String reply(String outcome, StackTraceElement[] frames, Object message) {
            int line = Stream.of(frames).filter(frame -> "solution".equals(frame.getClassLoaderName()))
                .findFirst().map(StackTraceElement::getLineNumber).orElse(0);
            return outcome + "\t" + line + "\t" + message.toString().replaceAll("\\s+", " ");
        }

        static Object call(Method method, String[] rows) throws Exception {
            method.setAccessible(true);
            if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, (Object) rows);
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            return method.invoke(constructor.newInstance(), (Object) rows);
        }

        /** A new class loader makes the solution's static fields new. */
        static String solve(File jar, String[] rows) throws Exception {
            URL[] path = {jar.toURI().toURL()};
            try (var zip = new java.util.zip.ZipFile(jar);
                    var loader = new URLClassLoader("solution", path, ClassLoader.getPlatformClassLoader())) {
                var entries = Collections.list(zip.entries());
                entries.sort(Comparator.comparing(entry -> !entry.getName().endsWith("Solution.class")));
                for (var entry : entries) {
                    if (entry.isDirectory()) continue;
                    String name = entry.getName().replaceAll(".class$", "").replace('/', '.');
                    for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                        if (!method.toString().matches(".*\\.solution\\(java.lang.String\\[]\\).*")) continue;
                        String answer = "" + call(method, rows);
                        return answer.matches("-?\\d+") ? answer : reply("N", new StackTraceElement[0], answer);
                    }
                }
                return "M";
            } catch (Throwable thrown) {
                Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
                boolean isFull = error instanceof OutOfMemoryError;
                return reply(isFull ? "T" : "E", error.getStackTrace(), isFull ? "" : error);
            }
        }

        public static void main(String[] args) throws Exception {
            var boards = new Scanner(System.in);
            var replies = new PrintStream(System.out, true, UTF_8);
            System.setIn(InputStream.nullInputStream());
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            while (boards.hasNextInt()) {
                int seconds = boards.nextInt();
                String[] rows = boards.nextLine().trim().split(" ");
                var task = new FutureTask<>(() -> solve(new File(args[0]), rows));
                Thread thread = new Thread(null, task, "solution", 16 << 20);
                thread.start();
                thread.join(1000L * seconds);
                replies.println("\n#" + (task.isDone() ? task.get() : reply("T", thread.getStackTrace(), "")));
            }
            Runtime.getRuntime().halt(0);
        }
    }

    /** Lets through a byte-order mark, and the Korean code page of Windows. */
    static String read(Path file) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            String text = new String(bytes, UTF_8).replace("\ufeff", "");
            return text.contains("\ufffd") ? new String(bytes, "MS949") : text;
        } catch (IOException error) {
            return "";
        }
    }

    /** The file with the method: Solution.java, or else the newest. */
    static Path findSolution() throws IOException {
        Path usual = Path.of("Solution.java");
        try (Stream<Path> files = Files.list(Path.of(""))) {
            return files.filter(file -> file.toString().matches("(?!Checker).*\\.java"))
                .filter(file -> read(file).matches("(?s).*\\bsolution\\s*\\((final|\\s)*String\\b.*"))
                .max(Comparator.comparing(file -> file.equals(usual) ? Long.MAX_VALUE : file.toFile().lastModified()))
                .orElse(usual);
        }
    }

    /** Compiles into a jar, where a Korean name does not depend on the system. Returns any errors. */
    static String compile() throws IOException {
        if (!Files.exists(solution)) return "";
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        // JDK 11 does not hand out the classes that it has just compiled.
        InputStream own = Checker.class.getResourceAsStream("Checker$Child.class");
        String self = System.getProperty("jdk.launcher.sourcefile", "Checker.java");
        if (own != null) Files.copy(own, folder.resolve("Checker$Child.class"));
        else compiler.run(null, null, null, "-d", folder.toString(), "-cp", folder.toString(), self);
        var file = new SimpleJavaFileObject(solution.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return read(solution); }
            @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        URI jar = URI.create("jar:" + folder.resolve("solution.jar").toUri());
        try (var classes = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                var files = compiler.getStandardFileManager(null, null, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes.getPath("/")));
            var log = new StringWriter();
            var options = List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "3");
            return compiler.getTask(log, files, null, options, null, List.of(file)).call() ? null : log.toString();
        }
    }

    /** The outcome and its details. */
    static List<String> attempt(String board) throws Exception {
        if (errors != null) return List.of("U", errors);
        if (child == null) {
            child = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx512m",
                    "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow", "-cp", folder.toString(),
                    "Checker$Child", folder.resolve("solution.jar").toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD).start();
            replies = new BufferedReader(new InputStreamReader(child.getInputStream(), UTF_8));
        }
        new PrintStream(child.getOutputStream(), true).println(board);
        String reply = replies.lines().filter(line -> line.startsWith("#")).findFirst().orElse(null);
        if (reply == null || reply.startsWith("#T")) stopChild();
        if (reply == null) return List.of("E", "  " + "@exited");
        String[] parts = (reply.substring(1) + "\t0\t").split("\t", -1);
        int line = Integer.parseInt(parts[1]);
        String quote = read(solution).lines().skip(Math.max(0, line - 1)).limit(line > 0 ? 1 : 0)
            .map(text -> "  " + solution.getFileName() + ":" + line + ": " + text.trim()).findFirst().orElse("");
        return List.of(parts[0], parts[0].equals("E") ? "  " + parts[2] + "\n" + quote : parts[2] + quote);
    }

    static void stopChild() throws Exception {
        if (child != null) child.destroyForcibly().waitFor();
        child = null;
    }

    static List<String> resultOn(int index) throws Exception {
        if (!RESULTS.containsKey(index)) RESULTS.put(index, attempt(STEPS[index].substring(6)));
        return RESULTS.get(index);
    }

    static void exit(int status) throws Exception {
        stopChild();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
        System.exit(status);
    }

    static void perform(int index) throws Exception {
        List<String> words = List.of(STEPS[index].split(" "));
        int[] args = words.stream().skip(1).takeWhile(word -> NUMBER.matcher(word).matches())
            .mapToInt(Integer::parseInt).toArray();
        switch (words.get(0)) {
            case "exit": exit(args[0]); break;
            case "say": OUT.print(STEPS[index].substring(4)); break;
            case "do": for (int step : args) perform(step); break;
            case "answer": OUT.printf("%" + args[1] + "s", resultOn(args[0]).get(0)); break;
            case "details": OUT.print(resultOn(args[0]).get(1).stripTrailing()); break;
            case "if": perform(args[words.lastIndexOf(resultOn(args[0]).get(0)) > 3 ? 1 : 2]); break;
            default: perform(args[resultOn(args[0]).equals(resultOn(args[3])) ? 1 : 2]);
        }
    }

    public static void main(String[] args) throws Exception {
        solution = args.length > 0 ? Path.of(args[0]) : findSolution();
        OUT.println("@checking" + " " + solution.getFileName());
        folder = Files.createTempDirectory("checker");
        errors = compile();
        perform(STEPS.length - 1);
    }

    // The boards, their answers and the sentences of the report.
    static final String[] STEPS = String.join("", "@steps").split("\t");
}
