//! The reader never panics, gives only whole plans, and does not care how its input is cut up.
#![no_main]

#[allow(dead_code, unused_imports, reason = "the rest of the command is not here")]
#[path = "../src/read/mod.rs"]
mod read;

use std::io::{Cursor, Read};

fn events(source: impl Read + 'static, side: usize) -> (Vec<u8>, Vec<u64>, Vec<Option<u64>>) {
    let (mut reader, mut batch) = (read::Reader::new(source, side), read::Batch::default());
    let (mut plots, mut lines, mut faults, mut more) = (vec![], vec![], vec![], true);
    while more {
        more = reader.read(&mut batch);
        plots.append(&mut batch.plots);
        lines.append(&mut batch.lines);
        for (_, fault) in &batch.faults {
            assert!(!fault.message.contains(char::is_control));
            faults.push(fault.line);
        }
    }
    assert!(lines.len() + faults.len() > 0 && lines.is_sorted());
    assert_eq!(plots.len(), lines.len() * side * side);
    assert!(plots.iter().all(|&plot| usize::from(plot) <= side));
    (plots, lines, faults)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for side in [9, [1, 2, 3, 4, 6, 12, 16, 63][data.len() % 8]] {
        // The first 80 bytes stay together, since they tell a binary file.
        let (head, tail) = data.split_at((data.len() / 2).max(80).min(data.len()));
        let cut = Cursor::new(head.to_vec()).chain(Cursor::new(tail.to_vec()));
        assert_eq!(events(Cursor::new(data.to_vec()), side), events(cut, side));
    }
});
