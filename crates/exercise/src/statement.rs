//! The task in plain words.

use ninefold_solve::sliding::lab::grouped;

use crate::Exercise;

const PRINTING: &str = "Only what your function returns is judged, so print whatever helps you. \
    Code under `if __name__ == \"__main__\":` isn't run.";

impl Exercise {
    /// The task as paragraphs, with code between backticks.
    pub fn statement(&self) -> Vec<String> {
        let (python, seconds) = (self.python(), self.seconds());
        let fixed = python.task(self.task()).statement.iter().map(|&it| it.into());
        let mut paragraphs = Vec::from_iter(fixed);
        paragraphs.splice(2..2, (python.explain_options)(&self.sample()));
        paragraphs.extend(self.within().map(|spare| match spare {
            0 => "Find a shortest solution. A longer one earns half.".into(),
            1 => "A solution that is more than 1 move over the minimum earns half.".into(),
            _ => format!("A solution that is more than {spare} moves over the minimum earns half."),
        }));
        paragraphs.extend(self.expansions().map(|bound| {
            format!(
                "Search with `moves`, and call it at most {} times for a board that has a solution. \
                 A solution that takes more calls, or is found without `moves`, earns half.",
                grouped(bound)
            )
        }));
        let unit = if seconds == 1 { "second" } else { "seconds" };
        paragraphs.push(format!("Each test may take {seconds} {unit}. {PRINTING}"));
        paragraphs
    }
}
