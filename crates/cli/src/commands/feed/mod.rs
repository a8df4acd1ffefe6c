mod explain;
mod github;
mod parser;
mod text;

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use xmlassay_feed::{Level, Options, json, limits, messages};
use xmlassay_host::Spec;
use xmlassay_text::did_you_mean;
use xmlassay_web::{Address, AllowedAddresses, Fetcher, Limits};

use self::parser::FeedParser;
use crate::{
    exit::{self, Exit},
    stdout::stdout,
};

/// Validate RSS and Atom feeds
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay feed public/feed.xml --base https://example.org/feed.xml
  xmlassay feed https://example.org/feed.xml
  xmlassay feed podcast.xml --profile podcast --deny-warnings
  xmlassay feed --explain MissingGuid")]
pub struct Feed {
    /// The feeds, as files or URLs, or - for standard input
    #[arg(value_name = "FILE|URL", required_unless_present = "explain")]
    sources: Vec<OsString>,

    /// How to print the messages
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Make the requirements of a profile errors
    #[arg(long, value_enum, ignore_case = true)]
    profile: Option<Profile>,

    /// The address that the feed is served from, to check its self link against
    #[arg(long, value_name = "URL")]
    base: Option<String>,

    /// Leave out the messages of this name
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = message_name)]
    allow: Vec<String>,

    /// Exit with 1 on warnings too
    #[arg(long)]
    deny_warnings: bool,

    /// Parse with this processor, NAME[@WHERE], in place of the default parser
    #[arg(long, value_name = "PROCESSOR")]
    parser: Option<Spec>,

    /// The limit on fetching one URL
    #[arg(long, value_name = "SECONDS", default_value_t = 30,
        value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,

    /// Show the rule behind a message, and validate nothing
    #[arg(long, value_name = "NAME", value_parser = message_name, conflicts_with = "sources")]
    explain: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Format {
    /// Each message with its line of the feed
    #[default]
    Text,
    /// One JSON document for all the feeds
    Json,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Profile {
    /// PSP-1, the Podcast Standards Project's specification
    Podcast,
}

/// Options for a feed that is served from `base`. clap would quote a faulty one, password and all.
fn served_from(base: &str) -> Result<Options> {
    let address = Address::new(base);
    ensure!(
        Options::is_base(base),
        "--base must be a full URL, such as https://example.org/feed.xml, not `{}`",
        address.name()
    );
    let base = match address.url() {
        Ok(url) if address.has_password() => url.to_string(),
        Ok(_) => base.into(),
        Err(_) => address.name().into(),
    };
    Ok(Options { base: Some(base), secrets: address.secrets().clone(), ..Options::default() })
}

fn message_name(name: &str) -> Result<String> {
    let message = messages::named(name).next().with_context(|| {
        format!("no message has that name{}", did_you_mean(name, messages::all().map(|it| it.name)))
    })?;
    Ok(message.name.into())
}

impl Feed {
    pub fn run(self) -> Result<Exit> {
        let mut out = stdout();
        let exit = match &self.explain {
            Some(name) => explain::write(&mut out, name).map(|()| Exit::Success)?,
            None => self.validate_all(&mut out)?,
        };
        out.flush()?;
        Ok(exit)
    }

    fn validate_all(&self, out: &mut impl Write) -> Result<Exit> {
        let parser = FeedParser::open(self.parser.as_ref())?;
        let options = Options {
            profile: self.profile.map(|Profile::Podcast| xmlassay_feed::Profile::Podcast),
            allow: self.allow.clone(),
            ..self.base.as_deref().map(served_from).transpose()?.unwrap_or_default()
        };
        let mut document = json::Document::default();
        let (mut has_found, mut is_incomplete) = (false, false);
        for source in &self.sources {
            let given = source.to_string_lossy();
            let (address, is_url) = (Address::new(&given), xmlassay_web::is_url(&given));
            // What names no file may be a mistyped address, with a password.
            let name = if !is_url && Path::new(source).exists() { &given } else { address.name() };
            let mut bytes = Vec::new();
            let validate = |bytes, options: &_| parser.validate(name, bytes, options);
            let report = if is_url {
                Fetcher::new(AllowedAddresses::Anywhere, Limits::generous(self.timeout))
                    .fetch(&address, &mut bytes)
                    .with_context(|| format!("cannot fetch {name}"))
                    .and_then(|delivery| delivery.validate(&bytes, &options, validate))
            } else {
                read(source, &mut bytes)
                    .with_context(|| format!("cannot read {name}"))
                    .and_then(|()| validate(&bytes, &options))
            };
            let report = match report {
                Ok(report) => report,
                Err(error) => {
                    out.flush()?;
                    if self.format == Format::Github {
                        exit::complain(&anyhow!(github::inert(&format!("{error:#}"))));
                    } else {
                        exit::complain(&error);
                    }
                    document.add_failure(name, format!("{error:#}"));
                    is_incomplete = true;
                    continue;
                }
            };
            has_found |=
                !report.is_valid() || self.deny_warnings && report.count(Level::Warning) > 0;
            match self.format {
                Format::Text => text::write(out, name, &report)?,
                Format::Json => document.add(name, &report),
                Format::Github => github::write(out, name, &report)?,
            }
        }
        if self.format == Format::Json {
            document.write(out)?;
        }
        Ok(if is_incomplete { Exit::Incomplete } else { Exit::found_if(has_found) })
    }
}

/// Reads no more than it takes to show that a feed is over the limit.
fn read(source: &OsStr, bytes: &mut Vec<u8>) -> io::Result<()> {
    let most = limits::SIZE as u64 + 1;
    if source == "-" {
        io::stdin().take(most).read_to_end(bytes)?;
    } else {
        let file = File::open(source)?;
        bytes.reserve_exact(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(bytes)?;
    }
    Ok(())
}
