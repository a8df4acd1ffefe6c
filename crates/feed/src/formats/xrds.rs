//! XRDS as Yadis 1.0 uses it, to list the identity services of a site.

use crate::{
    engine::{Format, Vocabulary, rule::*},
    values::{URL, number::non_negative, url},
};

pub const XRDS: &str = "xri://$xrds";
const XRD: &str = "xri://$xrd*($v*2.0)";
const OPENID: &str = "http://openid.net/xmlns/1.0";

static FORMAT: Format = Format::new("XRDS", "application/xrds+xml");

pub static VOCABULARY: Vocabulary = Vocabulary::new("xrds", XRDS);
pub static DESCRIPTOR_VOCABULARY: Vocabulary = Vocabulary::new("", XRD);
pub static OPENID_VOCABULARY: Vocabulary = Vocabulary::new("", OPENID);

pub static ROOT: Rules =
    &[root_of(&FORMAT), ANY_ATTRIBUTES, within(XRD, &[one_or_more("XRD", DESCRIPTOR)])];

static DESCRIPTOR: Rules = &[ANY_ATTRIBUTES, repeated("Service", SERVICE), OF_XRI_RESOLUTION];

static SERVICE: Rules = &[
    PRIORITY,
    repeated("Type", &[ANY_ATTRIBUTES, text(url::reference)]),
    repeated("URI", &[PRIORITY, attribute("append", &[]), include(URL)]),
    within(OPENID, &[optional("Delegate", URL)]),
    OF_XRI_RESOLUTION,
];

const PRIORITY: Rule = attribute("priority", &[non_negative]);
/// Yadis allows the many other elements of XRI Resolution, and gives them no meaning.
const OF_XRI_RESOLUTION: Rule =
    others(|cx| (cx.element().name.namespace == XRD).then_some(ANYTHING));
