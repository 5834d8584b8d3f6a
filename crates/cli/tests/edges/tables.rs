//! Fields, quotes, comments and the ledger of columns.

use super::*;

#[test]
fn no_separator_counts_inside_quotes_or_brackets() {
    for note in ["\"a,b\"", "\"a,\"", "\",\"", "(a,b)", "[a] b", "\"a \"\"b\"\",\nc\""] {
        names(format!("note,plan,more\n{note},{VALID},x\n"), "plan");
        names(format!("plan,note,more\n{VALID},{note},{REPEAT}\n"), "plan more");
    }
    for note in ["\"a\nb\"", "\"a\n\"\"b\"\", c\"", "\"a\n\""] {
        names(format!("note,plan\n{note},{VALID}\n"), "plan");
        names(format!("a,note,b\n{VALID},{note},{REPEAT}\n"), "a b");
        reads(format!("a,note\n{VALID},{note}\nlost,x\n"), "VE", "-:4: error");
    }
}

#[test]
fn a_stray_quote_joins_no_lines() {
    let lost = |first: &str, last: &str| format!("{first}\n{}{last}\n", sheet(REPEAT));
    reads(lost("Beds of 12\" each", "and \"x\",y"), "X", "");
    reads(lost("Beds of 12\" each", "and 6\", too"), "X", "");
    reads(lost("\"Spring", "end\""), "X", "");
    reads(lost("\"Spring\"", "and 6\", too"), "X", "");
    reads(lost("\"Spring", "a\" b\", too"), "X", "");
}

#[test]
fn comments() {
    let noted = |note: &str| each_line(&block(REPEAT, 0..9), |_, row| format!("{row}{note}"));
    reads(noted(" # a note # 2"), "X", "");
    reads(noted(" // a note"), "X", "");
    reads(sheet(REPEAT).replacen('5', "5# b", 1), "E", "5# b");
    reads(format!("{VALID}\n#12345678 {REPEAT}\n#123456789 {REPEAT}\n#123456789\n"), "VXX", "");
    reads(each_line(&block(FULL, 0..9), |_, row| format!("{row} # a note")), "V", "");
}

#[test]
fn a_header_has_names_or_counts_its_columns() {
    for (header, field) in
        [("a,b", "b"), ("0,1", "1"), ("a,0", "0"), ("a,7", "- -"), ("1,2", "- -")]
    {
        names(format!("{header}\nx,{VALID}\n"), field);
    }
    names(format!("a,,c\nx,{VALID},y\n"), "-");
    names(format!("x,{VALID}\nx,{VALID}\n"), "- -");
    for title in ["Plans, by year", "Plans,"] {
        names(format!("{title}\nid,plan\nx,{VALID}\n"), "plan");
    }
    names(format!("id, plan\nx,{VALID}\n"), "plan");
    names(format!("one name,a plan\nx,{VALID}\n"), "a plan");
}

#[test]
fn a_title_does_not_end_a_table() {
    names(format!("id,a\nx,{VALID}\nNext, in May, these\nx,{VALID}\n"), "a a");
    names(format!("id,a\nx,{VALID}\nid,b,c\nx,{VALID},y\n"), "a b");
    names(format!("id,a\nid,b c,d\nx,{VALID},y\n"), "b c");
}

#[test]
fn a_lost_plan_is_reported_once() {
    reads(format!("id,a\nx,no\nx,{VALID}\n"), "EV", "-:2: error: no plan found in \"no\", where");
    let late = format!("id,a\n{}x,{VALID}\n", "x,no\n".repeat(150));
    reads(late, &("E".repeat(100) + "V"), "\"no\" or in later values");
    reads(format!("a,b\n{VALID},x\nx,{VALID}\n{VALID},x\n"), "VEVV", "-:2: error");
    let record = |answer| format!("{{\"id\": 1, \"answer\": \"{answer}\"}}\n");
    reads(record("I cannot") + &record(REPEAT), "EX", "-:1: error: no plan found in \"I cannot\"");
    reads(record("") + &record(REPEAT), "X", "");
    reads(
        "{\"error\": 1}\n".to_owned() + &record(REPEAT),
        "EX",
        "-:1: error: no plan found in this JSON",
    );
}

