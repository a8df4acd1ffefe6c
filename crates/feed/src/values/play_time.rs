//! Times within a recording.

use crate::{
    base::{ascii, messages},
    engine::Context,
    values::number::{is_digits, parse_decimal, whole},
};

/// Seconds, `M:SS` or `H:MM:SS`, with any fraction. Only the first field may pass 59.
pub fn is_clock_time(value: &str) -> bool {
    let (time, fraction) = ascii::split_once(value, b'.').unwrap_or((value, ""));
    let mut fields = ascii::split(time, b':');
    (fraction.is_empty() || is_digits(fraction))
        && fields.next().is_some_and(is_digits)
        && fields.by_ref().take(2).all(|it| it.len() <= 2 && whole(it).is_some_and(|it| it < 60))
        && fields.next().is_none()
}

/// The length of a valid clock time.
pub fn seconds(value: &str) -> Option<f64> {
    let mut fields = is_clock_time(value).then(|| ascii::split(value, b':'))?;
    fields.try_fold(0.0, |sum, field| Some(sum * 60.0 + parse_decimal(field)?))
}

pub fn play_time(cx: &mut Context, value: &str) {
    if value != "now" && !is_clock_time(value) {
        cx.report(&InvalidNPTTime);
    }
}

messages! {
    /// A moment in a recording is a number of seconds, or hours, minutes and seconds between
    /// colons. The seconds may have a fraction.
    Error InvalidNPTTime {
        text: "{subject} must be a time from the start of the recording, not {value}",
        fix: "write it like `95.5` or `00:01:35.500`",
        clause: "RFC 2326, section 3.6",
        example: Item(r#"<media:text start="1m35s">High water</media:text>"#),
        fixed: r#"<media:text start="95.5">High water</media:text>"#,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_counted_in_seconds() {
        let times = ["95", "1:35", "01:01:35.5", "90:00", "1:60", "1e3"].map(seconds);
        assert_eq!(times, [Some(95.0), Some(95.0), Some(3695.5), Some(5400.0), None, None]);
    }

    #[test]
    fn only_the_first_field_of_a_time_passes_59() {
        for time in ["0", "5400", "90:00", "1:30:00", "100:5:5", "12.5", "00:01:35.500"] {
            assert!(is_clock_time(time), "{time}");
        }
        for time in ["", "-1", "1:60", "1:60:00", "1:00:00:00", ":30", "1:", "1.5:00", "1:005"] {
            assert!(!is_clock_time(time), "{time}");
        }
    }
}
