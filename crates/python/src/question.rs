//! What is asked about each plan of a batch, and the loop that answers it.

use valid_plan_core::{Error, Layout};

/// Fills a plan that could not be read. No garden has this plant, so the plan is invalid.
pub const MALFORMED: u8 = u8::MAX;
/// Plans are read and answered so many at a time: enough for the batch kernels, and few enough to
/// stay in the first-level cache.
const AT_ONCE: usize = 128;
/// The largest side whose plants are bits of a `u16`.
const NARROW_SIDE: usize = 15;

#[derive(Clone, Copy)]
pub enum Ask {
    Verdicts { complete: bool },
    Flags,
    Masks,
    Plots,
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub layout: Layout<'a>,
    pub ask: Ask,
}

impl Question<'_> {
    pub fn area(&self) -> usize {
        self.layout.side().pow(2)
    }

    /// The bytes in the answer about one plan.
    pub fn answer_size(&self) -> usize {
        match self.ask {
            Ask::Verdicts { .. } => 1,
            Ask::Flags | Ask::Plots => self.area(),
            Ask::Masks if self.layout.side() <= NARROW_SIDE => self.area() * size_of::<u16>(),
            Ask::Masks => self.area() * size_of::<u64>(),
        }
    }

    /// Fills `answers` for packed plans. Returns the number of the first that is malformed.
    pub fn packed(&self, plans: &[u8], answers: &mut [u8]) -> Option<usize> {
        let answers = answers.chunks_mut(AT_ONCE * self.answer_size());
        let mut first = None;
        for (turn, (plans, answers)) in plans.chunks(AT_ONCE * self.area()).zip(answers).enumerate()
        {
            let all_valid = self.answer(plans, answers).expect("whole plans");
            if first.is_none() && !all_valid && self.has_unknown(plans) {
                first = plans.chunks(self.area()).position(|plots| self.has_unknown(plots));
                first = first.map(|index| turn * AT_ONCE + index);
            }
        }
        first
    }

    /// Like `packed`, for plans that `read` writes one by one, given their numbers. It says whether
    /// a plan is well formed, or None when there are no more.
    pub fn each(
        &self,
        answers: &mut [u8],
        mut read: impl FnMut(usize, &mut [u8]) -> Option<bool>,
    ) -> Option<usize> {
        let (area, size, mut first) = (self.area(), self.answer_size(), None);
        let mut plans = vec![0; area * AT_ONCE.min(answers.len() / size)];
        for (turn, answers) in answers.chunks_mut(AT_ONCE * size).enumerate() {
            let (start, room) = (turn * AT_ONCE, answers.len() / size);
            let mut count = 0;
            for plots in plans.chunks_exact_mut(area).take(room) {
                match read(start + count, plots) {
                    Some(true) => {}
                    Some(false) => plots.fill(MALFORMED),
                    None => break,
                }
                count += 1;
            }
            let malformed = self.packed(&plans[..count * area], &mut answers[..count * size]);
            first = first.or(malformed.map(|index| start + index));
            if count < room {
                break;
            }
        }
        first
    }

    fn has_unknown(&self, plots: &[u8]) -> bool {
        usize::from(plots.iter().fold(0, |top, &plot| plot.max(top))) > self.layout.side()
    }

    /// Returns true if it has found all the plans valid.
    fn answer(&self, packed: &[u8], answers: &mut [u8]) -> Result<bool, Error> {
        let (layout, size) = (self.layout, self.answer_size());
        let plans = packed.chunks(self.area());
        match self.ask {
            Ask::Verdicts { complete } => {
                let valid = layout.valid_batch(packed, |at, valid| answers[at] = valid.into())?;
                if complete {
                    plans.zip(&mut *answers).for_each(|(p, valid)| *valid &= u8::from(is_full(p)));
                }
                Ok(valid == answers.len())
            }
            Ask::Flags => plans.zip(answers.chunks_mut(size)).try_fold(true, |all, (p, flags)| {
                Ok(all & (layout.conflicts(p, Some(flags))? == 0))
            }),
            Ask::Masks => {
                let mut masks = vec![0; self.area()];
                for (plots, answer) in plans.zip(answers.chunks_mut(size)) {
                    layout.all_candidates(plots, &mut masks)?;
                    if layout.side() <= NARROW_SIDE {
                        store(&masks, answer, |mask| (mask as u16).to_ne_bytes());
                    } else {
                        store(&masks, answer, u64::to_ne_bytes);
                    }
                }
                Ok(false)
            }
            Ask::Plots => {
                answers.copy_from_slice(packed);
                let malformed = answers.chunks_mut(size).filter(|plots| self.has_unknown(plots));
                malformed.for_each(|plots| plots.fill(MALFORMED));
                Ok(false)
            }
        }
    }
}

/// With no early exit, so that it is vectorised.
pub fn is_full(plots: &[u8]) -> bool {
    plots.iter().fold(true, |full, &plot| full & (plot != 0))
}

fn store<const N: usize>(masks: &[u64], answer: &mut [u8], bytes: impl Fn(u64) -> [u8; N]) {
    answer.as_chunks_mut().0.iter_mut().zip(masks).for_each(|(out, &mask)| *out = bytes(mask));
}
