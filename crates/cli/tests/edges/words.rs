//! Plans inside a line, and what may stand beside them.

use super::*;

#[test]
fn small_numbers_beside_a_plan() {
    let beside = |notes: String, verdicts| reads(format!("{VALID} and {notes}\n"), verdicts, "");
    beside("12 ".repeat(10), "V");
    beside("12 ".repeat(11), "VE");
    beside("12 ".repeat(12), "VE");
    beside(plots(16, " "), "V");
    beside(plots(17, " "), "VE");
    beside("12 ".repeat(10) + "2.5 3.5", "V");
    beside("12 34 56 and ".repeat(6), "V");
    beside("12 34 56 78 and ".repeat(3), "VE");
    beside("12 34 56 78 90 and ".repeat(3), "VE");
    beside("1 and ".repeat(40), "V");
    beside("1 and ".repeat(41), "VE");
    let large = |notes: String, verdicts| {
        reads_with("--beds 4x4", format!("G{} and {notes}\n", ".".repeat(255)), verdicts, "");
    };
    large("1 ".repeat(17), "V");
    large("1 ".repeat(18), "VE");
    large("1 and ".repeat(128), "V");
    large("1 and ".repeat(129), "VE");
    let small = |count| format!("{} and {}\n", ".".repeat(16), "1 and ".repeat(count));
    reads_with("--beds 2x2", small(40), "V", "");
    reads_with("--beds 2x2", small(41), "VE", "");
}

#[test]
fn a_list_in_a_line() {
    let flat = rows(REPEAT, 0..9, " ", "0").replace('\n', " ");
    for (before, after) in
        [("7 [", "] 8"), ("7 \"", "\" 8"), ("id 7: ", ""), ("id 7=", "&8"), ("7 [[", "]] 8")]
    {
        reads(format!("{VALID} and {before}{flat}{after} is ours\n"), "VX", "");
    }
    reads(format!("{VALID} and [{flat} 1 1 1] is ours\n"), "VE", "84 more plots");
    reads(format!("{VALID} and [{flat} 1 1] is ours\n"), "VE", "83 plots");
    reads(format!("{VALID} and [{}] is ours\n", &flat[2..]), "VE", "80 more plots");
    // Rows of unequal length are no plan, though the plots add up.
    let nine = rows(REPEAT, 0..9, " ", "0");
    for between in ["] [", "] ", " [", "/", "|"] {
        let line = |rows: &str| {
            format!("{VALID} and [[{}]] is ours\n", rows.trim().replace('\n', between))
        };
        reads(line(&nine.replacen(" 9\n", "\n9 ", 1)), "VE", "more plots");
    }
    reads(format!("{VALID} and {} is ours\n", block(REPEAT, 0..9).replace('\n', " ")), "VX", "");
    reads(
        format!(
            "{VALID} and {} is ours\n",
            block(FULL, 0..9).replacen("3\n7", "\n37", 1).replace('\n', " ")
        ),
        "VE",
        "",
    );
    reads(
        format!("{VALID} and {} is ours\n", block(REPEAT, 0..8).replace('\n', " ")),
        "VE",
        "72 more plots",
    );
    reads(format!("{VALID} and {} is ours\n", flat.replace('2', "+2")), "VX", "");
    reads(format!("{VALID} and {} is ours\n", flat.replace('0', "null")), "VX", "");
    let strips: String = (0..27).map(|at| format!("{} ", &REPEAT[3 * at..][..3])).collect();
    reads(format!("{VALID} and {strips}\n"), "VX", "");
    reads(format!("{VALID} and {}\n", strips.replacen("9 .56 .89", " 9.56 .89", 1)), "VE", "");
}

#[test]
fn spaces_are_plots_only_in_a_field_of_81_digits_and_spaces() {
    reads(format!("a,{}\n", REPEAT.replace('.', " ")), "X", "");
    skips(format!("a,{:81}", "A title  that is padded"));
}

