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
    let objects = run.objects();
    let expected = [
        json!({"file": "-", "line": 1, "valid": true, "repeats": []}),
        json!({"file": "-", "line": 2, "error": "character 1: this plan has 80 plots, not 81"}),
        json!({"file": "-", "line": 4, "valid": false, "repeats": [repeat]}),
        json!({"file": "missing", "line": null, "error": objects[3]["error"]}),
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
    for flags in ["--beds 3", "--beds 0x3", "--beds 8x8", "--beds 3x3 --bed-map six.txt"] {
        assert_eq!(run(flags, VALID).status, 2, "{flags}");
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
    for (map, message) in [
        ("AAAA\nCABB\nCCDB\nCDDD", "bed \"A\" has 5 plots, not 4"),
        ("AAAB\nCABB\nCCDB\nCDDE", "5 beds, not 4"),
        ("AAAB\nCAB\nBCCDB\nCDDD", ":2: error: this row has 3 plots"),
        ("", "a bed map is square"),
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
