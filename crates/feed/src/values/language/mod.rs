//! Language tags, checked against IANA's registry of subtags.

mod codes;
pub mod registry;

use std::{collections::HashSet, hash::Hash};

use language_tags::LanguageTag;
use registry::Kind::{Extended, Grandfathered, Language, Name, Region, Script, Variant};

use crate::{base::messages, engine::Context};

/// The latest tag that proved sound. Many feeds repeat one in every item.
#[derive(Default)]
struct Sound(Option<String>);

/// A tag of BCP 47, as `xml:lang` has it.
pub fn tag(cx: &mut Context, value: &str) {
    if cx.document_notes::<Sound>().0.as_deref() == Some(value) {
        return;
    }
    let Ok(tag) = LanguageTag::parse(value) else { return reject(cx, value) };
    let language = tag.primary_language();
    if tag.as_str().starts_with("x-") || Grandfathered.has(tag.as_str()) {
        return;
    }
    let complaint = if Language.has(language) {
        fault_after_language(&tag)
    } else if codes::shorten(language).is_some() {
        Some("the language has a two-letter code, which tags must use".into())
    } else {
        return reject(cx, value);
    };
    if let Some(complaint) = complaint {
        let meant = meant(value).unwrap_or_else(|| language.into());
        cx.noting(&meant).report_with(&UnregisteredLanguageSubtag, complaint);
    } else {
        cx.document_notes::<Sound>().0 = Some(value.into());
    }
}

/// A tag whose language may also be a code of ISO 639-2, such as `eng` or `ger`. PSP-1 and Dublin
/// Core name that list, and RSS 2.0 does not forbid it.
pub fn tag_or_code(cx: &mut Context, value: &str) {
    let (language, rest) = value.split_at(value.find('-').unwrap_or(value.len()));
    match codes::shorten(language) {
        Some(short) => tag(cx, &[short, rest].concat()),
        None => tag(cx, value),
    }
}

/// Validity as RFC 5646 has it in section 2.2.9, which does not hold a variant to its prefix.
fn fault_after_language(tag: &LanguageTag) -> Option<String> {
    let extended = tag.extended_language().map(|_| (Extended, tag.full_language(), "a language"));
    let script = tag.script().map(|it| (Script, it, "a script"));
    let region = tag.region().map(|it| (Region, it, "a region"));
    let variants = tag.variant_subtags().map(|it| (Variant, it, "a variant"));
    let mut parts = [extended, script, region].into_iter().flatten().chain(variants);
    if let Some((_, subtag, what)) = parts.find(|(kind, subtag, _)| !kind.has(subtag)) {
        return Some(format!("`{subtag}` is not {what}"));
    }
    let singletons = tag.extension().unwrap_or_default().split('-').filter(|it| it.len() == 1);
    let repeated = first_repeat(tag.variant_subtags().chain(singletons))?;
    Some(format!("it has `{repeated}` twice"))
}

fn first_repeat<T: Copy + Eq + Hash>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let mut seen = HashSet::new();
    items.find(|&it| !seen.insert(it))
}

fn reject(cx: &mut Context, value: &str) {
    match meant(value) {
        Some(meant) => cx.noting(&meant).report(&MisspeltLanguage),
        None => cx.report(&InvalidLanguage),
    }
}

/// The valid tag for a locale such as `en_US.UTF-8`, a language's name, or a tag with a wrong part.
fn meant(value: &str) -> Option<String> {
    let mut parts = value.split(['.', '@']).next()?.split(['-', '_']);
    let first = parts.next()?.to_ascii_lowercase();
    let language = Language.has(&first).then_some(&*first).or_else(|| {
        codes::shorten(&first).or_else(|| Name.get(&first)).or_else(|| codes::language_of(&first))
    })?;
    let parts = parts
        .take(2)
        .take_while(|it| it.len() > 1)
        .map(|it| if it.eq_ignore_ascii_case("UK") { "GB" } else { it });
    let script = parts.clone().find(|it| Script.has(it));
    let region = parts.clone().find(|it| Region.has(it));
    let kept = Vec::from_iter([Some(language), script, region].into_iter().flatten());
    LanguageTag::parse(&kept.join("-")).ok().map(LanguageTag::into_string)
}

messages! {
    /// A language is given by its registered code, which a script or a region may follow after a
    /// hyphen.
    Error InvalidLanguage {
        text: "{subject} must be a language tag, not {value}",
        fix: "give the language's code, in a form like `en`, `pt-BR` or `zh-Hant`",
        clause: "RFC 5646, section 2.1; RSS 2.0, \"Optional channel elements\"",
        example: Channel("<language>default</language>"),
        fixed: "<language>pt-BR</language>",
    }

    /// Names of languages, codes of countries and locales with an underscore are not tags.
    Error MisspeltLanguage as InvalidLanguage {
        text: "{subject} must be a language tag, not {value}",
        fix: "write `{fact}`",
        clause: "RFC 5646, section 2.1; RSS 2.0, \"Optional channel elements\"",
        example: Channel("<language>en_US</language>"),
        fixed: "<language>en-US</language>",
    }

    /// The language can be recognised, but part of the tag is not in IANA's registry, so readers
    /// may not match it.
    Warning UnregisteredLanguageSubtag {
        text: "the language tag {value} is not valid: {detail}",
        fix: "write `{fact}`",
        clause: "RFC 5646, section 2.2.9",
        example: Channel("<language>en-UK</language>"),
        fixed: "<language>en-GB</language>",
    }
}
