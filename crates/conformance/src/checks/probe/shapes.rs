//! The well-formed documents that the probes scale up.

use super::ProbeName::{self, *};

/// As the descriptions of the probes say.
const LEVELS: u32 = 8;
pub const CHUNK: usize = 128;

pub struct Shape {
    pub name: ProbeName,
    /// The smaller size. At ten times this, quadratic work stands out and mostly still ends in time.
    pub n: usize,
    pub generate: fn(usize) -> Generated,
    pub is_chunked: bool,
}

pub struct Generated {
    pub xml: String,
    /// The bytes of its element names, attributes, text and comments, with all entities expanded.
    pub content: u64,
}

pub const SCALED: [Shape; 10] = [
    Shape::whole(NestedEntities, 3, nested_entities),
    Shape::whole(RepeatedEntity, 5_000, repeated_entity),
    Shape::whole(EntityChain, 5_000, entity_chain),
    Shape::whole(DeepNesting, 10_000, deep_nesting),
    Shape::whole(ManyAttributes, 5_000, many_attributes),
    Shape::whole(ManyNamespaces, 2_000, many_namespaces),
    Shape::chunked(ChunkedName, |n| long_token("<", n, "/>", 0)),
    Shape::chunked(ChunkedValue, |n| long_token("<r a=\"", n, "\"/>", 2)),
    Shape::chunked(ChunkedComment, |n| long_token("<r><!--", n, "--></r>", 1)),
    Shape::chunked(ChunkedCdata, |n| long_token("<r><![CDATA[", n, "]]></r>", 1)),
];

pub const ORDINARY: Shape = Shape::whole(Throughput, 20_000_000, records);

impl Shape {
    const fn whole(name: ProbeName, n: usize, generate: fn(usize) -> Generated) -> Self {
        Self { name, n, generate, is_chunked: false }
    }

    const fn chunked(name: ProbeName, generate: fn(usize) -> Generated) -> Self {
        Self { name, n: 40_000, generate, is_chunked: true }
    }
}

/// A root element that holds `body`, which comes to `text` bytes.
fn with_entities(declarations: &str, body: &str, text: u64) -> Generated {
    Generated { xml: format!("<!DOCTYPE r [\n{declarations}]>\n<r>{body}</r>"), content: 1 + text }
}

/// Entity `e0` is "ha", and each one up to `last` uses the one before `uses` times.
fn ladder(last: usize, uses: usize) -> String {
    let rung = |index: usize| {
        format!("<!ENTITY e{index} \"{}\">\n", format!("&e{};", index - 1).repeat(uses))
    };
    ["<!ENTITY e0 \"ha\">\n".into()].into_iter().chain((1..=last).map(rung)).collect()
}

fn nested_entities(n: usize) -> Generated {
    with_entities(&ladder(LEVELS as usize, n), &format!("&e{LEVELS};"), 2 * (n as u64).pow(LEVELS))
}

fn entity_chain(n: usize) -> Generated {
    with_entities(&ladder(n - 1, 1), &format!("&e{};", n - 1), 2)
}

fn repeated_entity(n: usize) -> Generated {
    let declaration = format!("<!ENTITY e \"{}\">\n", "x".repeat(n));
    with_entities(&declaration, &"&e;".repeat(n), (n as u64).pow(2))
}

fn deep_nesting(n: usize) -> Generated {
    Generated { xml: "<a>".repeat(n) + &"</a>".repeat(n), content: n as u64 }
}

/// Numbers have one width at both sizes, so that the document grows exactly as n does.
fn numbered(n: usize, item: impl Fn(&str) -> String) -> String {
    (0..n).map(|index| item(&format!("{index:05}"))).collect()
}

fn many_attributes(n: usize) -> Generated {
    let attributes = numbered(n, |number| format!(" a{number}=\"v\""));
    Generated { xml: format!("<r{attributes}/>"), content: (1 + n * "a00000v".len()) as u64 }
}

fn many_namespaces(n: usize) -> Generated {
    let declarations = numbered(n, |number| format!(" xmlns:p{number}=\"urn:{number}\""));
    let children = numbered(n, |number| format!("<p{number}:c/>"));
    let each = "xmlns:p00000".len() + "urn:00000".len() + "p00000:c".len();
    Generated { xml: format!("<r{declarations}>{children}</r>"), content: (1 + n * each) as u64 }
}

/// `names` is the bytes of content around the token.
fn long_token(before: &str, n: usize, after: &str, names: usize) -> Generated {
    Generated { xml: format!("{before}{}{after}", "x".repeat(n)), content: (n + names) as u64 }
}

/// A catalogue of at least `n` bytes, with attributes, short and long text, a reference and some
/// characters beyond ASCII.
fn records(n: usize) -> Generated {
    const SUMMARY: &str = "A walker follows the river from the hills above Zürich to the sea, and \
                           notes what each town on the way makes, sells and throws away.";
    let (mut xml, mut content) = (String::from("<catalogue>"), "catalogue".len());
    for number in 0.. {
        let (id, price) = (format!("b{number}"), format!("{}.{:02}", number % 90, number % 100));
        xml += &format!(
            "\n <book id=\"{id}\" language=\"en\"><title>Salt &amp; stone</title>\
             <price currency=\"EUR\">{price}</price><summary>{SUMMARY}</summary></book>"
        );
        let fixed = "\n bookidlanguageentitleSalt & stonepricecurrencyEURsummary";
        content += fixed.len() + id.len() + price.len() + SUMMARY.len();
        if xml.len() >= n {
            break;
        }
    }
    Generated { xml: xml + "</catalogue>", content: content as u64 }
}
