//! Runs the built command as a user would.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// What a run left behind.
#[derive(Debug, PartialEq)]
pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Finished {
    /// The objects that `--json` printed.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect("a line is JSON")).collect()
    }

    /// The field `name` of each of those objects, as an array.
    pub fn field(&self, name: &str) -> Value {
        self.json().iter().map(|object| object[name].clone()).collect()
    }

    /// Asserts the exit `status`, and that the first object has these `fields` among others.
    #[track_caller]
    pub fn assert_has(&self, status: i32, fields: Value) {
        assert!(self.status == status && has(&self.json()[0], &fields), "{fields}: {self:?}");
    }

    /// Asserts that it printed no answer, but an error that names the `cause`.
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.out.is_empty() && self.err.contains(cause), "{self:?}");
    }
}

fn has(found: &Value, wanted: &Value) -> bool {
    let Some(fields) = wanted.as_object() else { return found == wanted };
    fields.iter().all(|(name, value)| has(&found[name], value))
}

/// The command with the arguments of `line`, which spaces divide except within single quotes.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    for (index, part) in line.split('\'').enumerate() {
        match index % 2 {
            0 => command.args(part.split_whitespace()),
            _ => command.arg(part),
        };
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs `ninefold LINE`.
pub fn run(line: &str) -> Finished {
    pipe("", line)
}

/// Runs `ninefold LINE` with `input` on its standard input.
pub fn pipe(input: impl AsRef<[u8]>, line: &str) -> Finished {
    finish(command(line), input)
}

/// Runs `command` with `input` on its standard input.
pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = command.spawn().expect("the command starts");
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may refuse the input before it has all of it.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
    let status = output.status.code().expect("the command exits by itself");
    Finished { status, out: text(output.stdout), err: text(output.stderr) }
}

/// `text` as PowerShell saves it.
pub fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}
