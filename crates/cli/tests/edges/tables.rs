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
    reads(format!("{VALID}\n#12345678 {REPEAT}\n#123456789 {REPEAT}\n"), "VX", "");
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
    reads(format!("id,a\nx,none\nx,{VALID}\n"), "VE", "in \"none\", though");
    reads(format!("id,a\nx,none\nx,none\nx,{VALID}\n"), "VE", "\"none\" or in later ones");
    reads(format!("id,a\nx,none\nx,no\nx,no\nx,{VALID}\n"), "VE", "\"none\" or in later ones");
    reads(format!("a,b\n{VALID},x\nx,{VALID}\n{VALID},x\n"), "VVEV", "");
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
    ends(format!("x,{VALID},{VALID}"), "b c -");
    let bare = format!("x {VALID}\n").repeat(3);
    reads(format!("{bare}{VALID} 12.3..4567\n"), "VVVVE", "part of a plan");
    reads(format!("{bare}x {}.\n", VALID[1..].replace('.', "0")), "VVVE", "80 plots");
}

#[test]
fn a_last_line_with_no_line_break_may_be_a_cut_plan() {
    let ends =
        |line: &str, verdicts| reads(format!("{}\n{line}", block(VALID, 0..9)), verdicts, "");
    for whole in ["The end", "Sown 2026-12-25", "See plan B2", "Sown (in May)", "a \"b\" 1st"] {
        ends(whole, "V");
    }
    for cut in
        ["plan (1st", "plan \"1st", "12", "We sowed 1 2 3 4 and so on and so forth", "Try 0123"]
    {
        ends(cut, "VE");
    }
    reads(format!("{VALID}\nTry 123"), "VE", "part of a plan");
    reads(format!("{VALID}\n,,,,,,,,"), "V", "");
    reads(rows(VALID, 0..8, ",", "") + ",,,,,,,,", "V", "");
    reads(rows(VALID, 0..8, ",", "") + ",,,,,,", "E", "8 rows");
    reads(rows(VALID, 0..8, ",", "") + ",,,,,,\n", "E", "row 9 has 7 plots");
    reads(rows(VALID, 0..8, ",", "") + ", , , , , , , , ", "V", "");
}
