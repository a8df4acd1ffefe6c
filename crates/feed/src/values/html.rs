//! HTML inside a feed. Script draws a warning, and ordinary HTML5 and CSS do not.

use html5gum::{Emitter, Error, State, Tokenizer};

use crate::{
    base::messages,
    engine::Context,
    values::{WordList, text, url},
};

/// The elements of HTML, the obsolete ones included.
static ELEMENTS: WordList = WordList::new(
    "a abbr acronym address applet area article aside audio b base basefont bdi bdo bgsound big \
    blink blockquote body br button canvas caption center cite code col colgroup data datalist dd \
    del details dfn dialog dir div dl dt em embed fieldset figcaption figure font footer form \
    frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins isindex \
    kbd keygen label legend li link listing main map mark marquee math menu menuitem meta meter \
    nav nobr noembed noframes noscript object ol optgroup option output p param picture plaintext \
    pre progress q rb rp rt rtc ruby s samp script search section select selectedcontent slot \
    small source span strike strong style sub summary sup svg table tbody td template textarea \
    tfoot th thead time title tr track tt u ul var video wbr xmp",
);

/// How the names of events begin, in browsers old and new. One word covers a family, such as
/// `pointerdown` and `pointerup`, and its future members.
static EVENTS: WordList = WordList::new(
    "abort activate after animation appinstalled auto auxclick before begin blur bounce cancel \
    canplay cellchange change click close command composition content context controlselect copy \
    cuechange cut data dblclick deactivate device drag drop durationchange emptied encrypted end \
    enter error exit filterchange finish focus form freeze fullscreen gamepad gesture gotpointer \
    hashchange help input invalid key languagechange layoutcomplete leave load location \
    losecapture lostpointer media message mouse move moz ms offline online open orientation \
    outofsync overscroll page paste pause play pointer popstate progress promptaction \
    propertychange ratechange readystate redo rejection repeat reset resize resume reverse row \
    scroll search security seek select show slotchange stalled start stop storage submit suspend \
    sync time toggle touch trackchange transition undo unhandled unload urlflip validation \
    visibility volumechange waiting webkit wheel zoom",
);
const LONGEST_EVENT: usize = "durationchange".len();

/// Text that is HTML.
pub fn html(cx: &mut Context, value: &str) {
    text::characters(cx, value);
    if value.contains('<') {
        let Ok(()) = Tokenizer::new_with_emitter(value, Tags::new(cx)).finish();
    }
}

/// Whether plain text holds a tag of HTML or a character reference.
pub fn looks_like_html(text: &str) -> bool {
    has_tags(text) || text.split('&').skip(1).any(opens_with_reference)
}

/// Only end tags and a few unmistakable start tags count, since `<b>` may well be meant as text.
pub fn has_tags(text: &str) -> bool {
    text.split('<').skip(1).filter_map(|rest| rest.split_once('>')).any(|(tag, _)| {
        let tag = tag.to_ascii_lowercase();
        match tag.strip_prefix('/') {
            Some(name) => ELEMENTS.contains(name.trim_end()),
            None => tag.trim_end_matches([' ', '/']) == "br" || tag.starts_with("img "),
        }
    })
}

fn opens_with_reference(text: &str) -> bool {
    let name = text.strip_prefix('#').unwrap_or(text);
    let length = name.bytes().take_while(u8::is_ascii_alphanumeric).count();
    length > 1 && name[length..].starts_with(';')
}

/// Judges the name of an element of HTML or XHTML.
pub fn element(cx: &mut Context, name: &str) {
    if name == "script" {
        cx.report(&SecurityRisk);
    } else if !ELEMENTS.contains(name) && !name.contains('-') {
        cx.report_with(&NotHtml, format_args!("`<{name}>` is not an element of HTML"));
    }
}

/// Judges an attribute of HTML or XHTML.
pub fn attribute(cx: &mut Context, name: &str, value: &str) {
    match name {
        "href" | "src" | "action" | "formaction" | "poster" | "cite" | "xlink:href" => {
            link(cx, name, value.trim());
        }
        "style" => {
            let style = value.to_ascii_lowercase();
            let runs = ["expression(", "javascript:", "vbscript:", "-moz-binding"];
            if runs.iter().any(|it| style.contains(it)) {
                cx.report(&DangerousStyleAttr);
            }
        }
        _ if name == "srcdoc" || is_event_handler(name) => {
            cx.report_with(&SecurityRiskAttr, name);
        }
        _ => {}
    }
}

fn is_event_handler(name: &str) -> bool {
    name.strip_prefix("on").is_some_and(|event| {
        (1..=event.len().min(LONGEST_EVENT))
            .filter_map(|end| event.get(..end))
            .any(|it| EVENTS.contains(it))
    })
}

fn link(cx: &mut Context, name: &str, value: &str) {
    if url::is_http(value) {
        return;
    }
    // Browsers drop these characters from a URL before they look for its scheme.
    let value = value.replace(['\t', '\n', '\r'], "");
    if ["javascript", "vbscript"].iter().any(|it| url::after_scheme(&value, it).is_some()) {
        cx.report_with(&SecurityRiskAttr, name);
    } else if !url::has_scheme(&value) && !value.starts_with('#') && !cx.element().has_xml_base {
        cx.about_value(&value).report(&ContainsRelRef);
    }
}

/// Receives tokens, and keeps nothing but the tag that is being read.
struct Tags<'c, 'a> {
    cx: &'c mut Context<'a>,
    /// Whether the tag that is being read is an end tag.
    open: Option<bool>,
    is_self_closing: bool,
    name: Vec<u8>,
    last_start: Vec<u8>,
    attribute: Vec<u8>,
    value: Vec<u8>,
    /// How many `svg` and `math` elements are open. Their content is not HTML.
    foreign: usize,
}

