//! The shim for the feed validator's parser. Its README gives what the parser leaves out.

use xmlassay_shim_kit::{
    Host, Linked, Request, Shim,
    events::{Diagnostic, Event, Namespaces, Position, Profile, Sink, Status},
};

pub const SHIM: Shim = Shim::linked::<FeedParser>();

struct FeedParser;

impl Linked for FeedParser {
    const NAME: &str = "xmlassay-feed";
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const PROFILE: Profile = Profile { namespaces: Namespaces::Always, ..Profile::MINIMAL };
    const SETTINGS: &[&str] = &[];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        match xmlassay_feed::parse(request.bytes, &mut HostSink(host)) {
            Ok(()) => Status::Finished,
            Err(fatal) => {
                host.diagnostic(&fatal);
                Status::Rejected
            }
        }
    }
}

struct HostSink<'a, 'h>(&'a mut Host<'h>);

impl Sink for HostSink<'_, '_> {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        self.0.event(event, at);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.0.diagnostic(&diagnostic);
    }
}
