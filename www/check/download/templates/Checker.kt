// Checks a solution to Programmers problem 169199. Put this file beside Solution.kt, and run:
//   @command
package checker

import java.io.BufferedReader
import java.io.File
import java.io.OutputStream
import java.io.PrintStream
import java.lang.reflect.Modifier
import java.util.zip.ZipFile
import kotlin.system.exitProcess

private val JAR = System.getProperty("java.class.path")
private val results = HashMap<Int, List<String>>()
private var child: Process? = null
private lateinit var replies: BufferedReader

/** A new loader makes the solution's globals new. */
private class Loader(val classes: Map<String, ByteArray>) : ClassLoader() {
    override fun loadClass(name: String, resolve: Boolean): Class<*> {
        val bytes = classes[name] ?: return super.loadClass(name, resolve)
        return findLoadedClass(name) ?: defineClass(name, bytes, 0, bytes.size)
    }
}

/** The innermost line of the solution. Inlined library code has numbers past the file's end. */
private fun quote(frames: Array<StackTraceElement>): String {
    val lines = File("Solution.kt").takeIf { it.exists() }?.readLines().orEmpty()
    val frame = frames.find { it.fileName == "Solution.kt" && it.lineNumber in 1..lines.size } ?: return ""
    return "  Solution.kt:${frame.lineNumber}: ${lines[frame.lineNumber - 1].trim()}"
}

/** The outcome, then the lines of its details. */
private fun solve(loader: Loader, rows: Array<String>): List<String> = try {
    val method = loader.classes.keys.sortedBy { !it.endsWith("Solution") }
        .flatMap { loader.loadClass(it).declaredMethods.asList() }
        .find { it.name == "solution" && it.parameterTypes.asList() == listOf(rows.javaClass) }
    val owner = method?.takeUnless { Modifier.isStatic(it.modifiers) }?.declaringClass
        ?.getDeclaredConstructor()?.apply { isAccessible = true }?.newInstance()
    val answer = method?.apply { isAccessible = true }?.invoke(owner, rows).toString()
    if (method == null) listOf("M") else if (answer.toLongOrNull() == null) listOf("N", answer) else listOf(answer)
} catch (thrown: Throwable) {
    val error = thrown.cause ?: thrown
    if (error is OutOfMemoryError) listOf("T", quote(error.stackTrace))
    else listOf("E", "  " + error.toString().lines()[0], quote(error.stackTrace))
}

/** Runs in a second process, which answers each board with a line. */
private fun serve() {
    val boards = System.`in`.bufferedReader()
    val out = PrintStream(System.out, true, "UTF-8")
    System.setIn("".byteInputStream())
    System.setOut(PrintStream(object : OutputStream() { override fun write(byte: Int) {} }))
    System.setErr(System.out)
    val jar = ZipFile(JAR)
    val classes = jar.entries().toList()
        .filter { it.name.matches(Regex("(?!(kotlin|checker|org/jetbrains|org/intellij|META-INF)/).*\\.class")) }
        .associate { it.name.removeSuffix(".class").replace('/', '.') to jar.getInputStream(it).readBytes() }
    for (words in boards.lineSequence().map { it.split(" ") }) {
        var result: List<String>? = null
        val thread = Thread(null, { result = solve(Loader(classes), words.drop(1).toTypedArray()) }, "", 16L shl 20)
        thread.start()
        thread.join(1000 * words[0].toLong())
        out.println("\n#" + (result ?: listOf("T", quote(thread.stackTrace))).joinToString("\t"))
    }
    Runtime.getRuntime().halt(0)
}

private fun resultOn(index: Int) = results.getOrPut(index) {
    val process = child ?: ProcessBuilder(
        File(System.getProperty("java.home"), "bin/java").path, "-Xmx512m", "-XX:+UseSerialGC",
        "-XX:-OmitStackTraceInFastThrow", "-cp", JAR, "checker.CheckerKt", "--serve"
    ).redirectErrorStream(true).start().also { replies = it.inputStream.bufferedReader() }
    PrintStream(process.outputStream, true).println(STEPS[index].drop(6))
    val reply = generateSequence { replies.readLine() }.find { it.startsWith("#") }
    child = process.takeIf { reply != null && !reply.startsWith("#T") }
    if (child == null) process.destroyForcibly()
    reply?.drop(1)?.split("\t") ?: listOf("E", "  " + "@exited")
}

private fun perform(index: Int) {
    val words = STEPS[index].split(" ")
    val args = words.mapNotNull { it.toIntOrNull() }
    when (words[0]) {
        "exit" -> exitProcess(args[0])
        "say" -> print(STEPS[index].drop(4))
        "do" -> args.forEach(::perform)
        "answer" -> print(resultOn(args[0])[0].padStart(args[1]))
        "details" -> print(resultOn(args[0]).drop(1).joinToString("\n").trimEnd())
        "if" -> perform(args[if (resultOn(args[0])[0] in words.drop(4)) 1 else 2])
        else -> perform(args[if (resultOn(args[0]) == resultOn(args[3])) 1 else 2])
    }
}

fun main(args: Array<String>) {
    if ("--serve" in args) return serve()
    if (File.separatorChar == '/') System.setOut(PrintStream(System.out, true, "UTF-8"))
    println("@checking" + " Solution.kt")
    perform(STEPS.lastIndex)
}

// The boards, their answers and the sentences of the report.
private val STEPS = listOf("@steps").joinToString("").split("\t")
