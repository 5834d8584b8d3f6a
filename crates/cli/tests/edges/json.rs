//! JSON, and what programs print in its place.

use super::*;
use serde_json::{Value, json};

fn nested(plan: &str) -> Value {
    let row = |row: &[u8]| row.iter().map(|&plot| plot.saturating_sub(b'0')).collect::<Vec<_>>();
    json!(plan.as_bytes().chunks(9).map(row).collect::<Vec<_>>())
}

/// Expects these verdicts from a value that lies beside a valid plan.
#[track_caller]
fn beside(value: Value, verdicts: &str, message: &str) {
    reads(json!({"a": VALID, "b": value}).to_string(), verdicts, message);
}

#[test]
fn where_a_document_starts_and_ends() {
    let plan = nested(REPEAT).to_string();
    names(format!("[{{\"p\": {plan}}}]"), "p");
    names(format!("plots: list[dict] = [{{\"p\": {plan}}}]"), "p");
    names(format!("{}= {{\"p\": {plan}}}", "a".repeat(61)), "p");
    names(format!("{}= {{\"p\": {plan}}}", "a".repeat(62)), "-");
    names(format!("12345678: {{\"p\": {plan}}}"), "p");
    names(format!("123456789: {{\"p\": {plan}}}"), "-");
    let each_row =
        |end: &str| each_line(&rows(REPEAT, 0..9, ",", "0"), |_, row| format!("[{row}]{end}"));
    for end in ["", "\r", " # a note"] {
        reads(each_row(end), "X", "");
    }
    refuses("[1, 2, 3, 4]", "no plan found in this JSON");
    refuses("{\"a\": 1}", "no plan found in this JSON");
    reads(
        format!("{{\"p\": \"{VALID}\"}}\n{{\"p\": null}}\n{{\"p\": \"no\"}}\n"),
        "VE",
        "no plan found in \"no\", where one belongs (in \"p\"; --field",
    );
    reads(each_line(&each_row(""), |at, row| format!("{row}{}", ["", "", "\n"][at % 3])), "X", "");
}

#[test]
fn tokens() {
    let pretty = serde_json::to_string_pretty(&json!({"p": VALID, "q": &VALID[1..]})).unwrap();
    for end in ["\n", "\r\n", "\r", " // a note\n", " # a note\n", "//\n"] {
        reads(pretty.replace('\n', end).replacen('{', "{\"n\":/a,", 1), "VE", "-:3: error");
    }
    reads("[1, ,", "E", "a value is missing");
    reads(format!("{{\"p\": \"a\\\n{{\"p\": \"{REPEAT}\"}}\n"), "EX", "-:1: error");
    reads(format!("{{\"n\": \"\\\"\", \"p\": \"{REPEAT}\"}}"), "X", "");
    // The number lies across the end of the first read.
    reads(format!("{{\"n\": {}, \"p\": \"{REPEAT}\"}}", "a".repeat(300_000)), "X", "");
    names(format!("{{\"p\": \"a\\\n{{\"p\": \"{REPEAT}\"}}\n"), "- p");
    let small = |number: u64| json!({"a": ".".repeat(16), "b": number}).to_string();
    reads_with("--beds 2x2", small(11_111_111_111), "V", "");
    reads_with("--beds 2x2", small(111_111_111_111), "VE", "12 plots");
}

#[test]
fn a_plan_as_a_key() {
    reads(json!({REPEAT: 1}).to_string(), "X", "");
    beside(json!({"1..2..3..4.": 1}), "V", "");
    beside(json!({"1..2..3..4..": 1}), "VE", "part of a plan");
}

#[test]
fn entries_that_give_a_place_a_plant() {
    let keyed = |count: usize, key: fn(usize) -> String, value: Value| {
        Value::Object((0..count).map(|at| (key(at), value.clone())).collect())
    };
    let (place, name) = (|at| format!("r{at}"), |at| format!("counter{at}"));
    beside(keyed(16, place, json!(1)), "V", "");
    beside(keyed(17, place, json!(1)), "VE", "by their places");
    beside(keyed(17, place, json!(50)), "V", "");
    beside(keyed(17, name, json!(1)), "V", "");
    for entry in
        [json!([0, 1, 2]), json!({"row": 0, "col": 1, "value": 2}), json!({"cell": "A1", "v": 2})]
    {
        beside(json!(vec![&entry; 16]), "V", "");
        beside(json!(vec![&entry; 17]), "VE", "by their places");
    }
    for other in [json!([0, 1]), json!({"row": 0, "col": 1}), json!({"stars": 4})] {
        beside(json!(vec![other; 40]), "V", "");
    }
    beside(json!(vec![json!({"v": 1}); 81]), "VE", "holds \"{\"");
}

#[test]
fn nine_alike_values() {
    let keyed = |count: usize, value: &Value| {
        Value::Object((0..count).map(|at| (format!("line{at}"), value.clone())).collect())
    };
    for row in [
        json!("1.2.3.4.5"),
        json!("1/ /2/ /3/ / / /"),
        json!("1~~2~~3~~"),
        json!([1, 0, 0, 2, 0, 0, 3, 0, 0]),
    ] {
        beside(keyed(6, &row), "V", "");
        beside(keyed(7, &row), "VE", "7 lines look like a plan");
        beside(json!(vec![json!({"cells": row}); 9]), "VE", "9 lines look like a plan");
    }
    beside(keyed(30, &json!("112233445")), "V", "");
}

