mod checks;
mod excerpt;
mod explain;
mod folder;
mod github;
mod online;
mod output;
mod previous;
mod selection;
mod sources;
mod summary;
mod text;

use std::{ffi::OsString, io::Write};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use xmlassay_events::Mode;
use xmlassay_feed::{ExternalParser, Level, Options, Report, messages};
use xmlassay_host::{Limits, Processor, Spec};
use xmlassay_text::did_you_mean;
use xmlassay_web::Location;

use self::{
    checks::{Checked, Checks},
    online::Online,
    output::{Format, Output},
    selection::Length,
    sources::{Files, Source, Sources},
};
use crate::{exit::Exit, options::host, stdout::stdout};

/// Validate RSS, Atom and JSON feeds
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  xmlassay feed public/feed.xml --base https://example.org/feed.xml
  xmlassay feed https://example.org/feed.xml
  xmlassay feed podcast.xml --profile podcast --deny-warnings
  xmlassay feed public --base https://example.org/
  xmlassay feed new.xml --previous https://example.org/feed.xml
  xmlassay feed --explain MissingGuid")]
pub struct Feed {
    /// The feeds, as files, folders or URLs, or - for standard input
    #[arg(value_name = "FILE|FOLDER|URL", required_unless_present = "explain")]
    sources: Vec<OsString>,

    /// Skip the named files that are not feeds, as in a folder. For hooks that name every file
    #[arg(long)]
    only_feeds: bool,

    /// How to print the messages
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Print every place of each problem, and not just the first
    #[arg(long)]
    all: bool,

    /// Make the requirements of a profile errors
    #[arg(long, value_enum, ignore_case = true)]
    profile: Option<Profile>,

    /// The address that the feed or the folder is served from, to check self links against
    #[arg(long, value_name = "URL")]
    base: Option<String>,

    /// Compare with this earlier copy of the feed, for what subscribers would suffer
    #[arg(long, value_name = "FILE|URL")]
    previous: Option<OsString>,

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

    #[command(flatten)]
    online: Online,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Profile {
    /// PSP-1, the Podcast Standards Project's specification
    Podcast,
    /// What Apple Podcasts refuses
    Apple,
    /// What Spotify refuses
    Spotify,
}

impl From<Profile> for xmlassay_feed::Profile {
    fn from(profile: Profile) -> Self {
        match profile {
            Profile::Podcast => Self::Podcast,
            Profile::Apple => Self::Apple,
            Profile::Spotify => Self::Spotify,
        }
    }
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
        let (profile, allow) = (self.profile.map(Into::into), self.allow.clone());
        let options = Options { profile, allow, ..Options::default() };
        let files = if self.only_feeds { Files::OnlyFeeds } else { Files::All };
        let mut sources = Sources::new(&self.sources, files, self.base.as_deref(), options)?;
        let limits = xmlassay_web::Limits::generous(self.timeout);
        let previous = self.previous.as_ref();
        let checks = Checks {
            parser: self.parser.as_ref().map(open_parser).transpose()?,
            previous: previous
                .map(|it| previous::load(it, &mut sources.feeds, limits))
                .transpose()?,
            online: &self.online,
            limits,
        };

        let length = if self.all { Length::Full } else { Length::Short };
        let mut output = Output::new(out, self.format, length);
        let (mut has_found, mut is_incomplete) = (false, !sources.failures.is_empty());
        for (name, error) in &sources.failures {
            output.failure(name, error)?;
        }
        for Source { given, options } in &sources.feeds {
            let location = Location::new(given);
            let name = location.name();
            let mut feed;
            let checked = match location.load(limits) {
                Ok(loaded) => {
                    feed = loaded;
                    checks.run(name, &mut feed, options)
                }
                Err(error) => Err(error.into()),
            };
            match checked {
                Ok(Checked { report, gaps }) => {
                    output.report(name, &report)?;
                    if self.fails(&report) {
                        has_found = true;
                    } else {
                        is_incomplete |= !gaps.is_empty();
                        gaps.iter().try_for_each(|it| output.complain(it))?;
                    }
                }
                Err(error) => {
                    is_incomplete = true;
                    output.failure(name, &error)?;
                }
            }
        }
        output.finish(&sources.tallies)?;
        Ok(if is_incomplete { Exit::Incomplete } else { Exit::found_if(has_found) })
    }

    fn fails(&self, report: &Report) -> bool {
        !report.is_valid() || self.deny_warnings && report.count(Level::Warning) > 0
    }
}

fn open_parser(spec: &Spec) -> Result<ExternalParser<Processor>> {
    ensure!(spec.mode != Some(Mode::Validating), "a feed has no DTD to validate against");
    let processor = host()?.open(spec, Limits::default())?;
    ExternalParser::new(processor).map_err(|unfit| anyhow!("{spec} {unfit}"))
}
