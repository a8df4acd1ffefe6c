//! Who a request is from.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use hyper::HeaderMap;
use ipnet::IpNet;

/// The only header that is believed. A proxy that sets one such header passes the others on just
/// as its client wrote them.
const FORWARDED_FOR: &str = "x-forwarded-for";

/// An IPv4 address, or an IPv6 /64, since one machine may use any address in that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    pub fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    /// Each proxy appends the address that it was reached from. So the header is read backwards,
    /// for as long as its writer is trusted, and whatever a client put there is never reached.
    pub fn behind(peer: IpAddr, headers: &HeaderMap, proxies: &[TrustedProxy]) -> Self {
        let lines = headers.get_all(FORWARDED_FOR).iter();
        let mut entries = lines.flat_map(|it| it.as_bytes().split(|&byte| byte == b','));
        let mut sender = peer;
        while proxies.iter().any(|it| it.is_at(sender))
            && let Some(earlier) = entries.next_back().and_then(address_in)
        {
            sender = earlier;
        }
        Self::at(sender)
    }
}

/// Some proxies add the port.
fn address_in(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry.trim_ascii()).ok()?;
    let with_port = text.parse().map(|it: SocketAddr| it.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

/// The address or the network of a reverse proxy whose `X-Forwarded-For` is believed.
#[derive(Clone, Copy, Debug)]
pub struct TrustedProxy(IpNet);

#[derive(Debug, thiserror::Error)]
pub enum TrustedProxyError {
    #[error("give an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8")]
    Malformed,
    #[error("if every address is trusted, a client can pass for any other")]
    Everyone,
}

impl TrustedProxy {
    fn is_at(self, address: IpAddr) -> bool {
        self.0.contains(&address) || self.0.contains(&address.to_canonical())
    }
}

impl FromStr for TrustedProxy {
    type Err = TrustedProxyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let single = text.parse().map(|it: IpAddr| IpNet::from(it.to_canonical()));
        match single.or_else(|_| text.parse::<IpNet>()) {
            Ok(network) if network.prefix_len() == 0 => Err(TrustedProxyError::Everyone),
            Ok(network) => Ok(Self(network)),
            Err(_) => Err(TrustedProxyError::Malformed),
        }
    }
}

#[cfg(test)]
mod tests {
    use hyper::header::HeaderValue;

    use super::*;

    fn at(address: &str) -> Client {
        Client::at(address.parse().unwrap())
    }

    #[test]
    fn a_client_is_an_ipv4_address_or_an_ipv6_network() {
        assert_eq!(at("2001:db8:0:1::1"), at("2001:db8:0:1:ffff::2"));
        assert_ne!(at("2001:db8:0:1::1"), at("2001:db8::1"));
        assert_eq!(at("::ffff:192.0.2.1"), at("192.0.2.1"));
        assert_ne!(at("::ffff:192.0.2.1"), at("::ffff:192.0.2.2"));
    }

    #[test]
    fn only_what_a_trusted_proxy_wrote_is_believed() {
        let proxies = ["127.0.0.1", "10.0.0.0/8"].map(|it| it.parse().unwrap());
        let cases: [(&str, &[&[u8]], &str); 10] = [
            ("192.0.2.1", &[b"192.0.2.9"], "192.0.2.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("::ffff:127.0.0.1", &[b"192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &[b"192.0.2.9, 10.0.0.1, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &[b"192.0.2.9", b"192.0.2.1,10.1.2.3"], "192.0.2.1"),
            ("127.0.0.1", &[b"\xFF\", 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &[b"192.0.2.9, unknown"], "127.0.0.1"),
            ("127.0.0.1", &[b"192.0.2.1:4711"], "192.0.2.1"),
            ("127.0.0.1", &[b"[2001:db8::1]:4711"], "2001:db8::"),
            ("127.0.0.1", &[b"[2001:db8::1]"], "2001:db8::"),
        ];
        for (peer, lines, client) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append(FORWARDED_FOR, HeaderValue::from_bytes(line).unwrap());
            }
            let found = Client::behind(peer.parse().unwrap(), &headers, &proxies);
            assert_eq!(found, at(client), "{headers:?} from {peer}");
        }
    }
}
