// Checks a solution to Programmers problem 169199. Put this file beside Solution.kt, and run:
//   @command
package checker

import Solution
import java.io.File
import java.io.OutputStream
import java.io.PrintStream
import java.util.concurrent.TimeUnit
import kotlin.system.exitProcess

private val SECONDS = "@seconds".toLong()

/** Runs in a process of its own. Writes the outcome, then any details. */
private fun solveBoard(index: Int, result: File) {
    System.setOut(PrintStream(object : OutputStream() { override fun write(byte: Int) {} }))
    val text = try {
        Solution().solution(BOARDS[index].split(" ").toTypedArray()).toString()
    } catch (error: OutOfMemoryError) {
        "limit"
    } catch (error: Throwable) {
        val frames = error.stackTrace.filter { it.fileName == "Solution.kt" }.take(3)
        "error\n" + error + frames.joinToString("") { "\n    at $it" }
    }
    result.writeText(text)
    Runtime.getRuntime().halt(0)
}

/** The outcome (an answer, "error" or "limit"), then an error's details. */
private fun attempt(index: Int): List<String> {
    val result = File.createTempFile("checker", null).apply { deleteOnExit() }
    val child = ProcessBuilder(
        File(System.getProperty("java.home"), "bin/java").path,
        "-Xmx512m", "-Xss16m", "-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path"),
        "checker.CheckerKt", index.toString(), result.path
    ).redirectErrorStream(true).redirectOutput(File(if (isWindows()) "NUL" else "/dev/null")).start()
    child.outputStream.close()
    if (!child.waitFor(SECONDS, TimeUnit.SECONDS)) {
        child.destroyForcibly().waitFor()
        return listOf("limit")
    }
    return result.readLines().ifEmpty { listOf("error", "@exited" + " (${child.exitValue()})") }
}

private fun isWindows() = File.separatorChar == '\\'

private fun allows(choice: String, outcome: String) =
    if (choice.endsWith("+")) (outcome.toLongOrNull() ?: -1) >= choice.dropLast(1).toLong()
    else choice == "*" || choice == outcome

/** The one mistake whose pattern allows every outcome. */
private fun diagnose(outcomes: List<String>) = PATTERNS.map { it.split(" ") }
    .filter { it.drop(1).zip(outcomes).all { (cs, seen) -> cs.split(",").any { c -> allows(c, seen) } } }
    .map { MISTAKES[it[0].toInt()] }.distinct().singleOrNull() ?: "@unknown"

fun main(args: Array<String>) {
    if (args.size == 2) return solveBoard(args[0].toInt(), File(args[1]))
    if (!isWindows()) System.setOut(PrintStream(System.out, true, "UTF-8"))
    val outcomes = mutableListOf<String>()
    val reports = linkedMapOf<String, String>()
    for ((index, expected) in ANSWERS.withIndex()) {
        val result = attempt(index)
        val outcome = result[0]
        outcomes.add(outcome)
        val actual = mapOf("error" to "@error", "limit" to "@limit")[outcome] ?: outcome
        val verdict = "@expected" + expected + "@actual" + actual
        println(NAMES[index] + " " + if (outcome == expected) "@passed" else verdict)
        if (outcome != expected) {
            val lines = listOf("", NAMES[index]) + BOARDS[index].split(" ") + verdict + result.drop(1)
            val kind = if (actual == outcome) "wrong" else outcome
            reports.getOrPut(kind) { (lines + LINKS[index]).joinToString("\n") }
        }
        if (outcomes.count { it == "limit" } == 2) {
            println("@stopped")
            break
        }
    }
    reports.values.forEach(::println)
    println("\n" + if (reports.isEmpty()) "@allPassed" else diagnose(outcomes))
    exitProcess(if (reports.isEmpty()) 0 else 1)
}

private val NAMES = arrayOf("@names")
private val ANSWERS = arrayOf("@answers")
private val BOARDS = arrayOf("@boards")
private val LINKS = arrayOf("@links")
private val MISTAKES = arrayOf("@mistakes")
// A mistake's index, then the outcomes that it can give on each board.
private val PATTERNS = arrayOf("@patterns")
