//! Flags, output and exit statuses.

mod common;

use common::{REPEAT, VALID, command, feed, run};
use serde_json::json;
use std::io::{BufRead, BufReader, Write};

#[test]
fn the_transcript_in_the_readme_is_real() {
    let files = "examples/plans/valid.txt examples/plans/repeat.txt";
    let run = feed(command(files).current_dir("../.."), b"");
    let transcript = format!("$ valid-plan {files}\n{}```", run.out);
    assert!(include_str!("../../../README.md").contains(&transcript), "{transcript}");
    assert_eq!((run.status, &*run.err), (1, ""));
}

#[test]
fn json_lines_are_in_input_order_and_count_from_zero() {
    let run = run("--format jsonl - missing", format!("{VALID}\n{}\n\n{REPEAT}\n", &VALID[1..]));
    let repeat = json!({"plant": 2, "group": "bed", "index": 0, "plots": [[0, 1], [2, 0]]});
    let (objects, absent) =
        (run.objects(), std::fs::File::open("missing").unwrap_err().to_string());
    let expected = [
        json!({"file": "-", "line": 1, "valid": true, "repeats": []}),
        json!({"file": "-", "line": 2, "error": "character 1: this plan has 80 plots, not 81"}),
        json!({"file": "-", "line": 4, "valid": false, "repeats": [repeat]}),
        json!({"file": "missing", "line": null, "error": absent}),
    ];
    assert_eq!(objects, expected);
    assert_eq!((run.status, run.err.lines().count()), (2, 2));
}

#[test]
fn long_files_keep_their_line_numbers() {
    let line = |line: usize| {
        format!(
            "{}{}",
            if line.is_multiple_of(997) { REPEAT } else { VALID },
            ["\n", "\r\n", " #\n"][line / 4000]
        )
    };
    let lines: String = (1..12_000).map(line).collect();
    let array = format!(
        "[{}]",
        lines.lines().map(|line| json!(line).to_string()).collect::<Vec<_>>().join(",\n")
    );
    for input in [lines, array] {
        let objects = run("--format jsonl", input).objects();
        assert_eq!(objects.len(), 11_999);
        for (line, object) in (1..).zip(objects) {
            assert!(object["line"] == line && object["valid"] == (line % 997 != 0));
        }
    }
}

#[test]
fn quiet_prints_only_errors() {
    for (input, status) in [(VALID, 0), (REPEAT, 1), ("nothing", 2)] {
        let run = run("--quiet", input);
        assert_eq!((run.status, &*run.out, run.err.is_empty()), (status, "", status < 2));
    }
}

