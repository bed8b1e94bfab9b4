//! The files for a student who prefers a terminal.

use crate::Exercise;

const SOLVER: &str = "solver.py";

impl Exercise {
    /// The kit's name, for its folder or its zip.
    pub fn kit_name(&self) -> String {
        format!("ninefold-{}-{}", self.game().name, self.task().name())
    }

    /// The name and the text of each file of the kit.
    pub fn kit(&self) -> Vec<(&'static str, String)> {
        let puzzle = (self.python().module)(&self.sample());
        vec![(SOLVER, self.starter()), ("puzzle.py", puzzle), ("README.txt", self.readme())]
    }

    /// The command that runs exactly this exercise's tests on `file`.
    pub fn command(&self, file: &str) -> String {
        // A link's quotes and dollars are escaped, and every shell takes double quotes.
        let (game, link) = (self.game().name, self.bare_link());
        format!("ninefold {game} grade --python {file} --exercise \"{link}\"")
    }

    fn readme(&self) -> String {
        let mut paragraphs = vec![self.title()];
        paragraphs.extend(self.note().map(String::from));
        paragraphs.extend(self.statement());
        paragraphs.extend([
            format!(
                "Write your code in {SOLVER}, and hand in only that file. puzzle.py has the rules, \
                 so that you can run your code by itself. The tests use their own copy of it."
            ),
            "This command runs the same tests as the page. It needs Python 3.9 or later, and the \
             ninefold command: the manual's page about the command says how to install that."
                .into(),
            format!("    {}", self.command(SOLVER)),
            "On Windows, add --unconfined. Without the command, open your file in the exercise's \
             page and press Run tests.\n"
                .into(),
        ]);
        paragraphs.join("\n\n")
    }
}
