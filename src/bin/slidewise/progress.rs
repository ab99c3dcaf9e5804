//! Progress on standard error, for a person who is watching. Nothing is drawn unless it is a terminal.

use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use slidewise::{Metric, Solution};

/// How often progress is shown. A job that is done sooner shows none.
pub const INTERVAL: Duration = Duration::from_millis(200);

/// A line that is written over, and cleared when it is dropped.
pub fn line() -> ProgressBar {
    styled(ProgressBar::no_length(), "{wide_msg}")
}

/// A bar over the bytes of an input, or no bar if their number is not known.
pub fn bar(bytes: Option<u64>) -> ProgressBar {
    bytes.map_or_else(line, |bytes| {
        styled(ProgressBar::new(bytes), "[{bar:16}] {percent:>2}% {wide_msg}")
    })
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear)
}

pub fn of_search(best: &Solution, metric: Metric, elapsed: Duration) -> String {
    format!(
        "{:.1} s: best {} {metric}, lower bound {}, {} nodes",
        elapsed.as_secs_f64(),
        best.cost,
        best.lower_bound,
        HumanCount(best.nodes)
    )
}