#[test]
fn plain_lines_keep_their_numbers_and_their_ledger() {
    for line in [format!("7,{VALID},2.5\n"), format!("7 {VALID} 2.5\n")] {
        reads(line.repeat(5) + &VALID[..80], "VVVVVE", "-:6: error");
    }
    let table = format!("a,b,c\n{}", format!("x,{VALID},y\n").repeat(4));
    let ends = |line: String, fields: &str| {
        names(format!("{table}{line}\n"), &format!("b b b b {fields}"))
    };
    ends(format!("x,{VALID}"), "-");
    ends(format!("x,{VALID} y"), "-");
    ends(format!("x;{VALID};y"), "-");
    ends(format!("x {VALID},y"), "-");
    names(format!("{table}x,{VALID},{VALID}\n"), "b c b c b c b c b c");
    let bare = format!("x {VALID}\n").repeat(3);
    reads(format!("{bare}{VALID} 12.3..4567\n"), "VVVVE", "part of a plan");
    reads(format!("{bare}x {}.\n", VALID[1..].replace('.', "0")), "VVVE", "80 plots");
}

#[test]
fn a_last_line_with_no_line_break_may_be_a_cut_plan() {
    let ends = |before: &str, line: &str, verdicts, message| {
        reads(format!("{before}\n{line}"), verdicts, message)
    };
    let block = block(VALID, 0..9);
    for whole in [
        "The end",
        "Sown 2026-12-25",
        "Sown (1st",
        "Total: 1",
        "Seed 25289",
        "12:30:45",
        "version 1.2.3",
        "Seed 18446744073709551615.",
    ] {
        ends(&block, whole, "V", "");
        ends(VALID, whole, "V", "");
    }
    for cut in ["12", "Try 0123", "Try 5..7", "Try [[5, nu", "ab12 53"] {
        ends(&block, cut, "VE", "part of a plan");
    }
    ends(&format!("Try {VALID}"), "Try 12", "VE", "part of a plan");
    ends(VALID, "\"Bed\";34.87.53987251.34651.346.7.46.7251.37251.", "VE", "part of a plan");
    ends(&format!("north,{VALID},7"), "south,12", "VE", "part of a plan");
    reads(format!("{VALID}\n,,,,,,,,"), "V", "");
    reads(rows(VALID, 0..8, ",", "") + ",,,,,,,,", "V", "");
    reads(rows(VALID, 0..8, ",", "") + ",,,,,,", "E", "8 rows");
    reads(rows(VALID, 0..8, ",", "") + ",,,,,,\n", "E", "row 9 has 7 plots");
    reads(rows(VALID, 0..8, ",", "") + ", , , , , , , , ", "V", "");
}

#[test]
fn only_a_blank_line_ends_a_table_with_plans() {
    let after = |more: &str, verdicts, message| {
        reads(format!("id,plan\n1,{VALID}\n{more}\n"), verdicts, message)
    };
    after("\nbob,sorry", "V", "");
    after(",\nlevel,count\neasy,1", "V", "");
    after("bonus,gave up", "VE", "no plan found in \"gave up\"");
    after("WARN,slow,disk\n2,gave up", "VE", "-:4: error: no plan found");
    after(&format!("id,note,answer\n1,a,{REPEAT}\n2,b,gave up"), "VXE", "(in \"answer\"");
    after("{\"id\":\n2,gave up", "VEE", "starts on line 3 is broken");
    after("Mean,2.5", "V", "");
    after("Thanks, and bye", "V", "");
    after("2,sorry", "VE", "(in \"plan\"; --field picks the fields to read)");
    after(&format!("\n2,{REPEAT}\n3,sorry"), "VXE", "-:5: error");
    // Python's csv module on Windows puts a blank line after each line.
    reads(format!("name,plan\r\r\nann,{VALID}\r\r\nbob,sorry\r\r\n"), "VE", "sorry");
    // Rows with a comma after each are no records with a missing plan.
    after(&each_line(&block(REPEAT, 0..9), |_, row| format!("\"{row}\",")), "VX", "");
}

#[test]
fn a_name_is_unquoted_and_cut() {
    names(format!("id,\"a \"\"b\"\"\"\n1,{VALID}\n"), "a \"b\"");
    let (long, cut) = ("n".repeat(201), "n".repeat(200) + "...");
    names(format!("id,{long}\n1,{VALID}\n"), &cut);
    names(format!("{{\"{long}\": \"{VALID}\"}}"), &cut);
}

#[test]
fn a_record_with_only_blank_plots_is_missing() {
    let names: String = (0..81).map(|at| format!(",c{at}")).collect();
    let (plan, blanks) = (sheet(VALID).trim_end().replace('\n', ","), ",".repeat(80));
    for table in [format!("id{names}\n1,{plan}\n2,{blanks}\n"), format!("{plan}\n{blanks}\n")] {
        assert_eq!(run("--summary", table).out, "1 plan: 1 valid, 0 invalid; 1 missing\n");
    }
}

#[test]
fn an_open_bracket_in_a_name_joins_no_fields() {
    let table = format!("size (cm,plan\n3,gave up\n4,{VALID}\n");
    names(&table, "plan plan");
    reads_with("--field plan", &table, "EV", "gave up");
}