#[test]
fn ids_and_hashes() {
    let hex = |length| "0123456789a".repeat(12)[..length].to_string();
    for id in [plots(20, ""), hex(30), hex(63), hex(128), "1234567890123456789run12345".into()] {
        reads(format!("{VALID} {}\n", id.replace("123456789", "112345678")), "V", "");
    }
    for id in [
        format!("ab{}", "1".repeat(20)),
        format!("ab{}", "1".repeat(30)),
        format!("run{}", "1".repeat(20)),
        format!("runs{}", "1".repeat(20)),
    ] {
        reads(format!("{VALID} {id}\n"), "V", "");
    }
    for glued in [
        plots(21, ""),
        hex(65),
        hex(70),
        format!("a{}", "1".repeat(31)),
        format!("ab{}", "1".repeat(21)),
        format!("run{}", "1".repeat(21)),
        format!("run{}", "1".repeat(25)),
        format!("no{}", "1".repeat(20)),
    ] {
        reads(format!("{VALID} {glued}\n"), "VE", "plots, not 81");
    }
    reads(format!("{VALID} 0.{}\n", "1".repeat(27)), "V", "");
    reads(format!("{VALID} 0.{}\n", "1".repeat(28)), "VE", "30 plots");
    reads(format!("{VALID} 1.5E+40\n"), "V", "");
    reads(format!("{VALID} 1.5E+41\n"), "VE", "a spreadsheet took");
    let long =
        |more: &str| format!("{VALID} run{0}a{0}b{1}{more}\n", "1".repeat(20), "1".repeat(19));
    reads(long(""), "V", "");
    reads(long("1"), "VE", "65 plots");
}

#[test]
fn long_words_that_are_partly_plots() {
    let word = |plots: usize, length: usize| "1".repeat(plots) + &"%".repeat(length - plots);
    let beside = |word: String, verdicts| reads(format!("{VALID} {word}\n"), verdicts, "");
    beside(word(30, 40), "VE");
    beside(word(29, 40), "V");
    beside(word(11, 79), "VE");
    beside(word(11, 78), "V");
    beside(word(34, 100), "VE");
    beside(word(33, 100), "V");
    beside("q".repeat(81), "VE");
    beside("q".repeat(80), "V");
    let small = |side: &str, plan: String, verdicts| {
        reads_with(side, format!("{} {plan}\n", ".".repeat(plan.len())), verdicts, "");
    };
    small("--beds 2x3", "q".repeat(36), "V");
    small("--beds 1x7", "q".repeat(49), "VE");
    reads_with("--beds 2x2", format!("{} {}\n", ".".repeat(16), "1".repeat(12)), "VE", "12 plots");
    reads_with("--beds 2x2", format!("{} {}\n", ".".repeat(16), "1".repeat(11)), "V", "");
    reads_with("--beds 4x4", format!("{} {}\n", ".".repeat(256), "1".repeat(24)), "VE", "24 plots");
    reads_with("--beds 4x4", format!("{} {}\n", ".".repeat(256), "1".repeat(23)), "V", "");
}

#[test]
fn a_long_number_after_a_plan() {
    skips("Seen 1122334455 times");
    refuses("Seen 11223344556 times", "part of a plan");
    refuses("Seen 1122334455667 times", "part of a plan");
    skips("Seen extraordinarily often, 1+2+3+4+5+6+7 times");
    let pair = |second: &str, verdicts| {
        reads(format!("{VALID} {VALID}\n{VALID} {second}\n"), verdicts, "")
    };
    pair(&"1".repeat(16), "VVV");
    pair(&"1".repeat(17), "VVVE");
    pair(&format!("{}: fine", "1".repeat(16)), "VVV");
}

#[test]
fn drawn_words() {
    let dashes = "-".repeat(81);
    reads(format!("{}\nid {dashes}\nid {}\n", VALID.replace('.', "-"), &dashes[1..]), "VV", "");
    let strips = rows(&without_row(4), 0..9, "", "-").replace('\n', " ");
    reads(format!("{VALID} and {strips} is ours\n"), "VX", "");
    let flat = rows(REPEAT, 0..9, " ", "0").replace('\n', " ----- ");
    reads(format!("{VALID} and {flat} is ours\n"), "VX", "");
    reads(format!("{VALID} and {} is ours\n", flat.replace("-----", "+++++++++")), "VX", "");
    reads(format!("{VALID} and {} is ours\n", flat.replace("-----", "----")), "VE", "more plots");
}

#[test]
fn a_place_counts_characters() {
    reads(format!("éé {}\n", &VALID[1..]), "E", "character 4:");
}
