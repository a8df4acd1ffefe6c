//! What a dying process printed, as the run file keeps it.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Thread and process numbers as Rust, the sanitizers and the JVM print them, and addresses.
static FLEETING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(thread '.*' \()\d+(\))|(==)\d+(==)|(\b[pt]id=)\d+|(\b0x)[0-9a-f]{9,}")
        .expect("it is a regular expression")
});

/// `printed` without the numbers that differ from run to run, which a diff would take for changes.
pub fn without_fleeting_numbers(printed: &str) -> String {
    FLEETING.replace_all(printed.trim(), "$1$3$5$6…$2$4").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_that_differ_from_run_to_run_go() {
        for (printed, kept) in [
            ("\nthread 'main' (4711) has overflowed\n", "thread 'main' (…) has overflowed"),
            ("==4711==ERROR: at 0x602000000015 in a.c:12", "==…==ERROR: at 0x… in a.c:12"),
            ("SIGSEGV (0xb), pid=47, tid=48", "SIGSEGV (0xb), pid=…, tid=…"),
            ("byte 0xff (255) at 17", "byte 0xff (255) at 17"),
        ] {
            assert_eq!(without_fleeting_numbers(printed), kept);
        }
    }
}
