//! Does one thing to each board of the input, and prints the results in order.

use std::iter;

use ninefold_core::Refusal;
use serde_json::Value;

use super::common_args::CommonArgs;
use crate::execution::map_in_order;
use crate::games::InputBoard;
use crate::input::{InputArgs, InputText};
use crate::output::{BoardReport, CommandResult, Exit, Output, located};

pub struct Batch<'a> {
    pub common: &'a CommonArgs,
    pub output: &'a Output,
    /// Whether each result says which board it is for.
    pub is_labelled: bool,
}

impl Batch<'_> {
    /// A board that is refused gets an error for its result, and the batch goes on.
    pub fn for_each(
        &self,
        input: &InputArgs,
        threads: usize,
        work: impl Fn(&InputBoard) -> Result<BoardReport, Refusal> + Sync,
    ) -> CommandResult {
        self.for_each_pair(input, iter::repeat(()), threads, |board, ()| work(board))
    }

    /// The same, pairing each board, readable or not, with the next of the endless `partners`.
    pub fn for_each_pair<T: Send>(
        &self,
        input: &InputArgs,
        partners: impl Iterator<Item = T> + Send,
        threads: usize,
        work: impl Fn(&InputBoard, T) -> Result<BoardReport, Refusal> + Sync,
    ) -> CommandResult {
        let (game, options) = (self.common.descriptor.game, &self.common.options);
        let work = |(InputText { location, text, notice, .. }, partner)| {
            let imported = text.and_then(|text| game.import(&text, options));
            let notices = imported.as_ref().map(|it| it.notices.clone()).unwrap_or_default();
            let report = imported.and_then(|imported| work(&InputBoard::new(imported)?, partner));
            let mut report = report.unwrap_or_else(|refusal| BoardReport::error(&refusal));
            report.notices.splice(..0, notices);
            (notice, location, report)
        };
        let pairs = input.boards(game, options).zip(partners);
        map_in_order(threads, self.output, pairs, work, |(notice, location, report)| {
            notice.inspect(|notice| self.output.notice(notice));
            self.print(&location, report)
        })
    }

    pub fn print(&self, location: &str, report: BoardReport) -> CommandResult {
        let BoardReport { text, fields, notices, exit, .. } = report;
        for notice in &notices {
            self.output.notice(&located(location, notice));
        }
        self.output.raise(exit);
        if exit == Exit::Unreadable {
            self.output.error(&located(location, &text), exit);
        } else if !self.common.json {
            self.output.print(&located(if self.is_labelled { location } else { "" }, &text))?;
        }
        if self.common.json {
            self.output.print(&Value::Object(fields).to_string())?;
        }
        Ok(())
    }
}
