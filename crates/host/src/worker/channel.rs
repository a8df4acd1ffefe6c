use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    os::fd::AsFd,
};

use xmlassay_events::wire::Encoder;

/// Frames are sent once this many bytes wait, so that memory stays flat.
const FLUSH_AT: usize = 32 * 1024;

/// The same for frames that may never have to be sent.
const MOST_HELD: usize = 4 << 20;

/// A worker's end of its socket.
pub struct Channel {
    socket: BufReader<File>,
    /// The frames that wait for the next flush.
    pub out: Encoder,
    /// Where those begin that are being held back.
    held_from: Option<usize>,
}

impl Channel {
    /// Takes the socket off standard input, where a parser might read from it.
    pub fn from_stdin() -> io::Result<Self> {
        let socket = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
        Ok(Self { socket: BufReader::new(socket), out: Encoder::default(), held_from: None })
    }

    /// Reads a frame without its prefix, or returns false if the driver has hung up.
    pub fn read(&mut self, frame: &mut Vec<u8>) -> io::Result<bool> {
        if self.socket.fill_buf()?.is_empty() {
            return Ok(false);
        }
        let mut prefix = [0; 4];
        self.socket.read_exact(&mut prefix)?;
        frame.resize(u32::from_le_bytes(prefix) as usize, 0);
        self.socket.read_exact(frame).map(|()| true)
    }

    /// Holds the coming frames back, unless they are too many or one needs an answer.
    pub fn hold(&mut self) {
        self.held_from = Some(self.out.bytes().len());
    }

    /// Where in `out` the frames since [`Channel::hold`] begin, if none of them has been sent.
    pub fn release(&mut self) -> Option<usize> {
        self.held_from.take()
    }

    pub fn flush_if_full(&mut self) -> io::Result<()> {
        let room = if self.held_from.is_some() { MOST_HELD } else { FLUSH_AT };
        if self.out.bytes().len() < room { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.held_from = None;
        let result = self.socket.get_mut().write_all(self.out.bytes());
        self.out.clear();
        result
    }
}
