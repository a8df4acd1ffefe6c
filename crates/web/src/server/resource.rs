//! Divides something scarce among clients, by the one rule that all the server's limits follow.
//!
//! A client that holds some already gets more only if as much is left free as it then holds. So one
//! client gets half at most, a second gets half of the rest, and so on.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard},
};

use tokio::sync::oneshot;

use super::client::Client;

#[derive(Clone)]
pub struct Resource(Arc<Mutex<Ledger>>);

/// A part of a resource, which a client holds until this is dropped.
pub struct Share {
    resource: Resource,
    client: Client,
    amount: usize,
}

struct Ledger {
    free: usize,
    /// Only of the clients that hold something or wait for it, so it can't outgrow their requests.
    accounts: HashMap<Client, Account>,
    last_ticket: u64,
}

#[derive(Default)]
struct Account {
    held: usize,
    waiting: VecDeque<Waiter>,
    /// Its place in the line of clients. One that is served goes to the back.
    ticket: u64,
}

struct Waiter {
    amount: usize,
    sender: oneshot::Sender<Share>,
}

/// A waiter that gives up may have been holding back others, for which there is room.
struct Departure<'a>(&'a Resource);

impl Drop for Departure<'_> {
    fn drop(&mut self) {
        self.0.serve_waiters();
    }
}

impl Resource {
    /// There is twice as much as one client can have. No single request may be for more than that.
    pub fn new(for_one_client: usize) -> Self {
        let ledger = Ledger { free: 2 * for_one_client, accounts: HashMap::new(), last_ticket: 0 };
        Self(Arc::new(Mutex::new(ledger)))
    }

    /// A share of nothing, which may grow.
    pub fn empty_share(&self, client: Client) -> Share {
        Share { resource: self.clone(), client, amount: 0 }
    }

    pub fn try_take(&self, client: Client, amount: usize) -> Option<Share> {
        let mut share = self.empty_share(client);
        share.grow_to(amount).then_some(share)
    }

    /// Waits behind the client's own earlier requests, and behind clients that hold less.
    pub async fn take(&self, client: Client, amount: usize) -> Share {
        // It is declared first, so that it is dropped once the receiver has gone.
        let _departure = Departure(self);
        let (sender, receiver) = oneshot::channel();
        self.ledger().enqueue(client, Waiter { amount, sender });
        self.serve_waiters();
        receiver.await.expect("a waiter is dropped only once it is served or has left")
    }

    fn serve_waiters(&self) {
        loop {
            let Some((client, Waiter { amount, sender })) = self.ledger().grant_next() else {
                return;
            };
            // If the waiter has just left, dropping its share gives that back.
            let _ = sender.send(Share { resource: self.clone(), client, amount });
        }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().expect("nothing panics while it holds the ledger")
    }
}

impl Share {
    pub fn client(&self) -> Client {
        self.client
    }

    /// Whether it is now at least that large.
    #[must_use]
    pub fn grow_to(&mut self, amount: usize) -> bool {
        if amount > self.amount && self.resource.ledger().grant(self.client, amount - self.amount) {
            self.amount = amount;
        }
        self.amount >= amount
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        if self.amount > 0 {
            self.resource.ledger().release(self.client, self.amount);
            self.resource.serve_waiters();
        }
    }
}

impl Ledger {
    fn grant(&mut self, client: Client, amount: usize) -> bool {
        let held = self.accounts.get(&client).map_or(0, |it| it.held);
        let to_leave = if held == 0 { 0 } else { held + amount };
        let is_fair = amount + to_leave <= self.free;
        if is_fair {
            self.free -= amount;
            self.send_to_back(client).held += amount;
        }
        is_fair
    }

    fn release(&mut self, client: Client, amount: usize) {
        self.free += amount;
        self.accounts.get_mut(&client).expect("a holder has an account").held -= amount;
    }

    fn enqueue(&mut self, client: Client, waiter: Waiter) {
        match self.accounts.get_mut(&client) {
            Some(account) => account.waiting.push_back(waiter),
            None => self.send_to_back(client).waiting.push_back(waiter),
        }
    }

