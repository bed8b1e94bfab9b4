use ninefold_core::{Params, Position};

use crate::games::GameDescriptor;
use crate::output::BoardReport;

/// The game, and the flags that its subcommands share.
pub struct CommonArgs {
    pub descriptor: &'static GameDescriptor,
    /// The game's options that were given as flags.
    pub options: Params,
    /// What `--as` names.
    pub format: Option<String>,
    pub json: bool,
}

impl CommonArgs {
    /// `position` in the format that was asked for.
    pub fn write(&self, position: &dyn Position) -> BoardReport {
        let text = self.format.as_ref().and_then(|name| self.descriptor.game.write(name, position));
        let report = match text {
            Some(text) => BoardReport::new(&text).with("text", text),
            None => BoardReport::new(position.to_string()),
        };
        position.to_params().iter().fold(report, |report, (name, value)| report.with(name, value))
    }
}
