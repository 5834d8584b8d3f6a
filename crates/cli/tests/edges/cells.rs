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
    let samurai = run("", format!("{}\n", plots(21, " ")).repeat(21));
    assert!(
        samurai.err.ends_with("the size of a 21x21 garden, but not its plants\n"),
        "{}",
        samurai.err
    );
}

#[test]
fn zero_is_empty_unless_it_may_be_a_plant() {
    let without_nine = FULL.replace('9', "0");
    let with_zeros = |count: usize| without_nine.replacen('8', "0", count - 9);
    reads(with_zeros(9), "V", "");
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

#[test]
fn other_encodings_do_no_harm_in_a_title_and_are_named_where_they_do() {
    let latin = |text: String| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    reads(latin(format!("Jardín\n{}", sheet(REPEAT))), "X", "");
    for text in [
        REPEAT.replace('.', "·"),
        rows(REPEAT, 0..9, "", "·"),
        format!("[\"{}\"]", REPEAT.replace('.', "·")),
    ] {
        reads(&text, "X", "");
        let run = run("", latin(text));
        assert!(run.status == 2 && run.err.contains("save it as UTF-8"), "{}", run.err);
    }
    reads_with("--field año", latin(format!("id,año\n1,{VALID}\n")), "E", "save it as UTF-8");
    reads(VALID.bytes().flat_map(|byte| [byte, 0]).collect::<Vec<_>>(), "E", "save it as UTF-8");
}
