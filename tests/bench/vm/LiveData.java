final class LiveData {
    /** With -Dreport=live, writes the bytes in use to standard error. */
    static void report() {
        if ("live".equals(System.getProperty("report"))) {
            System.gc();
            Runtime runtime = Runtime.getRuntime();
            System.err.println(runtime.totalMemory() - runtime.freeMemory());
        }
    }
}
