//! `--field`, and the text inside a field or a string.

mod common;

use common::texts::{FULL, block, each_line, reads, reads_with, rows};
use common::{REPEAT, VALID, run};
use serde_json::json;

#[test]
fn only_the_wanted_columns_are_read() {
    let table = format!(
        "Run 7\nid,puzzle,answer,notes\n1,{REPEAT},{FULL},{}\n2,x,{REPEAT},\"a\nb\"\n3,x,,\nTotal,3,2,\n",
        &VALID[1..]
    );
    reads_with("--field answer", &table, "VX", "");
    reads_with("--field puzzle --field answer", &table, "XVEXE", "no plan found in \"x\"");
    assert_eq!(
        run("--field answer --summary", &table).out,
        "2 plans: 1 valid, 1 invalid; 1 missing\n"
    );
    reads_with(
        "--field answer",
        format!("answer\n{VALID}\nsorry\n\"{}\"\n", block(REPEAT, 0..9)),
        "VEX",
        "-:3: error",
    );
    reads_with(
        "--field b",
        format!("a;b\nx;{VALID}\n\nc;d\ny;{REPEAT}\n\nb;e\n{REPEAT};z\n"),
        "VEXX",
        "-:4: error: no plan found in \"d\"",
    );
    reads_with(
        "--field b",
        format!("a,b\nx,y,{VALID}\n"),
        "E",
        "has 3 fields, and its header has 2",
    );
    reads_with("--field b", "a,b\n1,sorry\n", "E", "no plan found in \"sorry\"");
}

#[test]
fn only_the_wanted_keys_are_read_at_any_depth() {
    let record = |answer| {
        json!({"prompt": REPEAT, "junk": vec![1; 80], "out": [{"answer": answer}]}).to_string()
            + "\n"
    };
    let answers =
        [json!(VALID), json!(null), json!({"grid": REPEAT}), json!("sorry"), json!(&VALID[1..])];
    let text = answers.map(record).concat() + "{\"meta\": 1}\n" + REPEAT;
    reads_with("--field answer", &text, "VXEE", "-:4: error: no plan found in \"sorry\"");
    let objects = run("--field answer --format jsonl", &text).objects();
    assert!(objects.iter().all(|object| object["field"] == "answer"));
    assert!(!run("--field answer", &text).err.contains("--field"));
}

#[test]
fn a_file_without_the_field_lists_those_that_it_has() {
    let lists = "no field \"answer\": its fields are \"id\", \"puzzle\"\n";
    reads_with("--field answer", format!("id,puzzle\n1,{VALID}\nann,bob\n"), "E", lists);
    reads_with("--field answer", json!({"id": {"puzzle": VALID}}).to_string(), "E", lists);
    reads_with(
        "--field answer --field id",
        json!({"id": VALID, "puzzle": 1}).to_string(),
        "VE",
        lists,
    );
    reads_with("--field answer", VALID, "E", "no CSV header and no JSON key");
}

#[test]
fn a_value_may_quote_two_rows_but_not_three() {
    let beside = |rows| json!({"a": VALID, "b": format!("Look at these rows of the plan:\n{}", block(REPEAT, 0..rows))});
    reads(beside(2).to_string(), "V", "");
    reads(beside(3).to_string(), "VE", "3 rows, not 9");
}

/// Expects these verdicts of a text, both in a JSON string and in a CSV field beside a valid plan.
#[track_caller]
fn reads_in_a_value(text: &str, verdicts: &str, message: &str) {
    let (verdicts, quoted) = (format!("V{verdicts}"), text.replace('"', "\"\""));
    reads(json!({"a": VALID, "b": text}).to_string(), &verdicts, message);
    reads(format!("a,b\n{VALID},\"{quoted}\"\n"), &verdicts, message);
}

#[test]
fn words_may_touch_the_first_and_last_rows_of_a_value() {
    for (before, after) in [("Answer: ", ""), ("<answer>", "</answer>"), ("{\"grid\": \"", "\"}")] {
        for between in ["", " ", ", "] {
            let text =
                |count| format!("{before}{}{after}", rows(REPEAT, 0..count, between, "0").trim());
            reads_in_a_value(&text(9), "X", "");
            let cut = run("", json!({"a": VALID, "b": text(8)}).to_string());
            assert!(cut.status == 2 && cut.out.contains("1 plan"), "{}", text(8));
        }
    }
    reads_in_a_value(&REPEAT.chars().flat_map(|plot| [plot, '\n']).collect::<String>(), "X", "");
    reads_in_a_value(&format!("## Solution: {REPEAT}"), "X", "");
}

#[test]
fn a_numbered_label_may_touch_a_value_with_a_band_on_each_line() {
    let band = |first| rows(REPEAT, first..first + 3, " ", "0").trim().replace('\n', " ");
    reads_in_a_value(&format!("Step 1: {}\n{}\n{}", band(0), band(3), band(6)), "X", "");
}

