//! The feed validator on the web: fetching a feed, and serving the page and the SOAP service.

mod address;
mod allowed;
mod delivery;
mod discovery;
mod download;
mod failure;
mod fetch;
mod location;
pub mod online;
mod proxy;
mod redirects;
mod server;

#[cfg(feature = "fuzzing")]
pub use crate::server::fuzzing;
pub use crate::{
    address::{Address, AddressError},
    allowed::AllowedAddresses,
    delivery::Delivery,
    failure::{CertificateFault, FetchError, TransportFault},
    fetch::{Fetcher, Limits},
    location::{LoadError, LoadedFeed, Location},
    server::{Server, Settings, TrustedProxy, TrustedProxyError},
};
