//! The feed validator on the web: fetching a feed, and serving the page and the SOAP service.

mod address;
mod allowed;
mod delivery;
mod discovery;
mod fetch;
mod proxy;
mod redirects;
mod server;

pub use crate::{
    address::{Address, AddressError, is_url},
    allowed::AllowedAddresses,
    delivery::Delivery,
    fetch::{FetchError, Fetcher, Limits},
    server::{Server, Settings},
};
