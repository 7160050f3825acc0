//! Finding processes and threads in Linux's `/proc`. One that has ended is left out.

use std::fs;
use std::path::{Path, PathBuf};

/// The ids of the processes that a thread has started or adopted.
pub fn children(thread: &Path) -> Vec<u32> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// The folder of each thread of a process.
pub fn threads(process: u32) -> Vec<PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

/// A process and all its descendants.
pub fn processes(root: u32) -> Vec<u32> {
    let children = threads(root).into_iter().flat_map(|thread| children(&thread));
    [root].into_iter().chain(children.flat_map(processes)).collect()
}
