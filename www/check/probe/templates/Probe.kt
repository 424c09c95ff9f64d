object RicochetProbe {
    // Each G or T is the goal in turn. A G gets only a glance after one time-out, and a T after @patience.
    private const val BOARDS = "@boards"
    private const val TAG = "@tag"
    private const val WAIT = @waitL
    private val classes = java.util.concurrent.ConcurrentHashMap<String, ByteArray>()
    @Volatile private var isBusy = false
    @Volatile private var isShared = false
    private var isDone = false

    /** A new loader makes the solution's globals new. */
    private class Fresh : ClassLoader(RicochetProbe::class.java.classLoader) {
        override fun loadClass(name: String, resolve: Boolean): Class<*> {
            val type = findLoadedClass(name) ?: parent.loadClass(name)
            if (type.classLoader != parent || name.startsWith("kotlin") || "RicochetProbe" in name) return type
            val bytes = classes[name] ?: parent.getResourceAsStream(name.replace('.', '/') + ".class")?.use { it.readBytes() }
            if (bytes == null) return type.also { isShared = true }
            classes[name] = bytes
            return defineClass(name, bytes, 0, bytes.size)
        }
    }

    fun probed(): Boolean {
        if (isBusy) return false
        isBusy = true
        val out = System.out
        val err = System.err
        System.setOut(java.io.PrintStream(object : java.io.OutputStream() { override fun write(b: Int) {} }))
        System.setErr(System.out)
        if (!isDone) runAll(out)
        System.setOut(out)
        System.setErr(err)
        isBusy = false
        isDone = true
        return true
    }

    private fun note(outcome: String, frames: Array<StackTraceElement>, error: Any): String {
        val frame = frames.find { classes.containsKey(it.className) }
        return outcome + (frame?.lineNumber ?: 0) + ":" + (frame?.methodName ?: "") + ":" + error
    }

    private fun solve(rows: Array<String>): String = try {
        val type = Fresh().loadClass(Solution::class.java.name)
        type.getMethod("solution", rows.javaClass).invoke(type.getConstructor().newInstance(), rows).toString()
    } catch (thrown: Throwable) {
        val error = generateSequence(thrown) { it.cause }.last()
        if (error is OutOfMemoryError) note("T", error.stackTrace, "") else note("E", error.stackTrace, error)
    }

    private fun runAll(out: java.io.PrintStream) {
        val notes = mutableListOf<String>()
        var end = System.currentTimeMillis() + @total
        var timeouts = 0
        var count = 0
        for (board in BOARDS.split(" ")) for (at in board.indices) {
            if (board[at] !in "GT" || System.currentTimeMillis() > end) continue
            val cells = board.replace('G', '.').replace('T', '.').replaceRange(at, at + 1, "G")
            val result = java.util.concurrent.atomic.AtomicReference<String?>()
            val thread = Thread(null, { result.set(solve(cells.split("/").toTypedArray())) }, "probe", 16L shl 20)
            val limit = if (timeouts < (if (board[at] == 'T') @patience else 1)) WAIT else @glanceL
            thread.start()
            thread.join(limit)
            val answer = result.get()
            val outcome = answer ?: if (limit < WAIT) "?" else note("T", thread.stackTrace, "")
            if (answer == null) {
                if (limit == WAIT) timeouts++
                try { Thread::class.java.getMethod("stop").invoke(thread) } catch (refused: Exception) { end = 0 }
                thread.join(if (end == 0L) 1 else WAIT)
                if (thread.isAlive) end = 0
            }
            if (isShared) return out.println("\n" + TAG + "shared#")
            val isNew = ':' in outcome && outcome !in notes && notes.add(outcome)
            if (isNew) out.print("\n" + TAG + notes.lastIndex + "!" + outcome.replace('#', ' ') + "#")
            if (isNew || count % 40 == 0) out.print("\n" + TAG + count + "=")
            out.print((if (':' in outcome) "!" + notes.indexOf(outcome) else outcome) + ",")
            out.flush()
            count++
        }
        out.println("\n" + TAG + "end#")
        out.flush()
        if (end == 0L) Runtime.getRuntime().halt(0) // Nothing else stops that thread.
    }
}
