//! Commands for people to paste.

use xmlassay_text::Plain;

/// A command line that a shell reads back as these words.
pub fn command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let is_safe = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "@:/._-+,".contains(c))
    };
    let quote = |word: &'a str| match shlex::try_quote(word) {
        // Showing such a word safely would alter it, so let the shell put its bytes together.
        _ if Plain(word).to_string() != word => {
            format!("$'{}'", word.as_bytes().escape_ascii()).into()
        }
        Ok(quoted) if !is_safe(word) => quoted,
        _ => word.into(),
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_survive_the_shell() {
        let words = ["try", "a b; $(c).xml", "libxml2:plain@/opt/x", "it's"];
        assert_eq!(shlex::split(&command(words)).unwrap(), words);
        assert!(command(words).contains(" libxml2:plain@/opt/x "));
        assert_eq!(command(["it's\n\x1b.xml"]), r"$'it\'s\n\x1b.xml'");
    }
}
