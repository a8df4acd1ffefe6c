use serde::{Deserialize, Serialize};

use super::{Malformed, ROUTES};
use crate::{Identity, Route};

/// The JSON of a worker's first frame.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    #[serde(flatten)]
    pub identity: Identity,
    /// Those that the worker offers. They are about the conversation, so no run file holds them.
    #[serde(default)]
    pub extensions: Vec<String>,
}

impl Hello {
    /// Those of its extensions that the driver knows too, or `None` if it offers none, because
    /// such a worker may know nothing of the frame that names them.
    pub fn agreed<'a>(&self, known: &[&'a str]) -> Option<Vec<&'a str>> {
        let is_offered = |name: &&str| self.extensions.iter().any(|offered| offered == name);
        (!self.extensions.is_empty()).then(|| known.iter().copied().filter(is_offered).collect())
    }

    /// A run file may hold claims that came later, but in a hello one is a slip that would lose tests.
    pub(super) fn read(json: &str) -> Result<Self, Malformed> {
        let said: serde_json::Value = serde_json::from_str(json)?;
        // Alone first: an error in a flattened field would give the end of the text as its place.
        let identity: Identity = serde_json::from_str(json)?;
        let known = serde_json::to_value(identity.profile)?;
        let mut claims = said["profile"].as_object().into_iter().flat_map(|it| it.keys());
        if let Some(unknown) = claims.find(|claim| known.get(claim).is_none()) {
            return Err(Malformed::Claim(unknown.clone()));
        }
        let mut hello: Self = serde_json::from_str(json)?;
        if !hello.extensions.iter().any(|it| it == ROUTES) {
            hello.identity.routes.clear();
        }
        Route::check(&hello.identity.routes)?;
        Ok(hello)
    }
}
