//! The feed validator on the web: fetching a feed, and serving the page and the SOAP service.

mod address;
mod delivery;
mod discovery;
mod fetch;
mod proxy;
mod reach;
mod server;
mod trail;

pub use crate::{
    address::{Address, AddressError, is_url},
    delivery::Delivery,
    fetch::{FetchError, Fetcher, Limits},
    reach::Reach,
    server::{Server, Settings, WriteJson},
};
