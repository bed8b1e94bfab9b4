use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};

/// Runs named tests as `cargo test` does, but reports them as ignored where the data is absent.
pub fn run(tests: &[(&str, fn())]) -> ExitCode {
    let trials = tests.iter().map(|&(name, test)| {
        Trial::ignorable_test(name, move || match crate::why_absent() {
            Some(reason) => Ok(Completion::ignored_with(reason)),
            None => {
                test();
                Ok(Completion::Completed)
            }
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// Defines a `main` that [`run`]s these functions as tests. One that is left out is dead code,
/// which the compiler points out.
#[macro_export]
macro_rules! main {
    ($($test:path),+ $(,)?) => {
        fn main() -> std::process::ExitCode {
            $crate::run(&[$((stringify!($test), $test)),+])
        }
    };
}
