//! A running `xmlassay serve`, and a client that sends exactly the bytes that it is given.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{IpAddr, SocketAddr, TcpStream},
    ops::Deref,
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::Value;
use socket2::{Domain, Socket, Type};
use xmlassay_feed::{Options, validate};

use super::origin::without_proxies;
use crate::support::{BINARY, with_test_cache};

pub const FORM: &str = "application/x-www-form-urlencoded";

/// It can be used as its own client, at 127.0.0.1.
pub struct Server {
    pub process: Child,
    client: Client,
}

pub struct Client {
    /// The server's.
    pub address: String,
    source: IpAddr,
}

impl Server {
    pub fn start(arguments: &[&str]) -> Self {
        Self::with_variables(arguments, &[])
    }

    pub fn with_variables(arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut command = without_proxies(with_test_cache(BINARY));
        Self::spawn(command.envs(variables.iter().copied()), arguments)
    }

    /// Starts it from a shell that has run `setup`.
    #[cfg(target_os = "linux")]
    pub fn after(setup: &str, arguments: &[&str]) -> Self {
        let mut shell = without_proxies(with_test_cache("sh"));
        Self::spawn(shell.args(["-c", &format!("{setup} && exec \"$@\""), "sh", BINARY]), arguments)
    }

    fn spawn(command: &mut Command, arguments: &[&str]) -> Self {
        command.args(["serve", "--listen", "0"]).args(arguments);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.split_once("http://").unwrap().1.trim_end_matches('/').into();
        Self { process, client: Client { address, source: [127, 0, 0, 1].into() } }
    }

    #[cfg(target_os = "linux")]
    pub fn client_at(&self, source: [u8; 4]) -> Client {
        Client { address: self.address.clone(), source: source.into() }
    }

    /// The most bytes that it has held at once.
    #[cfg(target_os = "linux")]
    pub fn peak_memory(&self) -> usize {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let (_, rest) = status.split_once("VmHWM:").unwrap();
        rest.split_whitespace().next().unwrap().parse::<usize>().unwrap() << 10
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Client {
    /// Sends the beginning of a request.
    pub fn open(&self, bytes: impl AsRef<[u8]>) -> TcpStream {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::new(self.source, 0).into()).unwrap();
        socket.connect(&self.address.parse::<SocketAddr>().unwrap().into()).unwrap();
        let mut stream = TcpStream::from(socket);
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(bytes.as_ref()).unwrap();
        stream
    }

    /// `line` is the method and the target, and each header ends in a line feed.
    pub fn head(&self, line: &str, headers: &str) -> String {
        format!("{line} HTTP/1.1\nHost: {}\nConnection: close\n{headers}\n", self.address)
            .replace('\n', "\r\n")
    }

    pub fn get(&self, target: &str) -> Reply {
        Reply::on(self.open(self.head(&format!("GET {target}"), "")))
    }

    pub fn post(&self, query: &str, content_type: &str, body: impl AsRef<[u8]>) -> Reply {
        Reply::on(self.send(query, content_type, body))
    }

    /// Posts, and leaves the reply unread.
    pub fn send(&self, query: &str, content_type: &str, body: impl AsRef<[u8]>) -> TcpStream {
        let body = body.as_ref();
        let headers = format!("Content-Type: {content_type}\nContent-Length: {}\n", body.len());
        let head = self.head(&format!("POST /check.cgi?{query}"), &headers);
        self.open([head.as_bytes(), body].concat())
    }

    /// Begins to post `length` bytes, and returns once the server waits for them.
    pub fn begin_post(&self, headers: &str, length: usize) -> TcpStream {
        let headers = format!("{headers}Content-Length: {length}\nExpect: 100-continue\n");
        let mut stream = self.open(self.head("POST /check.cgi", &headers));
        let mut go_on = [0; 25];
        stream.read_exact(&mut go_on).unwrap();
        assert_eq!(&go_on, b"HTTP/1.1 100 Continue\r\n\r\n");
        stream
    }

    pub fn post_chunked(&self, body: &str, chunk: usize) -> Reply {
        let headers = format!("Content-Type: {FORM}\nTransfer-Encoding: chunked\n");
        let mut stream = self.open(self.head("POST /check.cgi", &headers));
        for chunk in body.as_bytes().chunks(chunk).chain([&[][..]]) {
            let size = format!("{:x}\r\n", chunk.len());
            stream.write_all(&[size.as_bytes(), chunk, b"\r\n"].concat()).unwrap();
        }
        Reply::on(stream)
    }

    /// Posts a multipart form of one part.
    pub fn post_part(&self, query: &str, disposition: &str, content: &[u8]) -> Reply {
        self.post_parts(query, &[(disposition, content)])
    }

    pub fn post_parts(&self, query: &str, parts: &[(&str, &[u8])]) -> Reply {
        let mut body = Vec::new();
        for (disposition, content) in parts {
            let head = format!("--cut\r\nContent-Disposition: form-data; {disposition}\r\n\r\n");
            body.extend([head.as_bytes(), content, b"\r\n"].concat());
        }
        body.extend(b"--cut--\r\n");
        self.post(query, "multipart/form-data; boundary=cut", body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[derive(Debug)]
pub struct Reply {
    pub head: String,
    pub body: String,
}

impl Reply {
    /// Reads to the end of the connection, and checks that any XML is well-formed.
    pub fn on(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        if head.contains("xml; charset=UTF-8") {
            assert!(validate(body.as_bytes(), &Options::default()).is_well_formed, "{body}");
        }
        Self { head: head.into(), body: body.into() }
    }

    /// Checks the status, and that the head or the body holds each phrase.
    #[track_caller]
    pub fn is(self, status: u16, phrases: &[&str]) -> Self {
        assert!(self.head.starts_with(&format!("HTTP/1.1 {status} ")), "{self:?}");
        for phrase in phrases {
            assert!(
                self.head.contains(phrase) || self.body.contains(phrase),
                "no {phrase:?}: {self:?}"
            );
        }
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

/// A form's value.
pub fn encoded(bytes: impl AsRef<[u8]>) -> String {
    let encode = |&byte: &u8| if byte == b' ' { "+".into() } else { format!("%{byte:02X}") };
    bytes.as_ref().iter().map(encode).collect()
}
