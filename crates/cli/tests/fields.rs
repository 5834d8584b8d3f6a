//! `--field`, and the text inside a field or a string.

mod common;

use common::texts::{FULL, block, reads, reads_with};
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
        "VX",
        "",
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

#[test]
fn texts_lie_in_each_other_to_a_limit() {
    let wrapped =
        |depth| (0..depth).fold(block(REPEAT, 0..9), |text, _| json!({"a": text}).to_string());
    reads(wrapped(8), "X", "");
    reads(wrapped(9), "E", "more than 8 other texts");
}

#[test]
fn no_escape_hides_the_others() {
    let rows = block(REPEAT, 0..9).replace('\n', "\\n");
    for odd in [r"\q", r"\ud800", r"\u12", r"\xe9", r"\u0000", r"\'", "\t", &"a".repeat(3 << 20)] {
        reads(format!("{{\"a\": \"{VALID}\", \"b\": \"{odd}\\n{rows}\"}}"), "VX", "");
    }
}
