//! What a cell says, and how the input is decoded.

use super::*;

#[test]
fn numbers_and_marks() {
    reads(sheet(REPEAT).replacen('2', "002", 1), "X", "");
    reads(rows(REPEAT, 0..9, "\u{a0}", "0"), "X", "");
    reads(rows(REPEAT, 0..9, ",", ".."), "E", "holds \"..\"");
    reads_with("--beds 2x5", "10 .. -- __ .. .. .. .. .. ..\n".repeat(10), "X", "");
    reads_with("--beds 4x4", format!("16{}\n", " ..".repeat(15)).repeat(16), "X", "");
}

#[test]
fn advice_fits_the_cell() {
    for (cell, advice) in [
        ("2.5", "\n"),
        ("21", "\n"),
        ("13", "; pencil marks"),
        ("B", "; if the plants are letters"),
        ("ab", "; if the plants have names"),
        ("Z", "; if the plants have names"),
    ] {
        let message = format!("holds \"{cell}\", which is no plant from 1 to 9{advice}");
        let stacked = rows(FULL, 0..9, ", ", "").repeat(13) + &sheet(VALID).replacen('6', cell, 1);
        reads(
            stacked,
            &("V".repeat(13) + "E"),
            &format!("-:119: error: row 2, column 3 {message}"),
        );
    }
    reads_with("--beds 2x3", format!("7{}", ".".repeat(35)), "E", "from 1 to 6\n");
}

#[test]
fn other_sides() {
    reads(".".repeat(49), "E", "a 7x7 garden needs --bed-map");
    reads(".".repeat(64), "E", "an 8x8 garden needs --beds 2x4 or 4x2");
    reads(".".repeat(64 * 64), "E", "past the largest");
    reads_with("--beds 2x3", VALID, "E", "--beds 3x3");
}

#[test]
fn zero_is_empty_unless_it_may_be_a_plant() {
    let without_nine = FULL.replace('9', "0");
    let with_zeros = |count: usize| without_nine.replacen('8', "0", count - 9);
    reads(with_zeros(17), "E", "0 may be a plant");
    reads(with_zeros(18), "V", "");
    reads(with_zeros(18).replacen('1', ".", 1), "E", "0 may be a plant");
    reads(FULL.replacen('1', "0", 1), "V", "");
    reads_with("--beds 2x2", "1230301221030321", "V", "");
}

#[test]
fn a_line_of_cells() {
    let cells = |plan: &str, empty| rows(plan, 0..9, ",", empty).replace('\n', ",");
    reads(cells(REPEAT, "0"), "X", "");
    reads(format!("north,{}", cells(REPEAT, "0")), "X", "");
    reads(cells(REPEAT, ""), "E", "82 plots");
    // Past half a plan, each line is a damaged plan. Up to there, the lines are one block.
    reads((plots(41, ",") + "\n").repeat(2), "EE", "41 plots");
    reads((plots(60, ",") + "\n").repeat(2), "EE", "60 plots");
    reads((plots(40, ",") + "\n").repeat(2), "E", "2 rows");
    reads((plots(17, ",") + &",".repeat(40) + "\n").repeat(2), "EE", "57 plots");
    reads((plots(16, ",") + &",".repeat(40) + "\n").repeat(2), "E", "2 rows");
    let named = |count| vec!["rose"; count].join(",") + &",".repeat(81 - count);
    refuses(named(17), "\"rose\"");
    skips((0..81).map(|at| format!("plot{at}")).collect::<Vec<_>>().join(","));
    skips((0..81).map(|at| format!("plot{}", at.min(10))).collect::<Vec<_>>().join(","));
    refuses((0..81).map(|at| format!("herb{}", at % 10)).collect::<Vec<_>>().join(","), "herb0");
    skips(named(1));
    refuses("a,b,c,d,e,f,g,h,i,j,".to_owned() + &plots(31, ","), "41 plots");
    skips("a,b,c,d,e,f,g,h,i,j,".to_owned() + &plots(30, ","));
    reads(format!("{VALID},{}", cells(REPEAT, "0")), "VX", "");
}
