//! What a client asks to have checked.

use hyper::body::Bytes;
use strum::EnumString;
use url::form_urlencoded::byte_serialize;
use xmlassay_feed::Profile;

use super::reply::{Output, Refusal};
use crate::Address;

pub const LONGEST_URL: usize = 8 << 10;
const DEEPEST_PATH: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Submission {
    /// Beside a feed that is sent, it only says where that is served from.
    pub url: Option<Address>,
    /// The feeds that were sent. Once it is [settled](Self::settle), there is at most one.
    pub contents: Vec<Content>,
    /// The input whose button was pressed, since the page's form sends them all.
    pub preferred: Option<Input>,
    pub output: Option<Output>,
    pub profile: Option<Profile>,
    pub scope: Scope,
    /// The page's form asks to be sent on to an address that can be bookmarked.
    pub wants_redirect: bool,
    /// The request has a body, and what that holds is not here.
    pub lacks_body: bool,
    /// How many folders down the request's path is, as a mistaken one may be.
    pub depth: usize,
    /// What is wrong with a field. The others are still read, since they say how to reply.
    pub fault: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Content {
    pub bytes: Bytes,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Field,
    File { name: String },
    Body { charset: Option<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Input {
    Url,
    Text,
    File,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scope {
    #[default]
    Feed,
    /// The feed, and what is behind its links.
    Links,
}

impl Submission {
    /// Decides which feed is meant and how to reply, once all the fields have been read.
    pub fn settle(&mut self) -> Result<Output, Refusal> {
        if let Some(fault) = self.fault {
            return Err(Refusal::Malformed(fault.into()));
        }
        let output = *self.output.get_or_insert(Output::Html);
        if let Some(preferred) = self.preferred {
            self.keep_one_input(preferred);
        }
        if self.contents.len() > 1 {
            return Err(Refusal::Malformed("send one feed at a time".into()));
        }
        // A program means what it sends, but a person may have taken the wrong box.
        if output == Output::Html
            && self.url.is_none()
            && let Some(address) = self.pasted().and_then(as_address)
        {
            self.url = Some(address);
            self.contents.clear();
        }
        // A browser names a download after its address.
        if let (Some(url), [Content { origin: Origin::File { name }, .. }]) =
            (&self.url, &mut self.contents[..])
        {
            *name = url.secrets().hide(name).into();
        }
        Ok(output)
    }

    /// The preferred one, or else whichever is filled.
    fn keep_one_input(&mut self, preferred: Input) {
        let is_filled = |&input: &Input| match input {
            Input::Url => self.url.is_some(),
            _ => self.contents.iter().any(|it| it.input() == input),
        };
        let kept = [preferred, Input::File, Input::Text].into_iter().find(is_filled);
        let kept = kept.unwrap_or(Input::Url);
        self.contents.retain(|it| it.input() == kept);
        self.url.take_if(|_| kept != Input::Url);
    }

    pub fn pasted(&self) -> Option<&[u8]> {
        self.contents.iter().find(|it| it.input() == Input::Text).map(|it| &*it.bytes)
    }

    /// The same without its feeds, for a reply that has no room for them.
    pub fn emptied(&self) -> Self {
        Self { contents: Vec::new(), lacks_body: true, ..self.clone() }
    }

    /// What replies call the feed. As on the command line, `-` is one without a name.
    pub fn name(&self) -> &str {
        match (self.contents.first(), &self.url) {
            (Some(Content { origin: Origin::File { name }, .. }), _) => name,
            (_, Some(url)) => url.name(),
            _ => "-",
        }
    }

    /// What a relative link must begin with to start from the home page's folder.
    pub fn root(&self) -> String {
        // Only a relative link works under a proxy's path, but a page must not grow with its own.
        if self.depth <= DEEPEST_PATH { "../".repeat(self.depth) } else { "/".into() }
    }

    /// A relative link that asks for the same page, unless it would need a password or a feed.
    pub fn link(&self) -> Option<String> {
        let address = self.url.as_ref().filter(|it| !it.has_password() && self.contents.is_empty());
        address.map(|it| self.link_to(it.name()))
    }

    /// A relative link that asks for the same checks of the feed at an address.
    pub fn link_to(&self, address: &str) -> String {
        let url = String::from_iter(byte_serialize(address.as_bytes()));
        let profile = self.profile.map(|it| format!("&profile={it}")).unwrap_or_default();
        let online = if self.scope == Scope::Links { "&online=1" } else { "" };
        format!("check.cgi?url={url}{profile}{online}")
    }
}

impl Content {
    fn input(&self) -> Input {
        if matches!(self.origin, Origin::Field) { Input::Text } else { Input::File }
    }
}

fn as_address(text: &[u8]) -> Option<Address> {
    let text =
        str::from_utf8(Some(text.trim_ascii()).filter(|it| it.len() <= LONGEST_URL)?).ok()?;
    let is_one_word = !text.contains(|c: char| c.is_whitespace() || "<>\"".contains(c));
    // A mistyped address is one too, and would show its password if it were taken for a feed.
    let has_scheme = text.split_once("://").is_some_and(|(scheme, rest)| {
        scheme.bytes().all(|it| it.is_ascii_alphabetic()) && !rest.contains(['\n', '<'])
    });
    Some(Address::new(text)).filter(|it| has_scheme || is_one_word && it.url().is_ok())
}
