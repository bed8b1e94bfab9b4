//! One of a program's outputs, which is read as it comes so that the program never waits.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{mem, thread};

/// How long to wait for the last output, should a process that couldn't be ended keep the pipe open.
const GRACE: Duration = Duration::from_secs(5);

pub struct Pipe {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Pipe {
    /// `trim` keeps what was read within bounds.
    pub fn read(
        mut pipe: impl Read + Send + 'static,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> io::Result<Self> {
        let (bytes, (open, closed)) = (Arc::<Mutex<Vec<u8>>>::default(), mpsc::channel());
        let shared = bytes.clone();
        thread::Builder::new().spawn(move || {
            let (_open, mut chunk) = (open, vec![0; 1 << 16]);
            while let (Ok(count @ 1..), Ok(mut bytes)) = (pipe.read(&mut chunk), shared.lock()) {
                bytes.extend(&chunk[..count]);
                trim(&mut bytes);
            }
        })?;
        Ok(Self { bytes, closed })
    }

    pub fn length(&self) -> usize {
        self.bytes.lock().map_or(0, |bytes| bytes.len())
    }

    pub fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(GRACE);
        self.bytes.lock().map(|mut bytes| mem::take(&mut *bytes)).unwrap_or_default()
    }
}
