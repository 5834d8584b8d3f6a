#![allow(dead_code, reason = "each test file uses its own part")]

pub mod texts;

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};

pub const VALID: &str = include_str!("../../../../examples/plans/valid.txt").trim_ascii();
pub const REPEAT: &str = include_str!("../../../../examples/plans/repeat.txt").trim_ascii();

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn command(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_valid-plan"));
    command.args(flags.split_whitespace()).current_dir("tests/samples");
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    piped(command)
}

pub fn piped(mut command: Command) -> Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(flags: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(flags), input.as_ref())
}

pub fn feed(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input)); // The command may refuse before the end.
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// From JSON Lines: V for a valid plan, X for a repeat and E for an error.
    pub fn verdicts(&self) -> String {
        let letter =
            |object: &Value| object["valid"].as_bool().map_or('E', |v| if v { 'V' } else { 'X' });
        self.objects().iter().map(letter).collect()
    }
}
