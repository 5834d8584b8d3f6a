//! The reader has one way through: no module uses one that comes after it.

use std::{fs, path::Path};

/// Each Rust file at or below a path, as its name and its code without the comments.
fn files(path: &Path) -> Vec<(String, String)> {
    if let Ok(folder) = fs::read_dir(path) {
        return folder.flat_map(|entry| files(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let code = text.lines().map(|line| line.split("//").next().unwrap()).collect();
    vec![(path.file_stem().unwrap().to_string_lossy().into(), code)]
}

/// The words that follow `crate::` or `super::` anywhere in a statement, as `page` does in
/// `use crate::{input::Input, page::Page};`. Those that follow another name are left out.
fn modules_in(code: &str, root: &str) -> Vec<String> {
    let mut modules = Vec::new();
    for path in code.split(root).skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let paths = path.strip_prefix('{').map_or(vec![path], |list| list.split(',').collect());
        let first_word =
            |path: &str| path.trim().split(|c: char| !c.is_alphabetic()).next().map(String::from);
        modules.extend(paths.into_iter().filter_map(first_word));
    }
    modules
}

fn stages() -> Vec<&'static str> {
    let lines = include_str!("../src/lib.rs").lines();
    lines.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect()
}

#[test]
fn a_stage_uses_only_earlier_ones() {
    let (stages, mut uses) = (stages(), 0);
    for (at, stage) in stages.iter().enumerate() {
        for (file, code) in files(&Path::new("src").join(stage)) {
            for used in modules_in(&code, "crate::") {
                assert!(!stages[at + 1..].contains(&&*used), "{stage} ({file}) uses {used}");
                uses += usize::from(stages.contains(&&*used));
            }
        }
    }
    assert!(uses > stages.len(), "this test no longer finds the imports");
}

#[test]
fn no_two_files_of_a_stage_use_each_other() {
    for stage in stages() {
        let files = files(&Path::new("src").join(stage));
        let uses = |code: &str, other: &String| modules_in(code, "super::").contains(other);
        for (one, code) in &files {
            for (other, other_code) in &files {
                assert!(!(uses(code, other) && uses(other_code, one)), "{stage}: {one}, {other}");
            }
        }
    }
}
