//! Measurements, each in a unit that doesn't round it to nothing.

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-5 => "< 0.01 ms".into(),
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

pub fn size(bytes: u64) -> String {
    let power = (bytes.max(1).ilog10() / 3).min(4);
    let scaled = bytes as f64 / 1000_f64.powi(power as i32);
    let decimals = usize::from(power > 0 && scaled < 10.0);
    format!("{scaled:.decimals$} {}", ["B", "kB", "MB", "GB", "TB"][power as usize])
}

pub fn speed(megabytes_per_second: f64) -> String {
    match megabytes_per_second {
        ..10.0 => format!("{}/s", size((megabytes_per_second * 1e6) as u64)),
        _ => format!("{megabytes_per_second:.0} MB/s"),
    }
}

pub fn share(part: u64, whole: u64) -> String {
    match part > 0 && part.saturating_mul(1000) < whole {
        true => "< 0.1%".into(),
        false => xmlassay_text::percent(part as usize, whole as usize),
    }
}
