//! Extensions that say what another element says already.

use crate::{base::messages, engine::Context, formats::rss2::item::DuplicateItemSemantics};

/// Reports a child if the element also has the other. Each is a namespace and a name.
pub fn overlaps(cx: &mut Context, one: (&str, &str), other: (&str, &str)) {
    let holder = cx.element();
    if let Some(one) = holder.child(one.0, one.1)
        && let Some(other) = holder.child(other.0, other.1)
    {
        let is_item = matches!(holder.name.local(), "item" | "entry");
        let message = if is_item { &DuplicateItemSemantics } else { &DuplicateSemantics };
        cx.about(one).report_with(message, &other.name.qname);
    }
}

messages! {
    /// An extension says what another element of the channel says already. Readers differ in which
    /// of the two they take.
    Warning DuplicateSemantics {
        text: "{parent} has both {element} and `{detail}`, which mean the same",
        fix: "keep one",
        clause: "RSS Best Practices Profile, section 5",
        example: Channel("<language>en</language><dc:language>en</dc:language>"),
    }
}
