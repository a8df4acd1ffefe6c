/// A hint that names the candidate nearest to a mistyped word, or nothing if none is near.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    let likeness = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let edits = strsim::normalized_damerau_levenshtein(&word, &candidate);
        if candidate.contains(&word) { 0.5 + edits / 2.0 } else { edits }
    };
    (candidates.into_iter().map(|candidate| (likeness(candidate), candidate)))
        .filter(|&(likeness, _)| likeness >= 0.5)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map_or_else(String::new, |(_, nearest)| format!("; did you mean `{nearest}`?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_what_is_near() {
        let names = ["expat", "libxml2", "xerces"];
        assert_eq!(did_you_mean("LibXML", names), "; did you mean `libxml2`?");
        assert_eq!(did_you_mean("exapt", names), "; did you mean `expat`?");
        assert_eq!(did_you_mean("zzz", names), "");
    }
}
