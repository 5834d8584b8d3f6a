//! How plans are cut out of blocks and sheets.

use super::common::{command, feed};
use super::*;

const BLANK: &str = ",,,,,,,,\n";
const HEADER: &str = "1,2,3,4,5,6,7,8,9\n";

fn labelled(text: &str, label: impl Fn(usize) -> String) -> String {
    each_line(text, |row, line| format!("{},{line}", label(row)))
}

fn numbered(text: &str) -> String {
    labelled(text, |row| (row + 1).to_string())
}

fn lettered(text: &str) -> String {
    labelled(text, |row| "abcdefghijk"[row..=row].into())
}

#[test]
fn bands() {
    let bands = |gaps: [&str; 2]| {
        let band = |at: usize| block(REPEAT, 3 * at..3 * at + 3);
        band(0) + gaps[0] + &band(1) + gaps[1] + &band(2)
    };
    reads(bands(["\n---\n"; 2]), "X", "");
    reads(bands(["|\n", "---\n"]), "X", "");
    reads(bands(["---\n", "---\n---\n"]), "EE", "6 rows");
    reads(bands(["\n", "---\n"]), "EE", "6 rows");
    let cut = |ends: &[usize], empty, gap: &str| {
        let runs = ends.windows(2).map(|ends| rows(REPEAT, ends[0]..ends[1], ",", empty));
        runs.collect::<Vec<_>>().join(gap)
    };
    reads(cut(&[0, 4, 9], "0", BLANK), "EE", "4 rows");
    reads(cut(&[0, 3, 7, 9], "0", "\n"), "E", "uneven gaps");
    reads(bands(["---------\n", "---\n"]), "X", "");
}

#[test]
fn counts_of_rows() {
    let packed = |count| ".2......9\n".repeat(count);
    reads(packed(16), "E", "this plan has 16 rows");
    reads(packed(17), "E", "17 rows, which are no whole plans");
    reads(packed(19), "E", "19 rows, which are no whole plans");
    reads(".2......\n".repeat(8), "E", "8 rows, not 9 (lines 1 to 8)\n");
    reads(".2........\n".repeat(10), "E", "a 10x10 garden");
    reads(".2........\n", "E", "has 1 row");
    reads(".2.........\n", "E", "has 11 plots");
    reads(rows(VALID, 0..8, ",", "0"), "E", "(lines 1 to 8)\n");
    reads(sheet(VALID) + "1,,,2,,,,,\n", "E", "(lines 1 to 10)\n");
    reads("1,,,,,,\n".repeat(18), "E", "no whole plans");
    reads(format!("{}{}", "1,,,,,,,\n".repeat(9), ",,,,,,,\n"), "E", "row 1 has 8 plots");
    reads(sheet(VALID).replacen("1,2,\n", "1,2\n", 1), "E", "8 plots, not 9\n");
    reads_with("--beds 1x2", "1,\n2,0\n".repeat(2), "VV", "");
}

#[test]
fn a_first_row_that_counts() {
    let eight = rows(VALID, 1..9, ",", "");
    reads(format!("{HEADER}{eight}"), "V", "");
    let lacks_last_row = format!("{HEADER}{}", rows(VALID, 0..8, ",", ""));
    reads(&lacks_last_row, "E", "the first row may be a header; a spreadsheet drops");
    reads(format!("{HEADER}{lacks_last_row}"), "X", "");
    reads(lettered(&lacks_last_row), "X", "");
    reads(format!("{HEADER}{}", rows(VALID, 0..8, ",", "0")), "X", "");
    reads(sheet(FULL).replacen("4,5,6,7,8,9,1", "1,5,6,7,8,9,1", 1), "X", "");
    reads(format!("123456789\n{}", block(VALID, 0..9)), "E", "10 rows");
    reads(format!("a,{HEADER}{}", lettered(&sheet(VALID))), "E", "10x10");
    reads(format!("{HEADER}{}", numbered(&sheet(FULL))), "V", "");
    reads(format!(",{HEADER}{}", numbered(&sheet(FULL))), "V", "");
    reads(format!(",{HEADER}{}", numbered(&eight)), "E", "8 rows");
    reads(format!("{HEADER}{}", lettered(&eight)), "E", "8 rows");
    reads(format!("top,{HEADER}{}", lettered(&eight)), "V", "");
    reads(format!("top,{HEADER}{}", numbered(&eight)), "E", "8 rows");
    reads(format!("top,{HEADER}{}", lettered(&sheet(FULL))), "V", "");
    reads(labelled(&sheet(FULL), |_| String::new()), "V", "");
    reads(each_line(&sheet(FULL), |_, row| format!("{row},")), "V", "");
    reads(format!("0,1,2,3,4,5,6,7,8\n{}", rows(VALID, 1..9, ",", "0")), "X", "");
    reads(rows(FULL, 1..9, " ", "0") + "1 2 3 4 5 6 7 8 9\n", "X", "");
    reads(block(FULL, 0..1), "E", "1 row");
    reads(rows(FULL, 0..9, " ", "0") + "\n" + &rows(FULL, 1..2, " ", "0"), "VE", "1 row");
    reads_with("--beds 1x1", "1\n", "V", "");
    reads_with("--beds 1x1", "|1|\n", "V", "");
}

