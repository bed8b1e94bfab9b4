//! Systems such as Windows, on which no program can be confined.

use std::io;
use std::process::Command;

use crate::Access;

pub enum Sandbox {}

/// Fails, with the reason why programs can't be confined on this machine.
pub fn check_support() -> io::Result<()> {
    Err(unsupported())
}

impl Sandbox {
    pub fn new(_: Access) -> io::Result<Self> {
        Err(unsupported())
    }

    pub fn command(&self, _: &str) -> Command {
        match *self {}
    }
}

fn unsupported() -> io::Error {
    io::Error::other("only Linux and macOS have a sandbox that Ninefold can use")
}
