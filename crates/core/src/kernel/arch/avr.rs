//! The 9x9 verdict for AVR. It is assembly, since the compiler's own code only draws level with C.
//!
//! An AVR shifts by one bit at a time, so a plant is never turned into a bit. It is an index instead,
//! into four tables on the stack. Each table has a byte for each plant, which starts as 255:
//!
//! ```text
//! SP + plant         the name of the last row that held the plant
//! SP + plant +  9    where the plant may still go in columns 0 to 2:  c c c . . b b b
//! SP + plant + 18    the same for columns 3 to 5                      a bit for each of the three
//! SP + plant + 27    the same for columns 6 to 8                      columns, and for their beds
//! ```
//!
//! The plots are read row by row. A plant repeats in a row if its last row is this one. Otherwise it
//! flips the bits of its column and its bed, and repeats there unless both come out as 0.

use crate::Plan;

#[inline(never)]
pub fn verdict_by_plant(plots: &Plan) -> bool {
    let band: u8;
    // SAFETY: it reads the 81 plots, and indexes a table only by a plant from 1 to 9. The tables lie
    // above the stack pointer, where no interrupt writes, and all that it pushes is popped.
    unsafe {
        core::arch::asm!(
            "   ldi {byte}, 255",
            "   ldi {count}, 12",
            "2:", // Make the tables: 36 bytes, three at a time.
            "   .rept 3",
            "   push {byte}",
            "   .endr",
            "   dec {count}",
            "   brne 2b",          // From here on `count` is 0, and serves to add a carry.
            "   ldi {band}, 0b100", // The bit of this band's beds.
            "3:", // A band.
            "   mov {row}, {band}", // Its rows are named band, band + 96 and band + 192.
            "4:", // A row.
            "   ldi {table}, 9",
            "5:", // A strip.
            "   ldi {column}, 0b00100000",
            "6:", // A plot.
            "   ld {byte}, X+",
            "   tst {byte}",
            "   breq 7f",          // It is empty.
            "   cpi {byte}, 10",
            "   brsh 8f",          // Its plant is unknown.
            "   in r30, {SP_LOW}", // Z, which is r31:r30, becomes SP + plant.
            "   in r31, {SP_HIGH}",
            "   add r30, {byte}",
            "   adc r31, {count}",
            "   ld {byte}, Z",
            "   cp {byte}, {row}",
            "   breq 8f",          // It repeats in its row.
            "   st Z, {row}",
            "   add r30, {table}",
            "   adc r31, {count}",
            "   mov {bits}, {column}",
            "   or {bits}, {band}",
            "   ld {byte}, Z",
            "   eor {byte}, {bits}",
            "   st Z, {byte}",
            "   and {byte}, {bits}",
            "   brne 8f",          // It repeats in its column or its bed.
            "7: lsl {column}",
            "   brcc 6b",
            "   subi {table}, -9", // An AVR can only subtract a constant.
            "   cpi {table}, 36",
            "   brne 5b",
            "   subi {row}, -96",
            "   brcs 4b",          // The carry is set unless the sum has passed 255.
            "   lsr {band}",
            "   brne 3b",
            "8: ldi {count}, 12",  // Drop the tables. `band` is 0 only if every plot has passed.
            "9: .rept 3",
            "   pop {byte}",
            "   .endr",
            "   dec {count}",
            "   brne 9b",
            inout("X") plots.as_ptr() => _,
            out("Z") _,
            band = out(reg_upper) band,
            row = out(reg_upper) _,
            table = out(reg_upper) _,
            column = out(reg_upper) _,
            byte = out(reg_upper) _,
            bits = out(reg_upper) _,
            count = out(reg_upper) _,
            SP_LOW = const 0x3d,
            SP_HIGH = const 0x3e,
            options(readonly, pure),
        );
    }
    band == 0
}
