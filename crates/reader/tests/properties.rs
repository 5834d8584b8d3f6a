//! What holds for every form of a plan. The reader runs in this process, so its plots are seen.

mod common;

use common::{extras, forms, outcome, pick};
use fastrand::Rng;
use std::io::{Cursor, ErrorKind, Read};

#[test]
fn intact_plans_come_back_exactly() {
    (0..10_000).for_each(|seed| forms::intact(&mut Rng::with_seed(seed)));
}

#[test]
fn a_plan_with_a_repeat_never_passes() {
    (0..50_000).for_each(|seed| forms::never_valid(&mut Rng::with_seed(seed)));
}

#[test]
fn ordinary_extras_change_nothing() {
    (0..20_000).for_each(|seed| extras::among_extras(&mut Rng::with_seed(seed)));
}

#[test]
fn text_is_text_wherever_it_lies() {
    for seed in 0..10_000 {
        extras::same_wherever_it_lies(&extras::any_text(&mut Rng::with_seed(seed)));
    }
}

/// A byte at a time, so that no line is ever whole in the buffer before it is asked for.
struct Trickle<Bytes>(Cursor<Bytes>);

impl<Bytes: AsRef<[u8]>> Read for Trickle<Bytes> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Fails once, and then has nothing more.
struct Fails(Option<ErrorKind>);

impl Read for Fails {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[test]
fn how_the_bytes_arrive_changes_nothing() {
    let text = format!("{}\n", ".".repeat(81));
    let whole = || Cursor::new(text.clone());
    let expected = outcome(whole(), 9);
    let utf16: Vec<u8> =
        [0xff, 0xfe].into_iter().chain(text.bytes().flat_map(|byte| [byte, 0])).collect();
    assert_eq!(outcome(Trickle(Cursor::new(utf16)), 9), expected);
    assert_eq!(outcome(Fails(Some(ErrorKind::Interrupted)).chain(whole()), 9), expected);
    assert_ne!(outcome(whole().chain(Fails(Some(ErrorKind::BrokenPipe))), 9), expected);
}

fn plots(rng: &mut Rng, count: usize) -> String {
    let empty = pick(rng, &['0', '.']);
    (0..count).map(|_| if rng.bool() { empty } else { rng.char('1'..='9') }).collect()
}

#[test]
fn the_short_cut_for_lines_agrees_with_the_long_way() {
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let between = pick(rng, &[",", ";", "\t", " ", "  "]);
        let is_plan: Vec<bool> = (0..rng.usize(1..5)).map(|_| rng.bool()).collect();
        let header = (0..is_plan.len()).map(|at| format!("column{at}")).collect::<Vec<_>>();
        let mut text = header.join(between) + "\n";
        for _ in 0..6 {
            let word = |&is_plan: &bool| match (is_plan, rng.u8(..12)) {
                (true, 1..) | (false, 0) => plots(rng, 81),
                _ => pick(rng, &["7", "2.5", "00ab12cd34ef", "easy", "123456789", ""]).into(),
            };
            text += &(is_plan.iter().map(word).collect::<Vec<_>>().join(between) + "\n");
        }
        let whole = || Cursor::new(text.clone());
        assert_eq!(outcome(whole(), 9), outcome(Trickle(whole()), 9), "{text}");
    }
}

#[test]
fn the_short_cut_for_rows_agrees_with_the_long_way() {
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let (between, has_blanks) = (pick(rng, &["", ",", ";", "\t"]), rng.bool());
        let row = |_| {
            let is_blank = |plot| has_blanks && !between.is_empty() && matches!(plot, '0' | '.');
            let cell = |plot| if is_blank(plot) { String::new() } else { String::from(plot) };
            ("9".to_string() + &plots(rng, 8)).chars().map(cell).collect::<Vec<_>>().join(between)
        };
        let rows: Vec<String> = (0..9).map(row).collect();
        let read = |end: &str| outcome(Cursor::new(rows.join(end) + end), 9);
        assert_eq!(read("\n"), read(" # a comment rules the short cut out\n"), "{rows:#?}");
    }
}