impl<'c, 'a> Tags<'c, 'a> {
    fn new(cx: &'c mut Context<'a>) -> Self {
        let [name, last_start, attribute, value] = Default::default();
        Self {
            cx,
            open: None,
            is_self_closing: false,
            name,
            last_start,
            attribute,
            value,
            foreign: 0,
        }
    }

    fn begin(&mut self, is_end: bool) {
        self.open = Some(is_end);
        self.is_self_closing = false;
        self.name.clear();
    }

    fn finish_attribute(&mut self) {
        if !self.attribute.is_empty() {
            attribute(self.cx, as_text(&self.attribute), as_text(&self.value));
        }
        self.attribute.clear();
        self.value.clear();
    }
}

/// The tokenizer was given text, and cuts it only at ASCII.
fn as_text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

impl Emitter for Tags<'_, '_> {
    type Token = std::convert::Infallible;

    fn init_start_tag(&mut self) {
        self.begin(false);
    }

    fn init_end_tag(&mut self) {
        self.begin(true);
    }

    fn push_tag_name(&mut self, part: &[u8]) {
        self.name.extend_from_slice(part);
    }

    fn set_self_closing(&mut self) {
        self.is_self_closing = true;
    }

    fn init_attribute(&mut self) {
        self.finish_attribute();
    }

    fn push_attribute_name(&mut self, part: &[u8]) {
        self.attribute.extend_from_slice(part);
    }

    fn push_attribute_value(&mut self, part: &[u8]) {
        self.value.extend_from_slice(part);
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        self.finish_attribute();
        let is_foreign = matches!(&*self.name, b"svg" | b"math");
        if self.open.take() == Some(true) {
            self.foreign = self.foreign.saturating_sub(is_foreign.into());
            return None;
        }
        if self.foreign == 0 || self.name == b"script" {
            element(self.cx, as_text(&self.name));
        }
        self.foreign += usize::from(is_foreign && !self.is_self_closing);
        let next = html5gum::naive_next_state(&self.name).filter(|_| self.foreign == 0)?;
        self.last_start.clone_from(&self.name);
        Some(next)
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.open == Some(true) && self.name == self.last_start
    }

    /// What is wrong between tags is harmless, and looking for it is slow.
    fn should_emit_errors(&mut self) -> bool {
        self.open.is_some()
    }

    fn emit_error(&mut self, error: Error) {
        let complaint = match error {
            Error::EofInTag => "it ends inside a tag",
            Error::UnexpectedCharacterInAttributeName
            | Error::UnexpectedEqualsSignBeforeAttributeName
            | Error::MissingWhitespaceBetweenAttributes => "a tag has a stray quote, `<` or `=`",
            Error::MissingAttributeValue => "an attribute has nothing after its `=`",
            Error::EndTagWithAttributes => "an end tag has attributes",
            _ => return,
        };
        self.cx.report_with(&NotHtml, complaint);
    }

    fn pop_token(&mut self) -> Option<Self::Token> {
        None
    }

    fn emit_eof(&mut self) {}
    fn emit_string(&mut self, _: &[u8]) {}
    fn set_last_start_tag(&mut self, _: Option<&[u8]>) {}
    fn init_comment(&mut self) {}
    fn push_comment(&mut self, _: &[u8]) {}
    fn emit_current_comment(&mut self) {}
    fn init_doctype(&mut self) {}
    fn push_doctype_name(&mut self, _: &[u8]) {}
    fn set_force_quirks(&mut self) {}
    fn set_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn set_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn emit_current_doctype(&mut self) {}
    fn init_processing_instruction(&mut self) {}
    fn push_processing_instruction_target(&mut self, _: &[u8]) {}
    fn push_processing_instruction_data(&mut self, _: &[u8]) {}
    fn emit_current_processing_instruction(&mut self) {}
}

messages! {
    /// The value is shown as HTML, and part of it will be lost or mangled. The usual causes are a
    /// summary that was cut in the middle of a tag, and a `<` that was meant as text.
    Warning NotHtml {
        text: "{subject} is not valid HTML: {detail}",
        fix: "repair the tag, or escape a `<` that is meant as text once more, as `&amp;lt;`",
        clause: "HTML, section 13.1; RFC 4287, section 3.1.1.2",
        example: Item("<description>See the &lt;a href=</description>"),
    }

    /// Readers strip script for safety, and some drop the whole item.
    Warning SecurityRisk {
        text: "{subject} holds a script",
        fix: "remove the `script` element",
        clause: "RFC 4287, section 8.1",
        example: Item("<description>&lt;script>ring()&lt;/script></description>"),
    }

    /// Event handlers, `javascript:` URLs and `srcdoc` can run script, so readers strip them.
    Warning SecurityRiskAttr {
        text: "{subject} holds script in an attribute, `{detail}`",
        fix: "remove the attribute",
        clause: "RFC 4287, section 8.1",
        example: Item(r#"<description>&lt;p onclick="ring()">Bell&lt;/p></description>"#),
    }

    /// Some browsers run script that is written in CSS, so readers strip such styles.
    Warning DangerousStyleAttr {
        text: "{subject} holds script in a `style` attribute",
        fix: "remove the script from the style",
        clause: "RFC 4287, section 8.1",
        example: Item(r#"<description>&lt;p style="top: expression(1)">&lt;/p></description>"#),
    }

    /// A reader shows the HTML away from your site, and has no sure base for a relative URL.
    Warning ContainsRelRef {
        text: "{subject} holds a relative URL, {value}",
        fix: "use full URLs, or in Atom set `xml:base`",
        clause: "RSS Best Practices Profile, item description; RFC 4287, section 2",
        example: Item(r#"<description>&lt;img src="/chart.png"></description>"#),
    }
}
