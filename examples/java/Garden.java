// Calls the shared library from Java 22 or later. docs/languages.md says how to run it.
import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.MemorySegment.ofArray;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

public class Garden {
    public static void main(String[] arguments) throws Throwable {
        byte[] plots = new byte[ValidPlan.PLOTS];
        for (int plot : new int[] {0 * 9 + 1, 2 * 9 + 0}) {
            plots[plot] = 2;
            System.out.println("valid: " + ValidPlan.valid(plots));
        }

        byte[] flags = ValidPlan.conflicts(plots);
        for (int plot = 0; plot < ValidPlan.PLOTS; plot++) {
            if (flags[plot] != 0) System.out.printf("plant %d clashes at (%d, %d)%n", plots[plot], plot / 9, plot % 9);
        }

        byte[] plans = new byte[3 * ValidPlan.PLOTS];
        System.arraycopy(plots, 0, plans, ValidPlan.PLOTS, ValidPlan.PLOTS);
        System.out.print("batch:");
        for (byte verdict : ValidPlan.batch(plans, 3)) System.out.print(" " + (verdict != 0));
        System.out.println();

        byte[] six = new byte[36];
        six[0] = six[35] = 6;
        for (int rules : new int[] {0, ValidPlan.DIAGONAL}) {
            System.out.printf("6x6 with rules %d: flags %d%n", rules, ValidPlan.layoutFlags(2, 3, rules, six));
        }

        try {
            ValidPlan.valid(new byte[80]);
        } catch (IllegalArgumentException refusal) {
            System.out.println("refused: " + refusal.getMessage());
        }
    }

    /** For 64-bit systems, where a size_t is a long. */
    @SuppressWarnings("restricted") // Loading native code is what this class is for.
    static final class ValidPlan {
        static final int PLOTS = 81;
        static final int DIAGONAL = 8;

        // Java adds no padding of its own.
        private static final MemoryLayout LAYOUT = MemoryLayout.structLayout(
                JAVA_INT.withName("side"), JAVA_INT.withName("bed_rows"), JAVA_INT.withName("bed_columns"),
                MemoryLayout.paddingLayout(4), ADDRESS.withName("beds"),
                JAVA_INT.withName("rules"), MemoryLayout.paddingLayout(4));

        static {
            System.loadLibrary("valid_plan");
        }

        private static final MethodHandle VALID = find("valid_plan", JAVA_BOOLEAN, ADDRESS);
        private static final MethodHandle BATCH = find("valid_plan_batch", JAVA_LONG, ADDRESS, JAVA_LONG, ADDRESS);
        private static final MethodHandle CONFLICTS = find("valid_plan_conflicts", JAVA_INT, ADDRESS, ADDRESS);
        private static final MethodHandle LAYOUT_CONFLICTS =
                find("valid_plan_layout_conflicts", JAVA_INT, ADDRESS, ADDRESS, JAVA_LONG, ADDRESS);

        // A critical call may use Java's own arrays, with no copy. Ours never block or call back.
        private static MethodHandle find(String name, MemoryLayout result, MemoryLayout... parameters) {
            return Linker.nativeLinker().downcallHandle(SymbolLookup.loaderLookup().find(name).orElseThrow(),
                    FunctionDescriptor.of(result, parameters), Linker.Option.critical(true));
        }

        // The library cannot see where an array ends.
        private static MemorySegment exactly(long length, byte[] plots) {
            if (plots.length != length) {
                throw new IllegalArgumentException("expected " + length + " plots, but got " + plots.length);
            }
            return ofArray(plots);
        }

        static boolean valid(byte[] plots) throws Throwable {
            return (boolean) VALID.invokeExact(exactly(PLOTS, plots));
        }

        /** A 1 for each valid plan, and a 0 for each other. */
        static byte[] batch(byte[] plans, int count) throws Throwable {
            byte[] verdicts = new byte[count];
            long _ = (long) BATCH.invokeExact(exactly((long) count * PLOTS, plans), (long) count, ofArray(verdicts));
            return verdicts;
        }

        static byte[] conflicts(byte[] plots) throws Throwable {
            byte[] flags = new byte[PLOTS];
            int _ = (int) CONFLICTS.invokeExact(exactly(PLOTS, plots), ofArray(flags));
            return flags;
        }

        /** All the flags of a plan whose beds are rectangles. 0 means valid. */
        static int layoutFlags(int bedRows, int bedColumns, int rules, byte[] plots) throws Throwable {
            int side = bedRows * bedColumns;
            try (Arena arena = Arena.ofConfined()) {
                MemorySegment layout = arena.allocate(LAYOUT);
                set(layout, "side", side);
                set(layout, "bed_rows", bedRows);
                set(layout, "bed_columns", bedColumns);
                set(layout, "rules", rules);
                return (int) LAYOUT_CONFLICTS.invokeExact(
                        layout, exactly((long) side * side, plots), (long) plots.length, MemorySegment.NULL);
            }
        }

        private static void set(MemorySegment layout, String field, int value) {
            layout.set(JAVA_INT, LAYOUT.byteOffset(groupElement(field)), value);
        }
    }
}
