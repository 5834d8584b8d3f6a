//! What is a row, a rule or a title.

use super::*;

/// `REPEAT` as a block, with each row changed.
fn each_row(between: &str, change: impl Fn(usize, &str) -> String) -> String {
    each_line(&rows(REPEAT, 0..9, between, "."), change)
}

/// A title above a block is skipped. A row there is one too many.
#[track_caller]
fn above(line: &str, verdicts: &str) {
    let message = if verdicts == "E" { "10 rows" } else { "" };
    reads(format!("{line}\n{}", block(REPEAT, 0..9)), verdicts, message);
}

#[test]
fn punctuation_around_a_row() {
    reads(each_row("", |_, row| format!("\"{row}\",")), "X", "");
    reads(each_row(" ", |_, row| format!("'{row}'")), "X", "");
    reads(each_row(",", |_, row| format!("\"{}\"", row.replace(',', "\",\""))), "X", "");
    reads(each_row("", |at, row| format!("{}: {row}", at + 10)), "X", "");
    reads(each_row("", |_, row| format!("ab: {row}")), "E", "9 lines look like a plan");
    reads(each_row("", |_, row| format!("100: {row}")), "E", "13 plots");
    reads(each_row(" ", |at, row| format!("{}{row}]", ["array([[", " ["][at.min(1)])), "X", "");
    reads(each_row(" ", |at, row| format!("{}{row}]", ["plan = [[", " ["][at.min(1)])), "X", "");
    for padding in [",", ";"] {
        above(&format!("\"1.3..6789\"{}", padding.repeat(8)), "X");
    }
}

#[test]
fn titles_and_rows() {
    for title in ["12345678", "a b c d e f g h", "A B C D E F G H I", "1,2,3,4", "%%%%%1234"] {
        above(title, "X");
    }
    for row in ["1.3..67", "01234567", "123456789", "%%%%12345", "2,2,3,4,5,6", "%%%%1234"] {
        above(row, "E");
    }
    for title in ["rose,,,,,,,,", "rose,kale,1,2,,,,,", ",,rose,,,,,,,,", ",a,rose,,,,,,,,"] {
        above(title, "X");
    }
    for row in [",,%,,,,,,", "rose,kale,1,2,3,,,,", ",rose,1,2,3,,,,,,kale"] {
        above(row, "E");
    }
}

#[test]
fn prose_is_no_plan_of_names() {
    let lines = |line: &str| [line; 9].join("\n");
    skips(lines("we sow in rows of nine in the spring"));
    skips(lines("we sow in rows of nine in the early spring"));
    skips(lines("a b c d e f g h i j"));
    refuses(lines("a b c d e f g h i"), "--plants");
    refuses(lines("rose . kale bean pea . rose kale pea"), "--plants");
    refuses(lines("abc def ghi"), "--plants");
    skips(lines("Bed 1 is the one that we sowed in the early spring"));
}

#[test]
fn words_are_split_into_plots_only_where_they_are_few() {
    let spaced = |at: &'static [usize]| {
        each_row("", |_, row| {
            at.iter()
                .rev()
                .fold(row.into(), |row: String, &at| format!("{} {}", &row[..at], &row[at..]))
        })
    };
    reads(spaced(&[3, 6]), "X", "");
    reads(spaced(&[2, 4, 6]), "X", "");
    reads(spaced(&[2, 4, 6, 8]), "E", "9 lines look like a plan");
    let large = |row: &str, verdicts, message| {
        reads_with("--beds 3x4", format!("{row}\n").repeat(12), verdicts, message)
    };
    large("1.3 ... ... ..C", "X", "");
    large("1.3. .... ...C", "X", "");
    large("10 11 12 10 11 12", "E", "12 lines look like a plan");
    reads_with("--beds 2x3", "1. .. .6\n".repeat(6), "X", "");
}

#[test]
fn frames() {
    let framed = |plan: &str, plot: fn(char) -> String, end: &str| {
        let strip = |strip: &str| strip.chars().map(plot).collect::<String>() + end;
        each_line(&rows(plan, 0..9, "", " "), |_, row| {
            format!("|{}|{}|{}|", strip(&row[..3]), strip(&row[3..6]), strip(&row[6..]))
        })
    };
    let plan = without_row(4);
    reads(framed(&plan, |plot| format!(" {plot}"), " "), "X", "");
    reads(framed(&plan, |plot| format!(" {plot} "), ""), "X", "");
    reads(framed(&plan, |plot| format!("{plot}"), ""), "X", "");
    // Where a frame gives no plot its place, a space is no plot.
    reads(framed(VALID, |plot| format!("  {plot} "), ""), "E", "9 lines look like a plan");
    reads(framed(VALID, |plot| format!("{plot} "), " "), "E", "9 lines look like a plan");
    reads(framed(VALID, |plot| format!(" {plot}"), ""), "E", "9 lines look like a plan");
    reads(
        framed(VALID, |plot| format!("{plot}"), "").replacen(" 2 |   ", " 2|    ", 1),
        "E",
        "8 rows",
    );
    reads(each_row("", |_, row| format!("|{}|{}|", &row[..4], &row[4..8])), "E", "8 plots");
    reads(each_row("", |_, row| format!("|{}|", row.replacen(&row[..2], "é", 1))), "E", "8 plots");
    // A spacer in a frame of dots is a rule. A table's blank row is a row.
    let dotted = each_row("", |at, row| format!("|{row}|{}", ["", "", "\n|         |"][at % 3]));
    reads(dotted, "X", "");
    let table = rows(&without_row(0), 0..9, "|", " ");
    reads(each_line(&table, |_, row| format!("|{row}|")), "V", "");
    reads(
        each_line(&table, |at, row| {
            format!("|{}|{row}|", "abcdefghi".split_at(at).1.split_at(1).0)
        }),
        "V",
        "",
    );
    reads_with("--beds 1x3", "|1| |3|\n| |1| |\n| | |1|\n", "V", "");
    reads_with("--beds 1x2", "|12|\n|21|\n\n1 |2\n2 |1\n", "VV", "");
    let eight = each_line(&block(VALID, 0..8), |_, row| format!("|{row}|"));
    reads(eight + "|         |\n", "E", "8 rows");
}

#[test]
fn dashes_are_a_row_only_beside_rows_of_dashes() {
    let dashed = |row| rows(&without_row(row), 0..9, "", "-");
    reads(dashed(4), "X", "");
    reads(format!("{}---\n{}", dashed(4), dashed(8)), "XX", "");
    reads(format!("{}----=----\n", dashed(4)), "X", "");
    reads(format!("{}--3--4--5\n", "---------\n".repeat(8)), "V", "");
    reads(format!("{}--3--4--5\n", "---------\n".repeat(9)), "E", "10 rows");
    reads(format!("{}--3--4--5\n", "---------\n".repeat(10)), "E", "1 row");
    reads(format!("1-------2\n{}", "---------\n".repeat(17)), "VV", "");
}

#[test]
fn brackets_around_a_line_do_not_shift_its_fields() {
    skips("[é,é,é]");
    skips("x = (éé;é;ééé)");
}