#[test]
fn other_gardens() {
    let sentence = "Plant 7 repeats in the diagonal from the top left, at row 1 column 1 and row 5";
    assert!(run("--diagonals diagonal.txt", "").out.contains(sentence));
    assert!(run("--beds 3x4 twelve.txt", "").out.contains("\n 1 |  1 [ 2][ 3][ 4]|"));
    for (flags, cause) in [
        ("--beds 3", "such as 2x3"),
        ("--beds 0x3", "1 to 63, not 0"),
        ("--beds 8x8", "1 to 63, not 64"),
        ("--beds 3x3 --bed-map six.txt", "cannot be used with"),
        ("--plants abc", "has 9 plants, not 3"),
        ("--plants abcdefghA", "\"A\" is listed twice"),
        ("--plants a,b,,d,e,f,g,h,i", "plant 3 has no name"),
    ] {
        let run = run(flags, VALID);
        assert!(run.status == 2 && run.err.contains(cause), "{flags}: {}", run.err);
    }

    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("map.txt");
    let with_map = |map: &str| {
        std::fs::write(&path, map).unwrap();
        feed(command("--bed-map").arg(&path), b"..3.\n.3..\n....\n....\n")
    };
    for map in [
        "AAAB\nCABB\nCCDB\nCDDD",
        "# ours\n1,1,1,2\n3,1,2,2\n3,3,4,2\n3,4,4,4",
        "0001201122312333",
        "00|01\n20|11\n22|31\n23|33",
    ] {
        assert!(with_map(map).out.contains("Plant 3 repeats in bed 1, at row 1 column 3"), "{map}");
    }
    // A jigsaw file may hold its map too.
    for map in [
        "AAAB\nCABB\nCCDB\nCDDD\n",
        "1112\n3122\n3342\n3444\n",
        "0 0 0 1\n2 0 1 1\n2 2 3 1\n2 3 3 3\n",
    ] {
        std::fs::write(&path, map).unwrap();
        let both = format!("..3.\n....\n....\n.4..\n\n{map}");
        let run = feed(command("--format jsonl --bed-map").arg(&path), both.as_bytes());
        assert_eq!((run.status, &*run.verdicts()), (0, "V"), "{map}: {}", run.err);
    }
    for (map, message) in [
        ("AAAA\nCABB\nCCDB\nCDDD", "bed \"A\" has 5 plots, not 4"),
        ("AAAB\nCABB\nCCDB\nCDDE", "5 beds, not 4"),
        ("AAAB\nCAB\nBCCDB\nCDDD", ":1: error: this is no map of 4 by 4 plots"),
        ("", "a map is a square"),
        (&"north,bed,4,of,9\n".repeat(81), "a map is a square"),
        ("AAAB\nCABB\nCCDB\nCDD.", "has no bed"),
        (
            "AAAB\nCABB\nCCDB\nCDDD\n\n..3.\n....\n....\n.4..",
            ":6: error: this is more than the map",
        ),
    ] {
        let run = with_map(map);
        assert!(run.status == 2 && run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let coloured = |variables: &[&str]| {
        let variables = variables.iter().map(|name| (name, "1"));
        feed(command("").envs(variables), REPEAT.as_bytes()).out.contains('\x1b')
    };
    assert!(coloured(&["CLICOLOR_FORCE"]));
    assert!(!coloured(&[]) && !coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn names_and_input_are_escaped() {
    let run =
        feed(command("-").arg("a\x1b[2J\n\u{202e}b"), VALID.replacen('.', "\x1b", 1).as_bytes());
    assert!(run.err.contains(r#"holds "\u{1b}""#) && run.err.contains(r"a\u{1b}[2J\n\u{202e}b: "));
    assert!(!run.err.contains('\x1b'));
    for name in ["बगीचे.txt", "สวนผัก.txt"] {
        assert!(feed(command("").arg(name), b"").err.starts_with(name));
    }
    for flag in ["--beds=\x1b[2J", "--format=\x1b[2J", "--\x1b[2J", "--plants=\x1b\x1b"] {
        let run = feed(command(flag).env("CLICOLOR_FORCE", "0"), b"");
        assert!(run.err.contains(r"\u{1b}") && !run.err.contains("\x1b[2J"), "{}", run.err);
    }
}

#[test]
fn plants_have_the_names_that_the_file_gives_them() {
    let names = "tomato, Basil,Bean,Carrot,Squash,Kale,Onion,Pea,Sweet corn";
    let named = feed(command("names.csv --plants").arg(names), b"");
    assert!(
        named.out.contains("Plant Basil repeats in bed 1") && named.out.contains("[     Basil]")
    );
    let zero_based = run("--format jsonl --plants 012345678", format!("00{}", ".".repeat(79)));
    assert_eq!(zero_based.objects()[0]["repeats"][0]["plant"], 1);
    assert!(run("--plants abcdefghi", VALID).err.contains("not among --plants"));
}

#[test]
fn a_clash_in_a_sheet_is_named_by_its_cells() {
    assert!(run("sheet-title.csv", "").out.contains("row 3 column 1 (cells B3 and A5)."));
    assert!(run("sheet-labels-empty-row.csv", "").out.contains("(cells C2 and B4)."));
    // A line break inside a note starts no row.
    let sheet = std::fs::read_to_string("tests/samples/sheet-two-line-note.csv").unwrap();
    assert!(run("", format!("{sheet}\n{sheet}")).out.contains("(cells B11 and A13)."));
    assert!(!run("framed.ss", "").out.contains("cells"));
}

#[test]
fn complete_plans_summaries_and_fields() {
    let objects = run("--format jsonl --complete pairs-with-header.csv", "").objects();
    let first = json!({"file": "pairs-with-header.csv", "line": 2, "field": "quizzes", "valid": false, "repeats": [], "empty": 48});
    assert_eq!(objects[0], first);
    assert!(objects[1]["field"] == "solutions" && objects[1].get("empty").is_none());
    assert!(run("--complete", VALID).out.contains("it has 48 empty plots"));
    assert_eq!(run("--format jsonl object.json", "").objects()[0]["field"], "plots");

    let table = format!("a,b\n{VALID},\n{VALID},{REPEAT}\n{VALID},\n{VALID},what\n");
    let summary = run("--summary", &table);
    assert_eq!(summary.out, "5 plans: 4 valid, 1 invalid; 2 missing; 1 error\n");
    assert!(
        summary.status == 2 && summary.err.starts_with("-:5: error: no plan found in \"what\"")
    );
    let counts = json!({"plans": 5, "valid": 4, "invalid": 1, "errors": 1, "missing": 2});
    assert_eq!(run("--summary --format jsonl", &table).objects(), [counts]);
}

#[test]
fn a_block_on_a_pipe_gets_its_verdict_once_its_end_is_certain() {
    for sample in ["headers.sdk", "box-drawing.txt", "sheet-semicolons.csv"] {
        let mut child = command("--format jsonl").spawn().unwrap();
        let (mut stdin, mut line) = (child.stdin.take().unwrap(), String::new());
        let block = std::fs::read_to_string(format!("tests/samples/{sample}")).unwrap();
        writeln!(stdin, "{block}").unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(stdout.read_line(&mut line).map(|_| line)));
        let line = receiver.recv_timeout(std::time::Duration::from_secs(60)).expect(sample);
        assert!(line.unwrap().contains(r#""valid":false"#));
        drop(stdin);
        child.wait().unwrap();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_within_32_megabytes_and_twice_the_file() {
    let rows = std::fs::read_to_string("tests/samples/diagonal.txt").unwrap();
    let (list, unrelated) =
        (json!(vec![[0; 9]; 9]).to_string(), "1,20,3,4,".repeat(9) + "5,6,7,8\n");
    for (text, status, is_in_lines) in [
        (format!("ab12 {VALID} 7.5 #\n").repeat(400_000), 0, true),
        (format!("{{\"p\": {list}}}\n").repeat(200_000), 0, true),
        (format!("[{}{list}]", format!("{list},").repeat(200_000)), 0, true),
        (rows.repeat(100_000), 0, false),
        (unrelated.repeat(300_000), 2, false),
        ("1,\n".repeat(2_000_000), 2, true),
        ("\n".repeat(4_000_000), 2, true),
        ("ab,".repeat(2_000_000), 2, false),
        (format!("[\"{}\"]", "1 ".repeat(200_000)), 2, false),
    ] {
        let kilobytes = (32_000_000 + if is_in_lines { 0 } else { 2 * text.len() }) / 1024;
        let script = format!("ulimit -d {kilobytes} && exec \"$0\" --quiet 2>/dev/null");
        let limited = &mut common::piped(std::process::Command::new("sh"));
        limited.args(["-c", &script]).arg(env!("CARGO_BIN_EXE_valid-plan"));
        assert_eq!(feed(limited, text.as_bytes()).status, status, "{}", &text[..60]);
    }
}

#[test]
fn a_pipe_gets_its_verdict_at_once_and_may_close() {
    let mut child = command("--format jsonl").spawn().unwrap();
    let (mut stdin, mut line) = (child.stdin.take().unwrap(), String::new());
    writeln!(stdin, "{VALID}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert!(line.contains(r#""valid":true"#));
    // Another test's child may hold the pipe open for a moment, so write until the command ends.
    while writeln!(stdin, "{VALID}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(141), vec![]));
}

#[test]
fn reading_stops_when_standard_error_is_closed() {
    let mut child = command("--quiet").spawn().unwrap();
    drop(child.stderr.take());
    let mut stdin = child.stdin.take().unwrap();
    // Another test's child may hold the pipe open for a moment, so write until the command ends.
    let lines = (0..10_000_000).take_while(|_| writeln!(stdin, "{}", &VALID[1..]).is_ok()).count();
    drop(stdin);
    assert!(lines < 10_000_000);
    assert_eq!(child.wait().unwrap().code(), Some(141));
}
