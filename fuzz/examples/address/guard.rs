//! No private address passes for a public one, however it is spelt.

use std::net::{IpAddr, Ipv4Addr};

use http::Uri;
use url::Host;
use xmlassay_web::{Address, AllowedAddresses};

/// The address is read as the one that was spelt, and the guard treats it as that one.
pub fn check_spelling(address: Ipv4Addr, spelling: u8) {
    let ([a, b, c, d], number) = (address.octets(), address.to_bits());
    let (high, low) = (number >> 16, number & 0xFFFF);
    let each_character =
        |spell: fn(char) -> String| address.to_string().chars().map(spell).collect();
    let host: String = match spelling % 10 {
        0 => format!("{address}."),
        1 => number.to_string(),
        2 => format!("{number:#x}"),
        3 => format!("0{a:o}.{b:#x}.{c}.0{d:o}"),
        4 => format!("{a}.{}", number & 0xFF_FFFF),
        5 => each_character(|it| format!("%{:X}", u32::from(it))),
        6 => each_character(|it| char::from_u32(u32::from(it) + 0xFEE0).unwrap().into()),
        7 => format!("[::ffff:{address}]"),
        8 => format!("[64:ff9b::{high:x}:{low:x}]"),
        _ => format!("[2002:{high:x}:{low:x}::1]"),
    };
    let read = target(&format!("http://{host}/")).expect("it is read as an address");
    assert_eq!(is_allowed(read), is_allowed(address.into()), "{host}");
    assert!(!(is_allowed(read) && is_private(address.into())), "{host}");
}

pub fn check(typed: &str) {
    if let Some(address) = target(typed) {
        assert!(!(is_allowed(address) && is_private(address)), "{typed}");
    }
}

/// The address that the guard is asked about, unless the host is a name.
fn target(typed: &str) -> Option<IpAddr> {
    let address = Address::new(typed);
    let url = address.url().ok()?;
    // The HTTP client parses the URL again, and must find the same host in it.
    let uri: Uri = url.as_str().parse().ok()?;
    assert_eq!(uri.host(), url.host_str());
    match url.host()? {
        Host::Domain(_) => None,
        Host::Ipv4(it) => Some(it.into()),
        Host::Ipv6(it) => Some(it.into()),
    }
}

fn is_allowed(address: IpAddr) -> bool {
    let AllowedAddresses::Only(is_public) = AllowedAddresses::PUBLIC else { return true };
    is_public(address)
}

/// By the standard library's word, which owes nothing to the guard's table.
fn is_private(address: IpAddr) -> bool {
    let address = address.to_canonical();
    let is_local = match address {
        IpAddr::V4(it) => {
            it.is_private() || it.is_link_local() || it.is_broadcast() || it.is_documentation()
        }
        IpAddr::V6(it) => it.is_unique_local() || it.is_unicast_link_local(),
    };
    is_local || address.is_loopback() || address.is_unspecified() || address.is_multicast()
}
