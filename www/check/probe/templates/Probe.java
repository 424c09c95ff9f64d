class RicochetProbe {
    // Each G or T is the goal in turn. A G gets only a glance after one time-out, and a T after @patience.
    static final String BOARDS = "@boards", TAG = "@tag";
    static final long WAIT = @wait, GLANCE = @glance, TOTAL = @total;
    static final java.util.Map<String, byte[]> CLASSES = new java.util.concurrent.ConcurrentHashMap<>();
    static volatile boolean isBusy, isDone, isShared;

    /** A new loader makes the solution's static fields new. */
    public static class Fresh extends ClassLoader {
        Fresh() { super(Fresh.class.getClassLoader()); }

        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> type = findLoadedClass(name);
            if (type != null) return type;
            type = getParent().loadClass(name);
            if (type.getClassLoader() != getParent() || name.contains("RicochetProbe")) return type;
            if (!CLASSES.containsKey(name)) {
                try (java.io.InputStream file = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
                    CLASSES.put(name, file.readAllBytes());
                } catch (Throwable error) { isShared = true; return type; }
            }
            return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
        }

        public static boolean probed() {
            if (isBusy) return false;
            isBusy = true;
            java.io.PrintStream out = System.out, err = System.err;
            System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
            System.setErr(System.out);
            try { if (!isDone) run(out); } catch (InterruptedException error) { out.println(); }
            System.setOut(out);
            System.setErr(err);
            isBusy = false;
            return isDone = true;
        }
    }

    static String note(String outcome, StackTraceElement[] frames, Object error) {
        for (StackTraceElement frame : frames) {
            if (CLASSES.containsKey(frame.getClassName())) return outcome + frame.getLineNumber() + ":" + frame.getMethodName() + ":" + error;
        }
        return outcome + "0::" + error;
    }

    static String solve(String[] rows) {
        try {
            Class<?> type = new Fresh().loadClass(Solution.class.getName());
            java.lang.reflect.Constructor<?> make = type.getDeclaredConstructor();
            java.lang.reflect.Method method = type.getDeclaredMethod("solution", String[].class);
            make.setAccessible(true);
            method.setAccessible(true);
            return "" + method.invoke(make.newInstance(), (Object) rows);
        } catch (Throwable error) {
            while (error.getCause() != null) error = error.getCause();
            return error instanceof OutOfMemoryError ? note("T", error.getStackTrace(), "") : note("E", error.getStackTrace(), error);
        }
    }

    static void run(java.io.PrintStream out) throws InterruptedException {
        java.util.List<String> notes = new java.util.ArrayList<>();
        long end = System.currentTimeMillis() + TOTAL;
        int count = 0, timeouts = 0;
        for (String board : BOARDS.split(" ")) for (int at = 0; at < board.length(); at++) {
            if ("GT".indexOf(board.charAt(at)) < 0 || System.currentTimeMillis() > end) continue;
            StringBuilder cells = new StringBuilder(board.replaceAll("[GT]", "."));
            cells.setCharAt(at, 'G');
            String[] result = {null};
            Thread thread = new Thread(null, () -> result[0] = solve(cells.toString().split("/")), "probe", 16 << 20);
            long limit = timeouts < (board.charAt(at) == 'T' ? @patience : 1) ? WAIT : GLANCE;
            thread.start();
            thread.join(limit);
            String outcome = result[0];
            if (outcome == null) {
                outcome = limit < WAIT ? "?" : note("T", thread.getStackTrace(), "");
                if (limit == WAIT) timeouts++;
                try { Thread.class.getMethod("stop").invoke(thread); } catch (Exception refused) { end = 0; }
                thread.join(end == 0 ? 1 : WAIT);
                if (thread.isAlive()) end = 0;
            }
            if (isShared) { out.println("\n" + TAG + "shared#"); return; }
            boolean isNew = outcome.contains(":") && !notes.contains(outcome) && notes.add(outcome);
            if (isNew) out.print("\n" + TAG + (notes.size() - 1) + "!" + outcome.replace('#', ' ') + "#");
            if (isNew || count % 40 == 0) out.print("\n" + TAG + count + "=");
            out.print((outcome.contains(":") ? "!" + notes.indexOf(outcome) : outcome) + ",");
            out.flush();
            count++;
        }
        out.println("\n" + TAG + "end#");
        out.flush();
        if (end == 0) Runtime.getRuntime().halt(0); // Nothing else stops that thread.
    }
}
