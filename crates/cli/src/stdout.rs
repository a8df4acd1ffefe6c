//! Standard output for people and for pipes.

use std::io::{self, BufWriter, ErrorKind, Write};

/// Buffered standard output that strips colour off a terminal. Flush it to learn of a full disk.
///
/// A reader that leaves early, such as `head`, is no error, so the exit code still tells the result.
pub fn stdout() -> impl Write {
    BufWriter::new(UntilClosed(anstream::stdout()))
}

pub fn write_raw(bytes: &[u8]) -> io::Result<()> {
    let mut out = UntilClosed(io::stdout());
    out.write_all(bytes).and_then(|()| out.flush())
}

struct UntilClosed<W>(W);

impl<W: Write> Write for UntilClosed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}

fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
