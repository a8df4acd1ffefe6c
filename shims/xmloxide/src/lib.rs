//! The shim for xmloxide. Its README gives its settings and quirks.

mod tree;

use std::{panic, sync::mpsc, thread};

use xmlassay_shim_kit::{
    Host, Linked, Request, Shim, Undecodable, decode,
    events::{Category, Diagnostic, ExternalId, Namespaces, Profile, Severity, Status},
    position,
};
use xmloxide::{
    Document,
    error::{ErrorSeverity, ParseDiagnostic, ParseError},
    parser::{ParseOptions, PushParser},
};

pub const SHIM: Shim = Shim::linked::<Xmloxide>();

/// What Linux gives a main thread, on which the other parsers run.
const STACK: usize = 8 << 20;

struct Xmloxide;

impl Linked for Xmloxide {
    const NAME: &str = "xmloxide";
    const VERSION: &str = "0.5.0";
    const PROFILE: Profile = Profile {
        namespaces: Namespaces::Always,
        general_entities: true,
        chunks: true,
        ..Profile::MINIMAL
    };
    const SETTINGS: &[&str] = &["PushParser", "an entity_resolver"];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        let parsed = match request.defaults {
            true => Ok(push(request, ParseOptions::default())),
            false => push_with_entities(request, host),
        };
        match parsed {
            Ok(Ok(document)) => {
                document.diagnostics.iter().for_each(|it| host.diagnostic(&diagnostic(it)));
                tree::report(&document, host);
                Status::Finished
            }
            Ok(Err(error)) => {
                host.reject(error.message, position(error.location.line, error.location.column))
            }
            Err(Obstacle::Entity(error)) => host.give_up(Status::Unsupported, error),
            Err(Obstacle::Thread(error)) => host.give_up(Status::ShimError, error),
        }
    }
}

type Parsed = Result<Document, ParseError>;

/// What kept the parser from seeing the whole document.
enum Obstacle {
    Entity(Undecodable),
    Thread(std::io::Error),
}

fn push(request: Request, options: ParseOptions) -> Parsed {
    let mut parser = PushParser::with_options(options);
    request.chunks().for_each(|chunk| parser.push(chunk));
    parser.finish()
}

/// A resolver must be `Send` and `'static`, and the host is neither. So the parser gets a thread,
/// and this one answers its resolver until the parser drops it.
fn push_with_entities(request: Request, host: &mut Host) -> Result<Parsed, Obstacle> {
    let (ask, questions) = mpsc::channel();
    let options = ParseOptions::default().entity_resolver(move |entity| {
        let (reply, answer) = mpsc::channel();
        ask.send((entity.public_id.map(String::from), entity.system_id.to_owned(), reply)).ok()?;
        answer.recv().ok()
    });
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK);
        let parser = builder.spawn_scoped(scope, || push(request, options));
        let parser = parser.map_err(Obstacle::Thread)?;
        for (public, system, reply) in questions {
            let id = ExternalId { public: public.as_deref(), system: Some(system.as_str()) };
            if let Some(entity) = host.resolve(None, id) {
                let text = decode(&entity.bytes).map_err(Obstacle::Entity)?;
                // It asks for replacement text, of which a byte order mark is no part.
                let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
                reply.send(text.to_owned()).expect("the resolver waits for its answer");
            }
        }
        Ok(parser.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}

fn diagnostic(given: &ParseDiagnostic) -> Diagnostic {
    Diagnostic {
        severity: match given.severity {
            ErrorSeverity::Warning => Severity::Warning,
            ErrorSeverity::Error => Severity::Error,
            ErrorSeverity::Fatal => Severity::Fatal,
        },
        category: Category::Other,
        message: given.message.clone(),
        code: None,
        position: position(given.location.line, given.location.column),
    }
}
