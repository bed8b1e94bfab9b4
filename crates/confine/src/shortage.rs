//! Whether a program that failed ran into our limit on files, or into a shortage of the machine's.

use crate::messages::{End, Limits, MAX_FILE_MEGABYTES};

/// The true end of a program whose exit has this `description`, if its `errors` show another.
pub fn explain(description: &str, errors: &str, limits: &Limits) -> Option<End> {
    let said = format!("{description} {errors}").to_lowercase();
    let says = |signs: &[&str]| signs.iter().any(|sign| said.contains(sign));
    let failure = |cause: &str| Some(End::SystemFailure(cause.into()));
    let (file_size, memory) = own_limits();
    if says(&["no space left on device", "quota exceeded"]) {
        failure("the disk is full")
    } else if says(&["sigxfsz", "file too large", "file size limit exceeded"]) {
        match file_size < MAX_FILE_MEGABYTES << 20 {
            true => failure("the grader's own `ulimit` allows only small files"),
            false => Some(End::FileTooLarge),
        }
    } else if memory >> 20 < limits.memory_megabytes && says(&["memory", "alloc", "heap"]) {
        failure("the grader's own `ulimit` allows less memory than the program may use")
    } else {
        None
    }
}

/// How large a file, and how much memory, this process and its children may have.
#[cfg(unix)]
fn own_limits() -> (u64, u64) {
    use nix::sys::resource::Resource::{RLIMIT_AS, RLIMIT_DATA, RLIMIT_FSIZE};

    let limit = |resource| nix::sys::resource::getrlimit(resource).map_or(u64::MAX, |it| it.0);
    (limit(RLIMIT_FSIZE), limit(RLIMIT_AS).min(limit(RLIMIT_DATA)))
}

#[cfg(not(unix))]
fn own_limits() -> (u64, u64) {
    (u64::MAX, u64::MAX)
}