    /// Nobody overtakes the waiter that is next, or small requests could starve a large one.
    fn grant_next(&mut self) -> Option<(Client, Waiter)> {
        self.forget_the_departed();
        let waiting = self.accounts.iter().filter(|(_, it)| !it.waiting.is_empty());
        let (&client, account) = waiting.min_by_key(|(_, it)| (it.held, it.ticket))?;
        if !self.grant(client, account.waiting[0].amount) {
            return None;
        }
        Some((client, self.accounts.get_mut(&client)?.waiting.pop_front()?))
    }

    fn forget_the_departed(&mut self) {
        self.accounts.retain(|_, account| {
            account.waiting.retain(|it| !it.sender.is_closed());
            account.held > 0 || !account.waiting.is_empty()
        });
    }

    fn send_to_back(&mut self, client: Client) -> &mut Account {
        self.last_ticket += 1;
        let account = self.accounts.entry(client).or_default();
        account.ticket = self.last_ticket;
        account
    }
}

#[cfg(test)]
mod tests {
    use std::{iter, net::Ipv4Addr, pin::Pin};

    use futures_util::FutureExt;

    use super::*;

    type Waiting<'a> = Pin<Box<dyn Future<Output = Share> + 'a>>;

    fn client(number: u32) -> Client {
        Client::at(Ipv4Addr::from_bits(number).into())
    }

    fn take_all(resource: &Resource, number: u32) -> Vec<Share> {
        iter::from_fn(|| resource.try_take(client(number), 1)).collect()
    }

    #[track_caller]
    fn wait(resource: &Resource, number: u32, amount: usize) -> Waiting<'_> {
        let mut waiting: Waiting = Box::pin(resource.take(client(number), amount));
        assert!(served(&mut waiting).is_none());
        waiting
    }

    fn served(waiting: &mut Waiting) -> Option<Share> {
        waiting.now_or_never()
    }

    #[test]
    fn each_client_gets_half_of_what_is_left() {
        let resource = Resource::new(8);
        for _ in 0..2 {
            let shares = [1, 2, 3, 4, 5, 6].map(|it| take_all(&resource, it));
            assert_eq!(shares.each_ref().map(Vec::len), [8, 4, 2, 1, 1, 0]);
        }
    }

    #[test]
    fn a_newcomer_passes_a_client_that_waits_for_more() {
        let resource = Resource::new(2);
        let mut held = take_all(&resource, 1);
        let mut more = wait(&resource, 1, 1);
        assert!(resource.take(client(2), 2).now_or_never().is_some());
        assert!(served(&mut more).is_none());
        held.pop();
        assert!(served(&mut more).is_some());
    }

    #[test]
    fn clients_take_turns_however_many_requests_each_has_waiting() {
        let resource = Resource::new(1);
        let (_kept, mut last) = (take_all(&resource, 8), resource.try_take(client(9), 1));
        let mut waiting = [1, 1, 1, 2, 2, 3].map(|it| wait(&resource, it, 1));
        for index in [0, 3, 5, 1, 4, 2] {
            drop(last);
            last = served(&mut waiting[index]);
            assert!(last.is_some(), "{index}");
        }
    }

    #[test]
    fn small_requests_do_not_starve_a_large_one() {
        let resource = Resource::new(2);
        let held = resource.try_take(client(1), 1);
        let (mut large, _small) = (wait(&resource, 1, 2), wait(&resource, 1, 1));
        drop(held);
        assert!(served(&mut large).is_some());
    }

    #[test]
    fn a_request_that_gives_up_lets_the_next_one_through() {
        let resource = Resource::new(2);
        let _held = resource.try_take(client(1), 1);
        let (large, mut small) = (wait(&resource, 1, 2), wait(&resource, 1, 1));
        drop(large);
        assert!(served(&mut small).is_some());
    }

    #[test]
    fn nothing_is_kept_of_clients_that_have_left() {
        let resource = Resource::new(1);
        let held = [1, 2].map(|it| take_all(&resource, it));
        for number in 3..1000 {
            assert!(resource.try_take(client(number), 1).is_none());
            drop(wait(&resource, number, 1));
            assert!(resource.ledger().accounts.len() <= 3);
        }
        let never_collected = wait(&resource, 3, 1);
        drop(held);
        drop(never_collected);
        let ledger = resource.ledger();
        assert_eq!((ledger.free, ledger.accounts.len()), (2, 0));
    }
}
