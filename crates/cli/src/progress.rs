use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that draws on standard error, only if that is a terminal, and is gone once it is dropped.
pub fn bar(length: u64, template: &str) -> ProgressBar {
    let bar = ProgressBar::new(length).with_finish(ProgressFinish::AndClear);
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar
}
