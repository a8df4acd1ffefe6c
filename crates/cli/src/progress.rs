use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use xmlassay_driver::Progress;
use xmlassay_text::Plain;

/// Draws each run as a bar on standard error that clears itself, and never off a terminal.
pub fn bar() -> impl Fn(Progress<'_>) + Send + Sync {
    let current = Mutex::new(None);
    move |Progress { processor, done, total }| {
        let mut current = current.lock().expect("nothing panics while it holds the lock");
        let bar: &mut ProgressBar = current.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {wide_msg}");
            ProgressBar::new(total as u64)
                .with_style(style.expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(Plain(processor).to_string());
        bar.set_position(done as u64);
        if done == total {
            *current = None;
        }
    }
}
