//! Accepts connections, and decides which of them are served.

use std::{
    io::{Read, Write},
    sync::Arc,
    time::Duration,
};

use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time,
};

use super::{
    State,
    capacity::Capacity,
    client::Client,
    connection, reply,
    resource::{Resource, Share},
};

pub struct Places {
    served: Resource,
    refused: Resource,
}

/// What a connection is kept for, and in whose name.
pub enum Place {
    Served(Share),
    /// Its request is read only so that the refusal can be in the format that it asks for.
    Refused(Share),
}

impl Places {
    pub fn new(capacity: Capacity) -> Self {
        Self {
            served: Resource::new(capacity.connections),
            refused: Resource::new(capacity.refusals),
        }
    }

    pub fn take(&self, client: Client) -> Option<Place> {
        let served = self.served.try_take(client, 1).map(Place::Served);
        served.or_else(|| self.refused.try_take(client, 1).map(Place::Refused))
    }
}

impl Place {
    pub fn client(&self) -> Client {
        let (Self::Served(share) | Self::Refused(share)) = self;
        share.client()
    }
}

/// Never waits for a place, since the system's queue of connections is first come, first served.
pub async fn accept(listener: TcpListener, state: &Arc<State>, stop: &watch::Sender<bool>) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The client has already left, or the system has run out of files for the moment.
            time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(place) = state.places.take(Client::at(peer.ip())) else {
            turn_away(stream);
            continue;
        };
        tokio::spawn(connection::serve(stream, peer.ip(), place, state.clone(), stop.subscribe()));
    }
}

/// Says what can be said without waiting for the client.
fn turn_away(stream: TcpStream) {
    let Ok(mut stream) = stream.into_std() else { return };
    let _ = stream.write_all(reply::busy_unasked().as_bytes());
    // Closing a socket with unread input resets it.
    let _ = stream.read(&mut [0; 4096]);
}
