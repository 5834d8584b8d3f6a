//! What the command reads, and what it refuses.

mod common;

use common::texts::{FULL, block, each_line, reads, reads_with, rows, sheet};
use common::{REPEAT, VALID, command, feed, run};
use serde_json::json;

#[test]
fn the_samples() {
    let table = include_str!("samples/expected.tsv");
    assert_eq!(table.lines().count(), 158);
    for case in table.lines().skip(1) {
        let [file, flags, statuses, verdicts, _] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        // Only the last flag's value is ever quoted.
        let (flags, quoted) = match flags.trim_end_matches('"').split_once('"') {
            Some((flags, quoted)) => (flags, Some(quoted)),
            None => (flags, None),
        };
        let mut command =
            command(&format!("--format jsonl {file} {}", flags.trim_end_matches('-')));
        let run = feed(command.args(quoted), b"");
        assert!(
            statuses.split('|').any(|status| status == run.status.to_string()),
            "{case}\n{}",
            run.err
        );
        // The table lists only plans. The next test has the errors.
        let plans: String = run.verdicts().matches(['V', 'X']).collect();
        assert!(verdicts == "*" || plans == verdicts.replace('-', ""), "{case}: {plans}");
        assert_eq!(run.verdicts().contains('E'), run.status == 2, "{case}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for message in [
        "six.txt:1: error: a 6x6 garden needs --beds 2x3 or 3x2",
        "twelve.txt:1: error: a 12x12 garden needs --beds 2x6 or 3x4 or 4x3 or 6x2",
        "bad-short-line.txt:2: error: character 1: this plan has 80 plots, not 81",
        "bad-letter.txt:2: error: character 41: row 5, column 5 holds \"O\", which is no plant",
        "bad-missing-row.txt:2: error: this plan has 8 rows, not 9 (lines 2 to 9)",
        "bad-ten-columns.sdk:1: error: row 1 has 10 plots, not 9",
        "bad-258.json:1: error: row 1, column 2 holds \"258\"",
        "bad-negative.json:1: error: row 1, column 2 holds \"-1\"",
        "bad-fraction.json:1: error: row 1, column 2 holds \"2.5\"",
        "bad-no-plan.txt: error: no plan found",
    ] {
        let run = run(message.split(':').next().unwrap(), "");
        assert!(run.err.starts_with(message), "{}", run.err);
    }
    assert!(run("sixteen.txt", "").err.contains("4x4"));
}

#[test]
fn errors_name_the_way_out() {
    let letters = |first: u8, plan: &str| {
        plan.bytes()
            .map(|b| if b == b'.' { '.' } else { char::from(b - b'1' + first) })
            .collect::<String>()
    };
    let marks = each_line(&rows(VALID, 0..9, " ", "137"), |_, row| format!("| {row} |"));
    for (input, advice) in [
        (rows(VALID, 0..8, ",", ""), "empty last row, so write 0"),
        (
            each_line(&rows(&VALID.replace('9', "."), 0..9, ",", ""), |_, row| {
                row.rsplit_once(',').unwrap().0.into()
            }),
            "empty last column, so write 0",
        ),
        (".".repeat(729), "pencil marks are not read"),
        (format!("{}\n", "1.3".repeat(9)).repeat(27), "pencil marks are not read"),
        (marks, "pencil marks are not read"),
        (json!(vec![vec![[1, 3]; 9]; 9]).to_string(), "pencil marks are not read"),
        (letters(b'A', VALID), "--plants ABCDEFGHI"),
        (block(&letters(b'a', FULL), 0..9), "--plants ABCDEFGHI"),
        (letters(b'0', VALID), "--plants 012345678"),
    ] {
        let run = run("", &input);
        assert!(run.status == 2 && run.err.contains(advice), "{input}\n{}", run.err);
        assert!(!run.err.contains("3x9"));
    }
    assert!(run("--beds 4x4 sixteen-hex.txt", "").err.contains("--plants 0123456789ABCDEF"));
    assert!(run("--beds 4x4 sixteen-letters.txt", "").err.contains("--plants ABCDEFGHIJKLMNOP"));
    assert!(run("", b"\x1f\x8b\x08\0").err.contains("zcat FILE | valid-plan"));
    assert!(run("..", "").err.contains("wildcard, as in ../*"));
}

#[test]
fn a_field_that_holds_plans_holds_one_in_each_record() {
    for (before, after, verdicts, message) in [
        ("1,no idea", "", "EVV", "-:2: error: no plan found in \"no idea\""),
        ("", "3,1234", "VVE", "-:5: error: no plan found in \"1234\""),
        ("1,", "3,", "VV", ""),
    ] {
        let lines = ["id,plan", before, &format!("2,{VALID}"), &format!("2,{VALID}"), after];
        reads(lines.join("\n") + "\n", verdicts, message);
    }
    let record =
        |answer: &str| format!(r#"{{"q": "{VALID}", "a": {answer}, "about": {{"a": 1}}}}"#) + "\n";
    reads(
        record(&json!(FULL).to_string()) + &record("null") + &record("\"no\""),
        "VVVVE",
        "(in \"a\"",
    );
    reads(record("12345") + &record(&json!(FULL).to_string()), "VEVV", "-:1: error");
    // Ten small numbers, and a rating, are only notes.
    reads(format!("{VALID} 1 2 30 4 5 16 7 8 9 10 2.5\n").repeat(2), "VV", "");
}

#[test]
fn totals_and_more_lines_of_header_are_no_records() {
    let numbered = |above: &str, below: &str| format!("id,plan,ms\n{above}1,{VALID},3\n{below}");
    for totals in ["Summe,1,3", "All plans:,1,3", ",Total,3"] {
        reads(numbered("", totals), "V", "");
    }
    for header in ["int,text,float\n", ",81 digits,ms\n,first,mean\n"] {
        reads(numbered(header, ""), "V", "");
    }
    reads(format!("plan,ms\n{VALID},3\nGrand total,3\n"), "V", "");

    let no_idea = "no plan found in \"no idea\"";
    for record in ["2,no idea,average", ",no idea,3", "a3f9,no idea,3"] {
        reads(numbered("", record), "VE", no_idea);
    }
    reads(numbered("a3f9,no idea,3\n", ""), "EV", no_idea);
    reads(format!("level,plan\neasy,{VALID}\naverage,no idea\n"), "VE", no_idea);
    reads(format!("level,plan\neasy,no idea\nhard,{VALID}\n"), "EV", no_idea);
}

#[test]
fn a_number_beside_a_line_for_each_plot_or_strip_hides_no_plan() {
    for width in [1, 3] {
        let lines: String =
            (0..81).step_by(width).map(|at| format!("{}\n", &REPEAT[at..at + width])).collect();
        for (title, footer) in [("", ""), ("12\n", ""), ("", "2026\n")] {
            reads(
                format!("{VALID}\n\nNext:\n{title}{lines}{footer}"),
                "VE",
                "lines look like a plan",
            );
        }
    }
}

#[test]
fn a_plan_with_spaces_is_not_lost_with_its_comma() {
    let spaced = REPEAT.replace(['.', '0'], " ");
    reads(format!("{VALID}\n7,{spaced}easy\n"), "VE", "looks like part of a plan");
}

#[test]
fn a_broken_json_line_does_not_swallow_the_next() {
    let record = json!({"id": 1, "p": vec![[1; 9]; 9]}).to_string();
    for end in 2..record.len() {
        let run = run("--format jsonl", format!("{}\n{{\"p\": \"{REPEAT}\"}}\n", &record[..end]));
        let is_next = |object: &serde_json::Value| object["line"] == 2 && object["valid"] == false;
        assert!(run.status == 2 && run.objects().iter().any(is_next), "{}", &record[..end]);
    }
}

#[test]
fn damaged_lines_are_never_skipped() {
    for (damaged, message) in [
        (format!("{} {}", &VALID[..40], &VALID[41..]), "has 40 plots"),
        (VALID.replace('.', "%"), "character 1: row 1, column 1 holds \"%\""),
        (format!("id7 {}é{}", &VALID[..9], &VALID[10..]), "character 14: row 2, column 1"),
        (VALID[..15].into(), "has 15 plots"),
        (VALID[..5].into(), "looks like part of a plan"),
        (format!("00ab12cd34ef {} 7.2", &VALID[..15]), "looks like part of a plan"),
        (".".repeat(80), "has 80 plots"),
        (VALID.repeat(2), "has 162 plots"),
        ("2.00000009E+79".into(), "a spreadsheet took"),
        ("#NAME?".into(), "a spreadsheet took"),
        (format!("<game data='{}'/>", &VALID[..18]), "looks like part of a plan"),
        (format!("Try {}.", VALID[1..].replace('.', "0")), "has 80 plots"),
    ] {
        let run = run("--format jsonl", format!("{VALID}\n{damaged}\n{REPEAT}\n"));
        let pieces = if damaged.len() == 81 && damaged.contains(' ') { "VEEX" } else { "VEX" };
        assert_eq!(run.verdicts(), pieces, "{damaged}");
        assert!(run.err.starts_with("-:2: ") && run.err.contains(message), "{}", run.err);
    }
    reads(format!("{VALID},{}", &FULL[..80]), "VE", "character 83");
    reads(format!("1,{FULL},5.34679E+80"), "VE", "a spreadsheet took");
    reads(format!("{},{FULL}", block(REPEAT, 0..9).replace('\n', " ")), "XV", "");
    let spaces = each_line(&rows(REPEAT, 0..9, "", " "), |_, row| format!("|{row}|"));
    reads(format!("{VALID}\nNext\n{spaces}"), "VX", "");
    reads(format!("{VALID}\nNext\n{}", spaces.replace('|', "")), "VE", "9 lines look like a plan");
    let labelled = each_line(&block(REPEAT, 0..9), |_, line| format!("{line} is the next row"));
    reads(format!("{VALID}\n{labelled}"), "VE", "9 lines look like a plan");
}

#[test]
fn what_could_be_a_plan_in_an_unknown_form_is_an_error() {
    let zeros = REPEAT.replace('.', "0");
    let plants = || zeros.char_indices().filter(|&(_, plant)| plant != '0');
    for (unknown, message) in [
        (rows(REPEAT, 0..9, " & ", "0"), "9 lines look like a plan"),
        (rows(REPEAT, 0..9, "</td><td>", "0"), "9 lines look like a plan"),
        (rows(REPEAT, 0..9, "\n", "0"), "81 lines look like a plan"),
        (each_line(&rows(REPEAT, 0..9, "", " "), |_, row| row.trim_end().into()), "9 lines look"),
        (
            plants().map(|(at, plant)| format!("({}, {}): {plant}, ", at / 9, at % 9)).collect(),
            "places",
        ),
        (
            plants().map(|(at, plant)| format!("{} {} {plant}\n", at / 9, at % 9)).collect(),
            "places",
        ),
        ("1 2 3 4 5 6 7 8 9".into(), "nothing follows this header"),
    ] {
        reads(format!("{VALID}\n\n{unknown}\n"), "VE", message);
    }
    reads(json!({"a": VALID, "b": &FULL[..20]}).to_string(), "VE", "part of a plan");
    reads(format!("{VALID} {FULL}\n{VALID} 11223344556677889911\n"), "VVVE", "in place of a plan");
}

#[test]
fn what_stands_around_a_plan_is_skipped() {
    for around in [
        "d41d8cd98f00b204e9800998ecf8427e",
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
        "123e4567-e89b-12d3-a456-426614174000",
        "18446744073709551615",
        "#17",
        "2024-05-01_12-30-45_0001.txt",
        "[easy]",
        "2026-12-25T04:30:11Z",
    ] {
        reads(format!("{around} {VALID}\n{REPEAT},{around}\n"), "VX", "");
    }
    for title in [
        "1",
        "2026",
        "25.12.2026",
        "Grid 00001",
        "1000000",
        "--- 1 ---",
        "[Puzzle]",
        &"-".repeat(81),
        "# 1 2 3",
    ] {
        reads(format!("{title}\n{}{title}\n{}", block(VALID, 0..9), block(REPEAT, 0..9)), "VX", "");
    }
    reads(format!("Try {}.\nSolved in 0.0001234567 s", REPEAT.replace('.', "0")), "X", "");
    for bullet in ["-", "*", "7"] {
        reads(format!("{bullet} {FULL}\n{bullet} {REPEAT}\n"), "VX", "");
    }
    reads(format!("{VALID}\nHe wrote \"all is\nwell\"."), "V", "");
    reads(format!("north{}4,4,easy", ",".repeat(80)), "X", "");
    reads(format!("north,{},7.5", sheet(REPEAT).trim_end().replace('\n', ",")), "X", "");
    reads(each_line(&block(REPEAT, 0..9), |row, line| format!("Row {row}: {line}")), "X", "");
    reads(format!("# {REPEAT}\n//{REPEAT}\n{VALID}\r{REPEAT}\r"), "VX", "");
}

#[test]
fn rows_are_never_borrowed() {
    let (short, whole) = (block(VALID, 0..8), block(REPEAT, 0..9));
    for gap in ["\n", "-----------\n", "# next\n", "next\n"] {
        reads(format!("{short}{gap}{whole}"), "EX", "8 rows");
        reads(format!("{short}{gap}{whole}{}", block(VALID, 8..9)), "EE", "10 rows");
        reads(format!("{}{gap}{whole}", block(VALID, 0..6)), "EX", "6 rows");
        reads(format!("{short}{gap}").repeat(9), &"E".repeat(9), "8 rows");
    }
    reads(format!("{short}{whole}"), "E", "17 rows");
    reads(whole.repeat(2), "XX", "");
    reads(whole.trim().replace('\n', "/"), "X", "");
    reads(whole.trim().replace('\n', "/").replacen("9/.", "/9.", 1), "E", "89 plots");
    let bands = |ends: [usize; 4], gap: &str| {
        ends.windows(2).map(|ends| block(REPEAT, ends[0]..ends[1])).collect::<Vec<_>>().join(gap)
    };
    let (apart, ruled) = (bands([0, 3, 6, 9], "\n"), bands([0, 3, 6, 9], "---+---+---\n"));
    reads(format!("{apart}\n{apart}"), "XX", "");
    reads(format!("{apart}=====\n{apart}"), "XX", "");
    reads(format!("{apart}\n{}", block(VALID, 0..3)), "E", "12 rows");
    reads(format!("{}\n{ruled}", bands([0, 3, 5, 8], "---+---+---\n")), "EX", "8 rows");
    reads(bands([0, 4, 8, 9], "\n"), "E", "ambiguous");
}

#[test]
fn a_line_of_dashes_is_a_row_only_where_dashes_are_plots() {
    let plan = format!("{}{}", ".".repeat(9), &REPEAT[9..]);
    reads(rows(&plan, 0..9, "", "-"), "V", "");
    reads(format!("---------\n{}---------\n", block(REPEAT, 0..9)), "X", "");
}

#[test]
fn numbers_are_never_split_or_narrowed() {
    let spaced = rows(VALID, 1..9, " ", "0");
    reads(format!("0 2 10 0 0 0 0 9\n{spaced}"), "E", "row 1 has 8 plots");
    for bad in ["10", "258", "-1", "2.5", "2.0000000000000000001", "1e1", "O", "n/a"] {
        reads(format!("0 {bad} 0 0 0 0 0 0 9\n{spaced}"), "E", bad);
        reads(sheet(VALID).replacen('2', bad, 1), "E", bad);
    }
    for from_zero in [format!("0{}", ".".repeat(255)), "0123456789ABCDEF".repeat(16)] {
        assert!(run("--beds 4x4", from_zero).err.contains("0 may be a plant"));
    }
}

#[test]
fn sheets_with_headers_labels_and_margins() {
    let (plan, blank) = (sheet(REPEAT), ",,,,,,,,\n");
    let numbered = |first| each_line(&plan, |row, line| format!("{},{line}", row + first));
    reads(format!("0,1,2,3,4,5,6,7,8\n{plan}"), "X", "");
    reads(format!("1,2,3,4,5,6,7,8,9\n{plan}"), "X", "");
    reads(format!("Plan,,,,,,,,,\nrow,1,2,3,4,5,6,7,8,9\n{}", numbered(1)), "X", "");
    reads(format!(",A,B,C,D,E,F,G,H,I\n{}", numbered(0)), "X", "");
    reads(each_line(&plan, |row, line| format!("Row {row},{line}")), "X", "");
    reads(each_line(&plan, |row, line| format!(",{line},{}", ["", "shade"][row % 2])), "X", "");
    reads(format!("Year,2026,,,,,,,\n{blank}{plan}{blank}{blank}"), "X", "");
    reads(format!("{plan}{blank}").repeat(9) + &plan, &"X".repeat(10), "");
    reads(plan.replace('2', "2E+00").replacen('\n', "\n \n", 1), "X", "");
    reads(format!("{}\n{plan}", plan.replacen('\n', "\n\n", 1)), "EEX", "1 row, not 9 (line 1)");
    reads(format!("{}\n{plan}", rows(VALID, 0..8, ",", "")), "EX", "8 rows");
    reads(rows(REPEAT, 0..9, ";", "").replace('2', "2,0"), "X", "");

    reads(format!("0,1,2,3,4,5,6,7,8\n{}", rows(VALID, 0..8, ",", "")), "E", "8 rows");
    reads(format!("{}{blank}{plan}", rows(VALID, 0..8, ",", "")), "VX", "");
    reads(format!("{}9,1,2,3,4,5,6,7,8\n", sheet(FULL)), "E", "may be a header");
    reads(format!("{blank}{}{blank}", rows(VALID, 0..8, ",", "")), "E", "ambiguous");
    reads(format!(",,,,,,,,,\n,1,,,,,,,,\n{}", ",,,,,,,,,\n".repeat(7)), "E", "10 columns");
    let body = |count| each_line(&rows(REPEAT, 0..count, "|", " "), |_, row| format!("|{row}|"));
    let table = |count| format!("{}\n|---|\n{}", "| ".repeat(10), body(count));
    reads(table(9), "X", "");
    reads(table(8), "E", "8 rows");
    reads(plan.replacen("1,2,\n", "1,2\n", 1), "E", "-:2: error: row 2 has 8 plots");
}

#[test]
fn blanks_never_stand_in_for_lost_plots_in_a_sheet_of_zeros() {
    let (short, whole, blank) =
        (rows(VALID, 0..8, ",", "0"), rows(REPEAT, 0..9, ",", "0"), ",,,,,,,,\n");
    reads(format!("{short}{blank}"), "E", "8 rows");
    reads(format!("1,,,,,,,,\n{short}"), "E", "8 rows");
    reads(format!("{short}{blank}{whole}"), "EX", "8 rows");
    reads(each_line(&whole, |_, row| row[..16].into()), "E", "8 plots");
    reads(
        each_line(&whole, |_, row| format!(",{},{},{},", &row[..6], &row[6..12], &row[12..])),
        "X",
        "",
    );
    reads([0..3, 3..6, 6..9].map(|band| rows(REPEAT, band, ",", ".")).join(blank), "X", "");
}

#[test]
fn json_as_programs_and_people_write_it() {
    let lists =
        |plan, empty| each_line(&rows(plan, 0..9, ", ", empty), |_, row| format!("[{row}],"));
    let (valid, repeat) =
        (format!("[\n{}]", lists(VALID, "0")), format!("[{}]", lists(REPEAT, "0")));
    reads(format!("plots = [ # it's ours\n{}];", lists(REPEAT, "None")), "X", "");
    reads(format!("board = [{}]", lists(REPEAT, "'.'")), "X", "");
    reads(lists(REPEAT, "0"), "X", "");
    reads(
        format!("plots: list[list[int]] = [{}]", lists(REPEAT, "NaN").replace('\n', "")),
        "X",
        "",
    );
    let spaced = rows(REPEAT, 0..9, " ", "0");
    let beside = |puzzle| format!(r#"{{"puzzle": {puzzle}, "solution": "{FULL}"}}"#);
    reads(beside(json!(spaced.replace('\n', " "))), "XV", "");
    reads(beside(json!(spaced.lines().collect::<Vec<_>>())), "XV", "");
    reads(beside(json!(repeat)), "XV", "");
    reads(beside(json!(vec![0; 40])), "EV", "40 plots");
    reads(beside(json!(vec![vec![json!({"v": 0}); 9]; 9])), "EV", "holds \"{\"");
    reads(format!(r#"{{"puzzle": {FULL}, "counts": {}}}"#, json!(vec![[50; 4]; 5])), "V", "");
    reads(
        format!(r#"{{"a": {valid}, "a": {repeat}, "size": [9, 9], "id": "123456789"}}"#),
        "VX",
        "",
    );
    reads(json!({"rows": block(REPEAT, 0..9).lines().collect::<Vec<_>>()}).to_string(), "X", "");
    reads(json!([VALID, block(REPEAT, 0..9)]).to_string(), "VX", "");

    for entry in ["null", "[]", "[[1, 2], [3, 4]]", r#"{"plots": "none"}"#] {
        reads(format!("[{valid}, {entry}, {repeat}]"), "VEX", "no plan found in");
    }
    reads(valid.replacen("9],\n[", "],\n[9, ", 1), "E", "-:2: error: row 1 has 8 plots");
    reads(valid.replacen('5', "true", 1), "E", "-:3: error: row 2, column 2 holds \"true\"");
    reads(valid.replacen('5', "[5]", 1), "E", "row 2, column 2");
    reads(valid.replacen('5', "5 5", 1), "EE", "-:3: error: the JSON that starts on line 1");
    reads(json!(vec![0; 80]).to_string(), "E", "80 plots");
    reads(json!(vec![[0; 9]; 18]).to_string(), "E", "18 rows");
    reads(json!(vec![[0; 6]; 6]).to_string(), "E", "--beds 2x3 or 3x2");
    reads(
        format!("{{\"p\": \"{VALID}\"\n{{\"p\": \"12\n{{\"p\": \"{REPEAT}\"}}\n"),
        "VEEX",
        "broken",
    );
}

#[test]
fn what_is_not_text_or_is_past_a_limit_is_refused() {
    reads(b"PK\x03\x04\x14\0", "E", "save the sheet as CSV");
    reads(b"\xd0\xcf\x11\xe0\xa1\xb1", "E", "save the sheet as CSV");
    reads(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "E", "binary");
    reads(format!("{VALID}\n\0\n{VALID}\n"), "VE", "binary");
    reads("", "E", "no plan found");
    reads("1".repeat((8 << 20) + 1), "E", "8 MiB");
    reads(format!("{}\n{VALID}", "a".repeat(8 << 20)), "V", "");
    reads(format!("{}\n{VALID}", "a".repeat((8 << 20) + 1)), "E", "8 MiB");
    reads_with("--beds 2x2", "1...\n".repeat(1_000_001), "E", "a million rows");
    reads(format!("{VALID} \0\n"), "E", "binary");
    reads(format!("title\n\0{VALID}\n"), "E", "-: error: this is a binary");
    reads("{\"a\":".repeat(100), "E", "32 levels");
    reads("[".repeat(100_000), "E", "32 levels");
    reads(format!("[\"{}", "a".repeat(128 << 20)), "E", "128 MiB");
    let long_field = |bytes: usize| format!("a,b\n{VALID},\"\n{}\"\n", "a".repeat(bytes));
    reads(long_field((1 << 20) - 2), "V", "");
    reads(
        long_field(1 << 20),
        "E",
        "-:2: error: this quoted field does not end within the limit of 1 MiB",
    );
}