#[test]
fn a_value_may_only_look_like_json() {
    let lists = |open: &str, close: &str, between: &str| {
        let row = |row| format!("{open}{}{close}", rows(REPEAT, row..row + 1, ", ", "0").trim());
        (0..9).map(row).collect::<Vec<_>>().join(between)
    };
    reads_in_a_value(&format!("{{'grid': array([{}])}}", lists("[", "]", ", ")), "X", "");
    reads_in_a_value(&format!("{{'grid': ({})}}", lists("(", ")", ", ")), "X", "");
    reads_in_a_value(&format!("[{}]", lists("[", "]", " ")), "X", "");
    reads_in_a_value(&format!("{{'{REPEAT}', 'easy'}}"), "X", "");
    reads(format!("{VALID}\nseen = {{'{REPEAT}'}}\n"), "VX", "");
}

#[test]
fn one_plan_in_a_value_does_not_excuse_the_loss_of_another() {
    let cells = |_, row: &str| format!("<tr><td>{}</td></tr>", row.replace(',', "</td><td>"));
    let html = each_line(&rows(REPEAT, 0..9, ",", ""), cells);
    reads_in_a_value(&format!("{FULL}\n{html}"), "VE", "lines look like a plan");
}

#[test]
fn texts_lie_in_each_other_to_a_limit() {
    let wrapped = |depth, text| (0..depth).fold(text, |text, _| json!({"a": text}).to_string());
    let plan = block(REPEAT, 0..9);
    reads(wrapped(8, plan.clone()), "X", "");
    reads(wrapped(9, plan.clone()), "E", "more than 8 other texts");
    let long = plan + &"a".repeat(48 << 20);
    reads(wrapped(8, long), "E", "lies 8 deep, where the limit is 48 MiB");
}

#[test]
fn no_escape_hides_the_others() {
    let rows = block(REPEAT, 0..9).replace('\n', "\\n");
    for odd in [r"\q", r"\ud800", r"\u12", r"\xe9", r"\u0000", r"\'", "\t", &"a".repeat(3 << 20)] {
        reads(format!("{{\"a\": \"{VALID}\", \"b\": \"{odd}\\n{rows}\"}}"), "VX", "");
    }
}

#[test]
fn case_and_spaces_matter_only_between_columns_that_differ_in_nothing_else() {
    let table = |header: &str| format!("{header}\n{VALID},{REPEAT}\n");
    reads_with("--field plan", table("other, PLAN "), "X", "");
    reads_with("--field plan", table("Plan,plan"), "X", "");
    reads_with("--field plan", table("plan, plan"), "V", "");
    reads_with("--field plan", table("Plan,PLAN"), "E", "its fields are \"Plan\", \"PLAN\"");
    reads_with("--field plan", format!("Plan\n{}", table("plan,other")), "V", "");
}

#[test]
fn the_innermost_key_alone_is_read() {
    let inner = format!(
        r#"{{"a": "{VALID}", "b": "{}", "plan": "{REPEAT}", "z": "{VALID}"}}"#,
        &VALID[1..]
    );
    reads_with("--field plan", format!(r#"{{"plan": [{inner}, null, {inner}]}}"#), "XX", "");
    reads_with(
        "--field plan",
        format!(r#"{{"plan": {{"a": "{VALID}", "b": "{REPEAT}"}}}}"#),
        "VX",
        "",
    );
}

#[test]
fn each_line_below_a_wanted_column_is_accounted_for() {
    let summary = |line: &str| {
        run("--field plan --summary", format!("site,plan\nnorth,{VALID}\n{line}\nsouth,{REPEAT}\n"))
    };
    let error = "; 1 error";
    for (line, more) in [
        ("", ""),
        ("# checked", ""),
        ("Subtotal,", ""),
        ("site,plan", ""),
        ("Back garden", "; 1 missing"),
        ("Slow, retrying, twice", "; 1 missing"),
        ("\neast,gave up", error),
        ("east,gave,up", error),
        (&format!("plan;{VALID};x,y,z"), error),
    ] {
        assert_eq!(summary(line).out, format!("2 plans: 1 valid, 1 invalid{more}\n"), "{line}");
    }
    assert!(summary(&format!("\neast,{}", &VALID[..60])).err.contains("60 plots, not 81"));
}

#[test]
fn a_wanted_key_is_read_or_reported_whatever_stands_before_it() {
    let after =
        |start: &str| format!("{{\"plan\": \"{VALID}\"}}\n{start}{{\"plan\": \"{REPEAT}\"}}\n");
    for start in ["10:00:02 step 100: ", "[INFO] a/b.py #7 ", &"é".repeat(99), "{\"a\": 1} then "]
    {
        reads_with("--field plan", after(start), "VX", "");
    }
    for start in ["{main} ", "said \"this\" ", &"a".repeat(2000)] {
        reads_with("--field plan", after(start), "VE", "outside any JSON");
    }
    reads_with("--field plan", after("# "), "V", "");
}
