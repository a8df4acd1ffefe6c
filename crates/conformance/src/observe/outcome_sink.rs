use xmlassay_events::{Diagnostic, Ending, Event, Options, Position, Sink, Status};

use super::{MESSAGE, Outcome};

/// The sink that finds only the outcome, for when an [`Observer`](super::Observer) costs too much.
pub struct OutcomeSink {
    options: Options,
    reported: Outcome,
    /// The diagnostic that decided `reported`, or else the last.
    said: Option<Diagnostic>,
}

impl OutcomeSink {
    pub fn new(options: Options) -> Self {
        Self { options, reported: Outcome::Accepted, said: None }
    }

    pub fn outcome(&self, ending: &Ending) -> Outcome {
        self.reported.ended_by(ending)
    }

    /// Why the document was not held well-formed, if that is so and anyone said.
    pub fn explanation(&self, ending: &Ending) -> Option<String> {
        let text = match ending {
            _ if self.outcome(ending).is_well_formed() => return None,
            Ending::Returned(Status::Finished | Status::Rejected) => {
                self.said.as_ref()?.to_string()
            }
            Ending::Returned(_) => self.said.as_ref()?.message.clone(),
            _ => format!("it {}", ending.detail()?),
        };
        Some(text.trim_end().chars().take(MESSAGE).collect())
    }
}

impl Sink for OutcomeSink {
    fn event(&mut self, _: Event<'_>, _: Option<Position>) {}

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        let weight = Outcome::reported_by(&diagnostic, self.options);
        if weight > self.reported || self.reported != Outcome::Rejected {
            self.reported = self.reported.max(weight);
            self.said = Some(diagnostic);
        }
    }
}
