//! The worker for `command@`, which runs a shell command on each document's file.

use std::{
    ffi::OsStr,
    io::{self, Read},
    os::unix::{ffi::OsStrExt, process::ExitStatusExt},
    path::Path,
    process::{Command, ExitStatus, Stdio},
};

use anyhow::{Result, bail};
use xmlassay_events::{
    Category, Diagnostic, Entity, Identity, Library, Profile, Severity, Status,
    wire::{Decoder, FromDriver, Hello},
};

use super::{Channel, confine};
use crate::printed::without_fleeting_numbers;

/// How much of what the command prints is kept.
const KEPT: u64 = 4096;

pub fn serve(line: &str) -> Result<()> {
    let mut channel = Channel::from_stdin()?;
    channel.out.hello(&Hello { identity: identity(line), extensions: Vec::new() });
    channel.flush()?;

    let script = script(line);
    let (mut decoder, mut frame) = (Decoder::default(), Vec::new());
    while channel.read(&mut frame)? {
        let FromDriver::Parse(batch) = decoder.driver_frame(&frame)? else {
            bail!("the driver sent an entity that was not asked for");
        };
        for _ in batch {
            channel.out.locate();
            channel.flush()?;
            let (mut decoder, mut frame) = (Decoder::default(), Vec::new());
            channel.read(&mut frame)?;
            let FromDriver::Entity(Some(file)) = decoder.driver_frame(&frame)? else {
                bail!("the driver did not answer with a file");
            };
            let (status, message) =
                run(&script, &file).unwrap_or_else(|error| (Status::ShimError, error.to_string()));
            if !message.is_empty() {
                let severity = match status {
                    Status::Finished => Severity::Warning,
                    Status::Rejected => Severity::Fatal,
                    _ => Severity::Error,
                };
                let (category, code, position) = (Category::Other, None, None);
                channel.out.diagnostic(&Diagnostic { severity, category, message, code, position });
            }
            channel.out.done(status, 0);
        }
        channel.flush()?;
    }
    Ok(())
}

/// Confines this process, and takes the line's first word for the parser.
fn identity(line: &str) -> Identity {
    confine::make_expendable();
    let program = line.split_whitespace().next().and_then(|word| which::which(word).ok());
    let name = program.as_deref().and_then(Path::file_name).unwrap_or("command".as_ref());
    let path = program.as_ref().and_then(|it| it.canonicalize().ok()?.to_str().map(String::from));
    Identity {
        name: name.display().to_string(),
        language: "unknown".into(),
        library: Library { path, ..Library::default() },
        engine: None,
        profile: Profile { events: false, ..Profile::MINIMAL },
        leaves_out: None,
        settings: vec![line.into()],
        routes: Vec::new(),
        shim_digest: None,
        confinement: Vec::from_iter(confine::deny_network().ok().map(|()| "no-network".into())),
    }
}

/// The line, with each `{}` made into the shell's `$1`: one word, inside quotes or out.
fn script(line: &str) -> String {
    let (mut script, mut quote) = (String::new(), None);
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match (c, quote) {
            ('{', _) if chars.next_if_eq(&'}').is_some() => script.push_str(match quote {
                None => r#""${1}""#,
                Some('"') => "${1}",
                Some(_) => r#"'"${1}"'"#,
            }),
            ('\\', None | Some('"')) => script.extend([Some(c), chars.next()].iter().flatten()),
            ('\'' | '"', _) if quote.is_none_or(|open| open == c) => {
                quote = quote.xor(Some(c));
                script.push(c);
            }
            _ => script.push(c),
        }
    }
    script
}

/// How the command ended, and what it said.
fn run(script: &str, file: &Entity<'_>) -> io::Result<(Status, String)> {
    let (mut reader, writer) = io::pipe()?;
    let mut child = Command::new("/bin/sh")
        .args(["-c", script, "sh"])
        .arg(OsStr::from_bytes(&file.bytes))
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let mut printed = Vec::new();
    (&mut reader).take(KEPT).read_to_end(&mut printed)?;
    io::copy(&mut reader, &mut io::sink())?;
    let exit = child.wait()?;

    // Messages must be the same wherever the files happen to be.
    let root = format!("{}/", file.uri);
    let printed = String::from_utf8_lossy(&printed).replace(&root, "").trim().to_owned();
    let died = |signal| {
        format!("died of {}\n{}", ExitStatus::from_raw(signal), without_fleeting_numbers(&printed))
    };
    // The shell has statuses of its own for a program that it cannot start, and for a signal.
    Ok(match exit.code() {
        Some(0) => (Status::Finished, printed),
        Some(126 | 127) => (Status::ShimError, format!("could not be started: {printed}")),
        Some(code @ 129..=159) => (Status::Panicked, died(code - 128)),
        Some(_) => (Status::Rejected, printed),
        None => (Status::Panicked, died(exit.signal().unwrap_or_default())),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_name_is_one_word_however_the_braces_are_quoted() {
        let name = r#"/a b/'c' "d" $e `f` *;\.xml"#;
        let file = Entity { uri: "/root".into(), bytes: name.as_bytes().into() };
        let words = [("{}", ""), ("'{}'", ""), (r#""{}""#, ""), (r"\'{}", "'"), (r#""'{}""#, "'")];
        for (word, before) in words {
            let ran = run(&script(&format!("printf '<%s>' {word}")), &file).unwrap();
            assert_eq!(ran, (Status::Finished, format!("<{before}{name}>")), "{word}");
        }
    }
}
