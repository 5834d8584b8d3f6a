// Calls the shared library from .NET, Mono or Unity. docs/languages.md says how to run it.
using System;
using System.Linq;
using System.Runtime.InteropServices;

static class ValidPlan
{
    public const int Plots = 81;
    public const uint Diagonal = 8;

    [StructLayout(LayoutKind.Sequential)]
    struct Layout
    {
        public uint Side, BedRows, BedColumns;
        public IntPtr Beds;
        public uint Rules;
    }

    // C's bool is one byte, and C# passes its own as four. So a result is marked as one byte, and
    // verdicts arrive in a byte[]. With a plain bool or bool[], the answers are silently wrong.
    [DllImport("valid_plan", CallingConvention = CallingConvention.Cdecl)]
    [return: MarshalAs(UnmanagedType.I1)]
    static extern bool valid_plan(byte[] plots);

    [DllImport("valid_plan", CallingConvention = CallingConvention.Cdecl)]
    static extern UIntPtr valid_plan_batch(byte[] plans, UIntPtr count, [Out] byte[] verdicts);

    [DllImport("valid_plan", CallingConvention = CallingConvention.Cdecl)]
    static extern uint valid_plan_conflicts(byte[] plots, [Out] byte[] flags);

    [DllImport("valid_plan", CallingConvention = CallingConvention.Cdecl)]
    static extern uint valid_plan_layout_conflicts(ref Layout layout, byte[] plots, UIntPtr length, [Out] byte[] flags);

    // The library cannot see where an array ends.
    static byte[] Exactly(long length, byte[] plots)
    {
        if (plots.Length != length) throw new ArgumentException($"expected {length} plots, but got {plots.Length}");
        return plots;
    }

    public static bool Valid(byte[] plots) => valid_plan(Exactly(Plots, plots));

    public static bool[] Batch(byte[] plans, int count)
    {
        var verdicts = new byte[count];
        valid_plan_batch(Exactly((long)count * Plots, plans), (UIntPtr)count, verdicts);
        return Array.ConvertAll(verdicts, verdict => verdict != 0);
    }

    public static byte[] Conflicts(byte[] plots)
    {
        var flags = new byte[Plots];
        valid_plan_conflicts(Exactly(Plots, plots), flags);
        return flags;
    }

    // All the flags of a plan whose beds are rectangles. 0 means valid.
    public static uint LayoutFlags(uint bedRows, uint bedColumns, uint rules, byte[] plots)
    {
        uint side = bedRows * bedColumns;
        var layout = new Layout { Side = side, BedRows = bedRows, BedColumns = bedColumns, Beds = IntPtr.Zero, Rules = rules };
        return valid_plan_layout_conflicts(ref layout, Exactly(side * side, plots), (UIntPtr)plots.Length, null);
    }
}

static class Garden
{
    static string Word(bool verdict) => verdict ? "true" : "false";

    static void Main()
    {
        var plots = new byte[ValidPlan.Plots];
        foreach (int plot in new[] { 0 * 9 + 1, 2 * 9 + 0 })
        {
            plots[plot] = 2;
            Console.WriteLine($"valid: {Word(ValidPlan.Valid(plots))}");
        }

        byte[] flags = ValidPlan.Conflicts(plots);
        for (int plot = 0; plot < ValidPlan.Plots; plot++)
            if (flags[plot] != 0) Console.WriteLine($"plant {plots[plot]} clashes at ({plot / 9}, {plot % 9})");

        var plans = new byte[3 * ValidPlan.Plots];
        plots.CopyTo(plans, ValidPlan.Plots);
        Console.WriteLine($"batch: {string.Join(" ", ValidPlan.Batch(plans, 3).Select(Word))}");

        var six = new byte[36];
        six[0] = six[35] = 6;
        foreach (uint rules in new[] { 0u, ValidPlan.Diagonal })
            Console.WriteLine($"6x6 with rules {rules}: flags {ValidPlan.LayoutFlags(2, 3, rules, six)}");

        try { ValidPlan.Valid(new byte[80]); }
        catch (ArgumentException refusal) { Console.WriteLine($"refused: {refusal.Message}"); }
    }
}
