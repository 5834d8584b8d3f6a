//! Plans inside a line, and what may stand beside them.

use super::*;

#[test]
fn small_numbers_beside_a_plan() {
    let beside = |notes: String, verdicts, message| {
        reads(format!("{VALID} and {notes}\n"), verdicts, message)
    };
    beside("12 ".repeat(100), "V", "");
    beside("1 and ".repeat(81), "V", "");
    beside(format!("[{}]", "[1, 2], ".repeat(35)), "V", "");
    beside("1 ".repeat(60), "V", "");
    beside("1 ".repeat(61), "VE", "61 more plots");
    // Fewer are the start of a plan only if they follow the rule, for more than two rows.
    beside(plots(18, " "), "V", "");
    beside(plots(19, " "), "VE", "19 more plots");
}

#[test]
fn entries_that_give_a_place_a_plant() {
    let forms: [fn(usize, usize) -> String; 4] = [
        |row, column| format!("({row}, {column}): 5, "),
        |row, column| format!("r{row}c{column}=5\n"),
        |row, column| format!("{}{column} 5; ", char::from(b'A' + row as u8)),
        |row, column| format!("Put in row {row}, column {column} a 5.\n"),
    ];
    for form in forms {
        let entries = |count: usize| (0..count).map(|at| form(at / 9, at % 9)).collect::<String>();
        skips(entries(16));
        refuses(entries(17), "by their places");
    }
    skips((0..81).map(|at| format!("({}, {}) and ", at / 9, at % 9)).collect::<String>());
    skips("worker 1 did step 2 of 3\n".repeat(30));
}

#[test]
fn a_plan_in_markup_on_one_line() {
    refuses(rows(REPEAT, 0..9, "</td><td>", "").replace('\n', "</tr><tr>"), "plot by plot");
    refuses(rows(REPEAT, 0..9, " & ", "0").replace('\n', " \\\\ "), "plot by plot");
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
        "71 more plots",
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
    reads(
        format!("{VALID} and {}\n", strips.replacen("9 .56 .89", " 9.56 .89", 1)),
        "VE",
        "77 plots",
    );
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
    for number in
        ["1".repeat(60), format!("run{}", "1".repeat(25)), format!("0.{}", "1".repeat(30))]
    {
        reads(format!("{VALID} {number}\n"), "V", "");
    }
    for lost in [plots(21, ""), "1".repeat(61), hex(65), hex(70), format!("run{}", plots(25, ""))] {
        reads(format!("{VALID} {lost}\n"), "VE", "plots, not 81");
    }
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
    let beside =
        |word: String, verdicts, message| reads(format!("{VALID} {word}\n"), verdicts, message);
    beside(word(48, 64), "VE", "64 plots");
    beside(word(47, 64), "V", "");
    beside(word(11, 79), "VE", "79 plots");
    beside(word(11, 78), "V", "");
    beside(word(34, 100), "VE", "a 10x10 garden");
    beside(word(33, 100), "V", "");
    beside("q".repeat(81), "VE", "holds \"q\"");
    beside("q".repeat(80), "V", "");
    let after_empty = |flags: &str, word: String, area: usize, verdicts, message| {
        reads_with(flags, format!("{} {word}\n", ".".repeat(area)), verdicts, message);
    };
    after_empty("--beds 2x3", "q".repeat(36), 36, "V", "");
    after_empty("--beds 1x7", "q".repeat(49), 49, "VE", "holds \"q\"");
    after_empty("--beds 2x2", "1".repeat(12), 16, "VE", "12 plots");
    after_empty("--beds 2x2", "1".repeat(11), 16, "V", "");
}

#[test]
fn a_long_number_after_a_plan() {
    skips("Seen 1122334455667 times");
    skips("Seen extraordinarily often, 1+2+3+4+5+6+7 times");
    let pair = |second: &str, verdicts, message| {
        reads(format!("{VALID} {VALID}\n{VALID} {second}\n"), verdicts, message)
    };
    pair(&"1".repeat(16), "VVV", "");
    pair(&"1".repeat(17), "VVVE", "in place of a plan");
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

#[test]
fn a_plan_cut_into_equal_pieces_is_never_lost() {
    for length in [1, 3, 9] {
        let pieces: Vec<_> = (0..81).step_by(length).map(|at| &REPEAT[at..at + length]).collect();
        for between in [",", ", ", ";", "\t", " ", "\n", ",\n"] {
            let text = pieces.join(between);
            reads(format!("a,b\n{VALID},\"{text}\"\n"), "VX", "");
            if length < 9 && between.contains('\n') {
                refuses(text, "lines look like a plan");
            } else {
                reads(format!("{VALID}\n{text}\n"), "VX", "");
            }
        }
    }
}

#[test]
fn a_plan_in_markup_is_found_anywhere_in_a_long_text() {
    let cells: String = REPEAT.chars().map(|plot| format!("<cell>{plot}</cell>\n")).collect();
    // The reader searches so much text in parts, and the second plan lies across the end of one.
    for lines in [10, 104_800] {
        let (text, line) = ("Sown\n".repeat(lines), lines + 2);
        refuses(
            format!("{text}{cells}{text}"),
            &format!("-:{line}: error: this seems to be a plan"),
        );
    }
}

#[test]
fn a_plot_in_bold_is_no_name() {
    let bold = rows(VALID, 0..9, " ", "0").replacen('2', "**2**", 1);
    reads(bold, "E", "holds \"**2**\", which is no plant from 1 to 9\n");
}
