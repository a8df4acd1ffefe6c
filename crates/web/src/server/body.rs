//! Receives a request's body, within the limits of size, time and memory.

use std::io::Write;

use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use tokio::time::{Instant, timeout_at};

use super::{State, client::Client, memory::Buffer, reply::Refusal};

pub async fn receive(mut body: Incoming, client: Client, state: &State) -> Result<Buffer, Refusal> {
    let limits = state.settings.limits;
    let deadline = Instant::now() + limits.time;
    if body.size_hint().lower() > limits.size as u64 {
        return Err(Refusal::TooLarge(limits.size));
    }
    let mut buffer = state.memory.buffer(client);
    loop {
        let next =
            timeout_at(deadline.min(Instant::now() + state.settings.patience()), body.frame());
        let Some(frame) = next.await.map_err(|_| Refusal::TooSlow)? else { return Ok(buffer) };
        let frame = frame
            .map_err(|_| Refusal::Malformed("the request's body is cut short or garbled".into()))?;
        let data = frame.into_data().unwrap_or_default();
        if buffer.as_ref().len() + data.len() > limits.size {
            return Err(Refusal::TooLarge(limits.size));
        }
        buffer.write_all(&data)?;
    }
}
