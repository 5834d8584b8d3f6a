//! The one way in which a call is timed on a host.
//!
//! A race is one of criterion's benchmarks. In each of its iterations, every contender takes a turn,
//! so whatever else the machine is doing slows them all. A contender's figure is its best turn.

use criterion::Criterion;
use std::time::{Duration, Instant};
use std::{fmt::Write, hint::black_box};

/// A name, and a pass over all the plans. That gives a sum of its answers.
pub type Contender<'a> = (&'a str, Box<dyn FnMut() -> usize + 'a>);

/// The contender that gives no answers.
pub const READ_FLOOR: &str = "read floor";

pub fn whole<'a>(name: &'a str, pass: impl FnMut() -> usize + 'a) -> Contender<'a> {
    (name, Box::new(pass))
}

/// `ask` gets each plan, and its number.
pub fn each<'a, Plan, Answer: Into<u64>>(
    name: &'a str,
    plans: &'a [Plan],
    mut ask: impl FnMut(&Plan, usize) -> Answer + 'a,
) -> Contender<'a> {
    whole(name, move || {
        black_box(plans).iter().zip(0..).map(|(plan, at)| ask(plan, at).into() as usize).sum()
    })
}

pub struct Races {
    pub criterion: Criterion,
    /// A line for each contender: its race, its name and its nanoseconds for each plan.
    pub figures: String,
}

impl Races {
    /// Each figure is set against that of the best of the `rivals`. Criterion's own report is about
    /// the first of the `others`.
    pub fn run<'a>(
        &mut self,
        name: &str,
        plans: usize,
        rivals: impl IntoIterator<Item = Contender<'a>>,
        others: impl IntoIterator<Item = Contender<'a>>,
    ) {
        let mut contenders = Vec::from_iter(rivals);
        let rivals = contenders.len();
        contenders.extend(others);
        let mut best = vec![Duration::MAX; contenders.len()];
        let mut round = || {
            let mut expected = None;
            let turns = Vec::from_iter(contenders.iter_mut().map(|(contender, pass)| {
                let sum = pass(); // This also brings its plans and its code into the caches.
                let is_right = *contender == READ_FLOOR || sum == *expected.get_or_insert(sum);
                assert!(is_right, "{name}: {contender} disagrees with the first rival");
                let start = Instant::now();
                black_box(pass());
                start.elapsed()
            }));
            best.iter_mut().zip(&turns).for_each(|(best, &turn)| *best = turn.min(*best));
            turns[rivals]
        };
        self.criterion
            .bench_function(name, |b| b.iter_custom(|rounds| (0..rounds).map(|_| round()).sum()));
        let rival = *best[..rivals].iter().min().unwrap();
        // A filter on the command line may have left this race out.
        for ((contender, _), time) in contenders.iter().zip(best).filter(|_| rival < Duration::MAX)
        {
            let nanoseconds = time.as_secs_f64() * 1e9 / plans as f64;
            let lead = rival.div_duration_f64(time);
            println!("    {contender:20} {nanoseconds:8.1} ns ({lead:.2})");
            writeln!(self.figures, "{name}\t{contender}\t{nanoseconds}").unwrap();
        }
    }
}