#[test]
fn keys_past_the_limit_are_ids() {
    let record =
        |at: usize| format!("{{\"id{at}\": \"{}\", \"p\": \"{VALID}\"}}\n", ["no", VALID][at % 2]);
    reads((0..300).map(record).collect::<String>(), &"V".repeat(450), "");
    let ids: String = (0..300).map(|at| format!("\"id{at}\": 50, ")).collect();
    reads(format!("{{{ids}\"z\": \"{VALID}\", \"z\": \"no\"}}"), "V", "");
}

#[test]
fn lists_of_plans() {
    reads(json!([VALID, "sorry", REPEAT]).to_string(), "VXE", "no plan found in \"sorry\"");
    reads(json!([VALID, "none", REPEAT]).to_string(), "VX", "");
    reads(json!([VALID, "easy", 7]).to_string(), "V", "");
}

#[test]
fn shapes() {
    beside(json!(vec![1; 60]), "V", "");
    beside(json!(vec![1; 61]), "VE", "61 plots");
    beside(json!(vec![1; 102]), "V", "");
    let start =
        |count: usize| json!(FULL.bytes().take(count).map(|plot| plot - b'0').collect::<Vec<_>>());
    beside(start(18), "V", "");
    beside(start(19), "VE", "19 plots");
    reads(json!(vec![1; 30]).to_string(), "E", "30 plots");
    let mixed = |plots: usize, others: usize| json!([vec![1; plots], vec![50; others]].concat());
    beside(mixed(10, 10), "V", "");
    beside(mixed(0, 81), "V", "");
    beside(mixed(1, 80), "VE", "holds \"50\"");
    beside(mixed(2, 79), "VE", "holds \"50\"");
    beside(mixed(1, 17), "V", "");
    let with_rows = |count: usize, others: usize| {
        json!([vec![json!(vec![5; 9]); count], vec![json!("no"); others]].concat())
    };
    beside(with_rows(2, 0), "V", "");
    beside(with_rows(3, 0), "VE", "3 rows, not 9");
    beside(json!(vec![[50; 9]; 9]), "V", "");
    beside(with_rows(4, 4), "V", "");
    beside(with_rows(5, 4), "VE", "a row is not 9 plots");
    beside(with_rows(41, 60), "VE", "101 rows");
    beside(json!([vec![1; 8]]), "V", "");
    let lines = |change: fn(usize, &str) -> String| {
        format!("[\n{}]", each_line(&block(VALID, 0..9), change))
    };
    reads(
        lines(|at, row| format!("\"{}\",", &row[usize::from(at == 4)..])),
        "E",
        "-:6: error: row 5 has 8",
    );
    reads(
        lines(|at, row| format!("\"{row}{}\",", ["", "12345678"][usize::from(at == 4)])),
        "E",
        "17 plots",
    );
    reads(
        lines(|at, row| format!("\"{}\",", [row, "%%%%12345"][usize::from(at == 4)])),
        "E",
        "-:6: error: row 5, column 1",
    );
    reads(
        lines(|at, row| format!("\"{}\",", [row, "%%%%1234"][usize::from(at == 4)])),
        "E",
        "a row is not 9",
    );
    reads(lines(|at, row| format!("\"{}\",", [row, "000000002"][usize::from(at == 0)])), "X", "");
    reads(
        lines(|at, row| format!("\"{}\",", [row, &"1".repeat(18)][usize::from(at == 4)])),
        "E",
        "a row is not 9",
    );
}

#[test]
fn lists_of_numpy_and_matlab_are_no_broken_json() {
    let strings = each_line(&block(REPEAT, 0..9), |_, row| format!(" '{row}'"));
    let characters = each_line(&rows(REPEAT, 0..9, "' '", "."), |_, row| format!(" ['{row}']"));
    let matlab = rows(REPEAT, 0..9, ",", "0").trim().replace('\n', ";");
    for items in [strings.replace('\n', ""), strings.clone(), characters, matlab] {
        let list = format!("[{}]", items.trim());
        reads(format!("{list}\n"), "X", "");
        reads(format!("id,plan\n1,\"{list}\"\n"), "X", "");
    }
    let lacks_a_comma = format!("[{}]", strings.trim().replacen('\n', ",", 7));
    reads(format!("id,plan\n1,\"{lacks_a_comma}\"\n"), "E", "the JSON in this value is broken");
}

#[test]
fn a_null_hides_no_other_value_of_a_column() {
    for plan in [json!(VALID), nested(VALID)] {
        let columns = json!({"plan": {"0": plan, "1": null, "2": "gave up"}}).to_string();
        for flags in ["--summary", "--summary --field plan"] {
            assert_eq!(
                run(flags, &columns).out,
                "1 plan: 1 valid, 0 invalid; 1 missing; 1 error\n"
            );
        }
    }
}

#[test]
fn an_inner_key_speaks_for_the_outer_one() {
    let record = |out: Value| json!({"start": VALID, "out": out}).to_string() + "\n";
    let (plan, null) = (record(json!({"plan": REPEAT})), record(json!({"plan": null})));
    reads(format!("{null}{plan}{null}"), "VXVV", "");
    reads(record(json!({"plan": "no"})) + &plan, "VEXV", "no plan found in \"no\"");
    let late = null.repeat(150) + &record(json!({"error": null})) + &plan;
    reads(late, &("V".repeat(151) + "EXV"), "-:151: error");
}

#[test]
fn rows_of_other_digits_are_not_skipped() {
    let wide = |c: char| c.to_digit(10).and_then(|n| char::from_u32('０' as u32 + n)).unwrap_or(c);
    let rows: String = block(FULL, 0..9).chars().map(wide).collect();
    beside(json!(rows.lines().collect::<Vec<_>>()), "VE", "holds \"１\"");
}
