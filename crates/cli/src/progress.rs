//! A progress bar on a terminal's standard error, once a file has taken a while.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use std::io::Read;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(500);

pub struct Progress {
    bar: ProgressBar,
    quiet: bool,
}

impl Progress {
    pub fn new(size: Option<u64>, quiet: bool) -> Self {
        let template = match size {
            Some(_) => "{wide_bar} {bytes} of {total_bytes}, {eta} left",
            None => "{bytes} read",
        };
        let bar = ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("a fixed template"))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, quiet }
    }

    pub fn count(&self, source: impl Read + 'static) -> impl Read + 'static {
        self.bar.wrap_read(source)
    }

    /// Runs `report`, with the bar off the screen if it `prints` there.
    pub fn around<T>(&self, prints: bool, report: impl FnOnce() -> T) -> T {
        if !self.quiet && self.bar.is_hidden() && self.bar.elapsed() > PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        if prints { self.bar.suspend(report) } else { report() }
    }
}