#[test]
fn empty_rows_with_labels() {
    let plan = sheet(&without_row(4));
    reads(labelled(&plan, |row| format!("Row {row}")), "X", "");
    reads(lettered(&(plan.clone() + BLANK + BLANK)), "X", "");
    reads(labelled(&plan, |_| "north".into()), "EE", "4 rows");
    reads(format!("a,,,,,,,,\n{}", sheet(REPEAT)), "E", "10 rows");
    reads(format!("{},,,,a,,,,,\n", labelled(&sheet(REPEAT), |_| String::new())), "E", "10x10");
    reads(lettered(&(plan.clone() + BLANK)).repeat(2), "XX", "");
    reads_with("--beds 2x2", lettered(&"1,,,\n".repeat(4)), "X", "");
    for (label, row) in [(",north", "5,,,,,,,,\n"), ("north", ",,,,,,,,5\n")] {
        reads(labelled(&row.repeat(9), |_| label.into()), "X", "");
    }
}

#[test]
fn notes_and_keys_beside_a_sheet() {
    let beside = |plan: &str, empty, more: &dyn Fn(usize) -> String| {
        each_line(&rows(plan, 0..9, ",", empty), |row, line| format!("{line}{}", more(row)))
    };
    let some = |text: &'static str| move |row| if row == 1 { text.into() } else { String::new() };
    reads(beside(REPEAT, "", &some(",shade")), "X", "");
    reads(beside(REPEAT, "", &some(",\"sun, then shade\"")), "X", "");
    reads(beside(REPEAT, "", &some(",")), "E", "-:2: error: row 2 has 10 plots");
    reads(beside(FULL, "", &some(",")), "V", "");
    reads(beside(REPEAT, "", &|row| format!(",,{},rose", row + 1)), "X", "");
    reads(beside(REPEAT, "", &|row| format!(",{},rose", row + 1)), "E", "11 plots");
    reads(beside(REPEAT, "", &|row| format!(",5,{},rose", row + 1)), "E", "12 plots");
    reads(beside(REPEAT, "", &|row| format!(",,{},", row + 1)), "E", "12 plots");
    reads(beside(REPEAT, "0", &|row| [",shade", ","][row % 2].into()) + BLANK, "X", "");
    // With one blank plot, the sheet does not write its empty plots out, and blank rows count.
    reads(rows(VALID, 0..8, ",", "0").replacen(",0", ",", 1) + BLANK, "V", "");
    // So they do where too few rows are left to tell.
    reads(rows(VALID, 0..3, ",", "0") + &BLANK.repeat(6), "V", "");
    reads(labelled(&"5,,,,,,,,3,rose\n".repeat(9), |_| "5".into()), "E", "11 plots");
    reads("5,6,,,,,,,,shade\n".repeat(8) + "5,6,,,,,,\n", "E", "row 9 has 8 plots");
}

