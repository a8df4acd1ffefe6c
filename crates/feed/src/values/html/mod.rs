//! HTML inside a feed. Script draws a warning, and ordinary HTML5 and CSS do not.

pub mod escaping;
pub mod links;
pub mod markup;
mod names;
mod simple_tag;
mod tags;
mod tokenizer;

pub use links::ContainsRelRef;
pub use markup::{has_tags, looks_like_html};
use names::{ELEMENTS, is_event_handler};

use crate::{base::messages, engine::Context, values::text};

/// Text that is HTML.
pub fn html(cx: &mut Context, value: &str) {
    text::characters(cx, value);
    escaping::check(cx, value);
    tags::check(cx, value);
}

/// Judges the name of an element of XHTML.
pub fn element(cx: &mut Context, name: &str) {
    if is_suspect(name) {
        tag(&mut cx.about_value(&format!("<{name}>")), name, |_| "&lt;".into());
    }
}

/// Judges a start tag, which is the context's value. `less_than` says how to write `<` as text.
fn tag(cx: &mut Context, name: &str, less_than: fn(&Context) -> String) {
    if name == "script" {
        cx.report(&SecurityRisk);
    } else if is_suspect(name) {
        let escape = less_than(cx);
        cx.noting(&escape).report(&UnknownTag);
    }
}

/// Custom elements are HTML, and what word processors leave, such as `<o:p>`, does no harm.
fn is_suspect(name: &str) -> bool {
    let is_word = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_alphanumeric() || c == '_');
    let is_made_up = || name.contains(['-', ':']) && name.split(['-', ':']).all(is_word);
    name == "script" || !(ELEMENTS.contains(name) || is_made_up())
}

/// Judges an attribute of HTML or XHTML.
pub fn attribute(cx: &mut Context, name: &str, value: &str) {
    match name {
        "href" | "src" | "action" | "formaction" | "poster" | "xlink:href" => {
            let address = value.trim();
            links::check(&mut cx.about_value(address), name, address);
        }
        "style" => {
            let style = value.to_ascii_lowercase();
            let runs = ["expression(", "javascript:", "vbscript:", "-moz-binding"];
            if runs.iter().any(|it| style.contains(it)) {
                cx.about_value(value).report(&DangerousStyleAttr);
            }
        }
        _ if name == "srcdoc" || is_event_handler(name) => {
            cx.about_value(value).report_with(&SecurityRiskAttr, name);
        }
        _ => {}
    }
}

messages! {
    /// Readers know an element of XHTML by its namespace, and do not show others as markup.
    Warning NotHtml {
        text: "{subject} is not valid HTML: {detail}",
        fix: "put `xmlns=\"http://www.w3.org/1999/xhtml\"` on the `div` that holds the markup",
        clause: "RFC 4287, section 3.1.1.3",
        example: Entry(r#"<content type="xhtml"><div>High water</div></content>"#),
        fixed: r#"<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">High water</div></content>"#,
    }

    /// The value is shown as HTML, and part of it will be lost or mangled. The usual causes are a
    /// summary that was cut in the middle of a tag, a missing quote, and a `<` that was meant as
    /// text.
    Warning BrokenTag as NotHtml {
        text: "{subject} holds a tag {detail}: {value}",
        fix: "repair the tag, or if it is meant as text, write its `<` as `{fact}`",
        clause: "HTML, section 13.1.2; RFC 4287, section 3.1.1.2",
        example: Item("<description>It floods when height&lt;wall</description>"),
        fixed: "<description>It floods when height&amp;lt;wall</description>",
    }

    /// Readers take any word between angle brackets for a tag, and do not show it.
    Warning UnknownTag as NotHtml {
        text: "{subject} holds {value}, which readers will hide as an unknown tag",
        fix: "remove it, or if it is meant as text, write its `<` as `{fact}`",
        clause: "HTML, section 13.1.2; RFC 4287, section 3.1.1.2",
        example: Item("<description><![CDATA[Write to <ann@example.org>]]></description>"),
        fixed: "<description><![CDATA[Write to &lt;ann@example.org>]]></description>",
    }

    /// Readers strip script for safety, so subscribers miss whatever it was to show.
    Warning SecurityRisk {
        text: "{subject} holds a script, which readers will not run: {value}",
        fix: "remove the script, and link to anything that it was to show",
        clause: "RFC 4287, section 8.1",
        example: Item("<description>Bell&lt;script>ring()&lt;/script></description>"),
        fixed: "<description>Bell</description>",
    }

    /// Event handlers, `javascript:` URLs and `srcdoc` can run script, so readers strip them.
    Warning SecurityRiskAttr {
        text: "{subject} holds script in `{detail}`, which readers will not run: {value}",
        fix: "remove the attribute",
        clause: "RFC 4287, section 8.1",
        example: Item(r#"<description>&lt;p onclick="ring()">Bell&lt;/p></description>"#),
        fixed: "<description>&lt;p>Bell&lt;/p></description>",
    }

    /// Some browsers run script that is written in CSS, so readers strip such styles.
    Warning DangerousStyleAttr {
        text: "{subject} holds script in a `style` attribute: {value}",
        fix: "remove the script from the style",
        clause: "RFC 4287, section 8.1",
        example: Item(r#"<description>&lt;p style="top: expression(1)">&lt;/p></description>"#),
        fixed: r#"<description>&lt;p style="top: 1px">&lt;/p></description>"#,
    }
}
