//! Text to plans.

use valid_plan_core::{kernel::Kernel, parse};

#[test]
fn every_byte_in_every_place() {
    for (at, byte) in (0..81).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let (mut text, mut plots) = ([b'5'; 81], [[5; 9]; 9]);
        text[at] = byte;
        let plot = if byte == b'.' { Some(0) } else { char::from(byte).to_digit(10) };
        let expected = plot.map(|plot| {
            plots[at / 9][at % 9] = plot as u8;
            plots
        });
        assert_eq!(parse(text), expected);
        assert!(Kernel::available().all(|kernel| kernel.parsed(&text) == expected));
    }
}

#[test]
fn only_81_characters() {
    for length in 0..200 {
        assert_eq!(parse(".".repeat(length)).is_some(), length == 81);
    }
}
