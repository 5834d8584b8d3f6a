//! The reader never panics, gives only whole plans, and does not care how its input is cut up.
//! Each input also seeds the properties of `tests/common`, and is itself put in a string and a field.
#![no_main]

#[path = "../tests/common/mod.rs"]
mod common;

use common::{extras, forms, outcome};
use std::hash::{DefaultHasher, Hasher};
use std::io::{Cursor, Read};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for side in [9, [1, 2, 3, 4, 6, 12, 16, 63][data.len() % 8]] {
        let whole = outcome(Cursor::new(data.to_vec()), side);
        assert!(whole.lines.len() + whole.faults.len() > 0 && whole.lines.is_sorted());
        assert_eq!(whole.plots.len(), whole.lines.len() * side * side);
        assert!(whole.plots.iter().all(|&plot| usize::from(plot) <= side));
        assert!(whole.faults.iter().all(|(_, message)| !message.contains(char::is_control)));

        // The first 80 characters stay together, even in UTF-16, since they tell a binary file.
        let (head, tail) = data.split_at((data.len() / 2).max(2 + 2 * 80).min(data.len()));
        let cut = outcome(Cursor::new(head.to_vec()).chain(Cursor::new(tail.to_vec())), side);
        assert_eq!((whole.plots, whole.lines), (cut.plots, cut.lines));
        assert!(
            whole.faults.iter().map(|fault| fault.0).eq(cut.faults.iter().map(|fault| fault.0))
        );
    }
    let mut seed = DefaultHasher::new();
    seed.write(data);
    let rng = &mut fastrand::Rng::with_seed(seed.finish());
    forms::intact(rng);
    forms::never_valid(rng);
    extras::among_extras(rng);
    extras::same_wherever_it_lies(&extras::any_text(rng));
    // No text has control characters. `Notes` displaces first bytes that would tell another kind of file.
    let is_text = |c: char| c != '\u{feff}' && (!c.is_control() || "\t\r\n".contains(c));
    if let Ok(text) = str::from_utf8(data)
        && text.chars().all(is_text)
    {
        extras::same_wherever_it_lies(&format!("Notes\n{text}"));
    }
});
