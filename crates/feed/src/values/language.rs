//! Language tags, checked against IANA's registry of subtags.

use language_tags::{LanguageTag, ValidationError};

use crate::{base::messages, engine::Context, values::WordList};

/// The ISO 639-2 codes that the registry leaves out, because their languages have two-letter ones.
static LONG_CODES: WordList = WordList::new(
    "aar abk afr aka alb amh ara arg arm asm ava ave aym aze bak bam baq bel ben bih bis bod bos \
    bre bul bur cat ces cha che chi chu chv cor cos cre cym cze dan deu div dut dzo ell eng epo \
    est eus ewe fao fas fij fin fra fre fry ful geo ger gla gle glg glv gre grn guj hat hau heb \
    her hin hmo hrv hun hye ibo ice ido iii iku ile ina ind ipk isl ita jav jpn kal kan kas kat \
    kau kaz khm kik kin kir kom kon kor kua kur lao lat lav lim lin lit ltz lub lug mac mah mal \
    mao mar may mkd mlg mlt mon mri msa mya nau nav nbl nde ndo nep nld nno nob nor nya oci oji \
    ori orm oss pan per pli pol por pus que roh ron rum run rus sag san sin slk slo slv sme smo \
    sna snd som sot spa sqi srd srp ssw sun swa swe tah tam tat tel tgk tgl tha tib tir ton tsn \
    tso tuk tur twi uig ukr urd uzb ven vie vol wel wln wol xho yid yor zha zho zul",
);

pub fn tag(cx: &mut Context, value: &str) {
    let Ok(tag) = LanguageTag::parse(value) else { return cx.report(&InvalidLanguage) };
    let complaint = match tag.validate() {
        Ok(()) => return,
        Err(ValidationError::PrimaryLanguageNotInRegistry) => {
            if !LONG_CODES.contains(tag.primary_language()) {
                return cx.report(&InvalidLanguage);
            }
            "the language has a two-letter code, which tags must use".into()
        }
        Err(ValidationError::RegionNotInRegistry) => {
            format!("`{}` is not a region", tag.region().unwrap_or_default())
        }
        Err(ValidationError::ScriptNotInRegistry) => {
            format!("`{}` is not a script", tag.script().unwrap_or_default())
        }
        Err(other) => other.to_string(),
    };
    cx.report_with(&UnregisteredLanguageSubtag, complaint);
}

messages! {
    /// A language is given by its registered code, which a script or a region may follow after a
    /// hyphen. Names of languages and locales with an underscore are not tags.
    Error InvalidLanguage {
        text: "{subject} must be a language tag, not {value}",
        fix: "write it like `en`, `pt-BR` or `zh-Hant`",
        clause: "RFC 5646, section 2.1; RSS 2.0, \"Optional channel elements\"",
        example: Channel("<language>en_US</language>"),
    }

    /// The language can be recognised, but part of the tag is not in IANA's registry, so readers
    /// may not match it.
    Warning UnregisteredLanguageSubtag {
        text: "the language tag {value} is not valid: {detail}",
        fix: "use registered subtags, as in `en-GB`, or the two-letter language code alone",
        clause: "RFC 5646, section 2.2.9",
        example: Channel("<language>en-UK</language>"),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Example::Channel, examples::names_in};

    #[test]
    fn tags_are_held_to_the_registry() {
        let names = |tag| names_in(Channel, format!("<language>{tag}</language>"));
        for tag in ["en", "EN-us", "yue-Hant", "es-419", "de-CH-1996", "i-klingon", "x-tides"] {
            assert_eq!(names(tag), [""; 0], "{tag}");
        }
        for tag in ["en-EN", "eng", "zh-Hanx"] {
            assert_eq!(names(tag), ["UnregisteredLanguageSubtag"], "{tag}");
        }
        for tag in ["", "English", "en_US", "xx", "en-"] {
            assert_eq!(names(tag), ["InvalidLanguage"], "{tag}");
        }
    }
}