#[test]
fn a_first_column_that_counts() {
    let counting = |plan: &str, more: &str| {
        let eight = each_line(&sheet(plan), |_, row| row.split_once(',').unwrap().1.into());
        each_line(&numbered(&eight), |_, row| format!("{row}{more}"))
    };
    reads(counting(VALID, ""), "E", "the first column may be a header; a spreadsheet drops");
    reads(counting(&VALID.replace('.', "0"), ""), "X", "");
    reads(counting(VALID, ",shade"), "X", "");
    reads(counting(FULL, ","), "X", "");
    reads(numbered(&sheet(FULL)), "V", "");
    reads(each_line(&numbered(&sheet(VALID)), |_, row| format!("{row},shade")), "V", "");
    reads(labelled(&numbered(&sheet(VALID)), |_| String::new()), "V", "");
    reads(numbered(&sheet(&VALID.replace('9', ".").replace(['6', '7'], "."))), "V", "");
    reads(numbered(&"0,0,0,0,0,0,0,9,\n".repeat(9)), "X", "");
}

#[test]
fn the_row_that_differs_is_named() {
    let widths = |widths: [usize; 9]| widths.map(|width| plots(width, " ") + "\n").concat();
    reads(widths([9, 9, 9, 8, 9, 9, 9, 9, 9]), "E", "-:4: error: row 4 has 8 plots");
    reads(widths([8, 8, 9, 10, 8, 8, 8, 8, 8]), "E", "-:4: error: row 4 has 10 plots");
    reads(widths([9, 8, 8, 8, 8, 8, 8, 8, 8]), "E", "-:2: error: row 2 has 8 plots");
}

#[test]
fn lines_that_are_like_rows() {
    let lines = |count: usize, row: &str| vec![row; count].join("\n");
    let after = |text: String, verdicts, message| {
        reads(format!("{VALID}\nNext\n{text}\n{VALID}\n"), verdicts, message)
    };
    after(lines(3, "1.3..6"), "VV", "");
    after(lines(4, "1.3."), "VEV", "a 4x4 garden");
    after(lines(5, "1.3."), "VV", "");
    after(lines(12, "1 2"), "VV", "");
    after(lines(9, "1 3 4"), "VV", "");
    after(lines(81, "5"), "VEV", "81 lines look like a plan");
    after(lines(60, "5"), "VV", "");
    after(lines(2, "1.3.") + "\nand\n" + &lines(2, "1.3."), "VEV", "a 4x4 garden");
    after(lines(2, "1.3.") + "\n" + &"and\n".repeat(5) + &lines(2, "1.3."), "VV", "");
    let named = "rose,,,kale,bean,,,pea,";
    after(lines(2, named) + "\nrose,kale,,,,,,,\n" + &lines(2, named), "VEV", "--plants");
    // Alone at the end, one such line may be all that is left of a plan.
    let ends = |text: &str, verdicts, message| {
        reads(format!("{VALID}\nNext\n{text}\n"), verdicts, message)
    };
    ends("1.3.", "V", "");
    ends("1.3..", "VE", "part of a plan");
    ends("1 3 4", "V", "");
    // The bed map itself is no plan.
    let map: String =
        ('L'..='W').map(|bed| format!("{}\n", String::from(bed).repeat(12))).collect();
    let file = format!("{}/map.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, &map).unwrap();
    let input = format!("{map}Plan\n{}\n", ".".repeat(144));
    assert_eq!(feed(command("--bed-map").arg(file), input.as_bytes()).status, 0);
}

#[test]
fn lists_that_share_a_line() {
    let lists = |plan| each_line(&rows(plan, 0..9, ", ", "0"), |_, row| format!("[{row}]"));
    for (count, between, gap) in [(2, "   ", ""), (2, ",\t", ""), (3, " ", ""), (3, " ", "\n")] {
        let beside = each_line(&lists(REPEAT), |row, list| {
            vec![list; count].join(between) + if row % 3 == 2 { gap } else { "" }
        });
        reads(beside, "E", "plans side by side");
    }
    for (in_line, plans) in [(3, 2), (9, 9)] {
        let rows = lists(REPEAT).repeat(plans);
        let lines = rows.lines().collect::<Vec<_>>();
        let text: String = lines.chunks(in_line).map(|lists| lists.join(", ") + "\n").collect();
        reads(text, &"X".repeat(plans), "");
    }
}

#[test]
fn a_square_of_different_numbers_is_no_plan() {
    for (first, between) in [(0, " "), (1, ","), (1, "\t")] {
        let end = |at: usize| if at % 9 == 8 { "\n" } else { between };
        skips((0..81).map(|at| format!("{}{}", first + at, end(at))).collect::<String>());
    }
    refuses(rows(REPEAT, 0..9, " ", "50").trim(), "holds \"50\"");
}
