//! One connection, from its first byte to its close.

use std::{
    convert::Infallible,
    net::IpAddr,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use futures_util::FutureExt;
use hyper::{HeaderMap, Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::AsyncReadExt,
    net::TcpStream,
    sync::{Notify, watch},
    task,
    time::{sleep, timeout},
};

use super::{
    PATIENCE, State,
    admission::Place,
    client::Client,
    reply::{Refusal, Reply},
    routes,
};

/// The size of a read, and the limit on the request line and headers.
const BUFFER: usize = 64 << 10;
/// How long a closing connection waits for more of a body that nobody wants.
const LINGER: Duration = Duration::from_secs(2);

/// Who is at the other end, and the place that the connection has, if any.
struct Peer {
    address: IpAddr,
    place: Mutex<Option<Place>>,
}

impl Peer {
    /// Returns whose request this is, and whether it is served. A proxy's connection is charged to
    /// the client of its latest request, so one client can't take all that the proxy may have.
    fn admit(&self, headers: &HeaderMap, state: &State) -> (Client, Result<(), Refusal>) {
        let client = Client::behind(self.address, headers, &state.settings.trusted_proxies);
        let mut place = self.place();
        place.take_if(|it| it.client() != client);
        if place.is_none() {
            *place = state.places.take(client);
        }
        (client, if let Some(Place::Served(_)) = *place { Ok(()) } else { Err(Refusal::Busy) })
    }

    fn place(&self) -> MutexGuard<'_, Option<Place>> {
        self.place.lock().expect("a panic ends the only task that has the lock")
    }
}

pub async fn serve(
    mut stream: TcpStream,
    address: IpAddr,
    place: Place,
    state: Arc<State>,
    mut stop: watch::Receiver<bool>,
) {
    let peer = Peer { address, place: Some(place).into() };
    // Without it, replies are only slower.
    let _ = stream.set_nodelay(true);
    converse(&mut stream, &peer, &state, &mut stop).await;
    if peer.place().is_some() {
        tokio::select! {
            _ = timeout(state.settings.patience(), discard_input(&mut stream)) => {}
            _ = stop.wait_for(|&is_stopping| is_stopping) => {}
        }
    }
}

async fn converse(
    stream: &mut TcpStream,
    peer: &Peer,
    state: &Arc<State>,
    stop: &mut watch::Receiver<bool>,
) {
    let request_begins = Notify::new();
    let service = service_fn(|request| {
        request_begins.notify_one();
        answer(request, peer, state).map(Ok::<_, Infallible>)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(state.settings.patience())
            .max_buf_size(BUFFER)
            .max_header_size(BUFFER)
            .half_close(true)
            .serve_connection(TokioIo::new(stream), service)
    );
    // hyper has no timeout for a client that doesn't read. This leaves time to receive a body, to
    // wait for turns, to fetch, to follow links and to reply.
    let longest_exchange = 4 * (state.settings.limits.time + PATIENCE);
    loop {
        tokio::select! {
            _ = &mut connection => return,
            () = sleep(longest_exchange) => return,
            () = request_begins.notified() => {}
            Ok(()) = stop.changed() => connection.as_mut().graceful_shutdown(),
        }
    }
}

async fn answer(request: Request<Incoming>, peer: &Peer, state: &Arc<State>) -> Reply {
    let (client, admission) = peer.admit(request.headers(), state);
    take_turn_on_thread(client, state).await;
    match admission {
        Ok(()) => routes::answer(request, client, state).await,
        Err(refusal) => routes::refuse(refusal, request, client, state).await,
    }
}

/// Small pages are made on the one thread that talks to everyone. So it attends to its other
/// sockets after every few requests of one client, however many that has sent.
async fn take_turn_on_thread(client: Client, state: &State) {
    let _turn = state.thread.take(client, 1).await;
    task::yield_now().await;
}

/// Closing a socket with unread input resets it, and a client that is still sending an oversized
/// body would lose the reply that says so.
async fn discard_input(stream: &mut TcpStream) {
    let mut scrap = vec![0; BUFFER];
    while let Ok(Ok(1..)) = timeout(LINGER, stream.read(&mut scrap)).await {}
}
