use std::{io::Write, net::TcpListener, time::Duration};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use xmlassay_feed::limits;
use xmlassay_web::{AllowedAddresses, Limits, Server, Settings, TrustedProxy};

use crate::{exit::Exit, stdout::stdout};

/// Serve the feed validator as a web page and a SOAP service
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay serve
  xmlassay serve --listen 0.0.0.0:8080
  xmlassay serve --host feeds.example.org --trusted-proxy 127.0.0.1
  curl --data-binary @feed.xml 'http://127.0.0.1:8080/check.cgi?output=json'")]
pub struct Serve {
    /// HOST:PORT, or a port on loopback. Port 0 is any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,

    /// Fetch from addresses that aren't public too, such as this machine and its network
    #[arg(long)]
    allow_private: bool,

    /// On loopback, also answer to this name, which a reverse proxy passes on
    #[arg(long, value_name = "NAME")]
    host: Vec<String>,

    /// The address or network of a reverse proxy whose X-Forwarded-For tells clients apart
    #[arg(long, value_name = "ADDR")]
    trusted_proxy: Vec<TrustedProxy>,

    /// The limit on a request's body, and on a fetched feed after decompression
    #[arg(long, value_name = "MIB", default_value_t = 32,
        value_parser = value_parser!(u64).range(1..=limits::SIZE as u64 >> 20))]
    max_size: u64,

    /// The limit on receiving a request's body, and on fetching a feed
    #[arg(long, value_name = "SECONDS", default_value_t = 30,
        value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
}

impl Serve {
    pub fn run(self) -> Result<Exit> {
        let listener = match self.listen.parse::<u16>() {
            Ok(port) => TcpListener::bind(("127.0.0.1", port)),
            Err(_) => TcpListener::bind(&self.listen),
        };
        let listener = listener.with_context(|| format!("cannot listen on {}", self.listen))?;
        let time = Duration::from_secs(self.timeout.into());
        let settings = Settings {
            allowed: if self.allow_private {
                AllowedAddresses::Anywhere
            } else {
                AllowedAddresses::PUBLIC
            },
            limits: Limits { size: (self.max_size as usize) << 20, time },
            hosts: self.host,
            trusted_proxies: self.trusted_proxy,
        };
        let server = Server::new(listener, settings).context("cannot start the server")?;
        let mut out = stdout();
        writeln!(out, "The feed validator is at http://{}/", server.address())?;
        out.flush()?;
        server.run();
        Ok(Exit::Success)
    }
}
