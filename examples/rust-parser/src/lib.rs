//! A parser that stands in for yours. It skips the DTD and checks little, so it has known failures.

pub enum Token<'a> {
    Start(&'a str, Vec<(&'a str, String)>),
    End(&'a str),
    Text(String),
    Instruction(&'a str, &'a str),
}

type Result<T> = std::result::Result<T, &'static str>;

pub fn parse(document: &str, mut emit: impl FnMut(Token<'_>)) -> Result<()> {
    let document =
        document.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let (mut rest, mut open, mut roots) = (&*document, Vec::new(), 0);
    while !rest.is_empty() {
        if skip(&mut rest, "<!--") {
            until(&mut rest, "-->")?;
        } else if skip(&mut rest, "<![CDATA[") {
            emit(Token::Text(until(&mut rest, "]]>")?.into()));
        } else if skip(&mut rest, "<!DOCTYPE") {
            let has_subset = rest.split('>').next().is_some_and(|head| head.contains('['));
            until(&mut rest, if has_subset { "]>" } else { ">" })?;
        } else if skip(&mut rest, "<?") {
            let (target, data) = (name(&mut rest)?, until(&mut rest, "?>")?);
            if target != "xml" {
                emit(Token::Instruction(target, data));
            }
        } else if skip(&mut rest, "</") {
            let closed = name(&mut rest)?;
            if open.pop() != Some(closed) || !skip(&mut rest, ">") {
                return Err("tags do not match");
            }
            emit(Token::End(closed));
        } else if skip(&mut rest, "<") {
            roots += usize::from(open.is_empty());
            let opened = name(&mut rest)?;
            emit(Token::Start(opened, attributes(&mut rest)?));
            match until(&mut rest, ">")? {
                "" => open.push(opened),
                "/" => emit(Token::End(opened)),
                _ => return Err("a tag is malformed"),
            }
        } else {
            let text;
            (text, rest) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
            if open.is_empty() && !text.trim_ascii().is_empty() {
                return Err("text stands outside the root");
            }
            emit(Token::Text(expand(text)?));
        }
    }
    if roots == 1 && open.is_empty() { Ok(()) } else { Err("there is not one whole root") }
}

fn attributes<'a>(rest: &mut &'a str) -> Result<Vec<(&'a str, String)>> {
    let mut all = Vec::new();
    while !rest.starts_with(['>', '/']) {
        let key = name(rest)?;
        *rest = rest.strip_prefix('=').ok_or("an attribute has no value")?.trim_ascii_start();
        let quote =
            ["\"", "'"].into_iter().find(|it| skip(rest, it)).ok_or("a quote is missing")?;
        all.push((key, expand(&until(rest, quote)?.replace(['\t', '\n'], " "))?));
        *rest = rest.trim_ascii_start();
    }
    Ok(all)
}

fn expand(text: &str) -> Result<String> {
    let mut pieces = text.split('&');
    let mut expanded = String::from(pieces.next().unwrap_or_default());
    for mut piece in pieces {
        let reference = until(&mut piece, ";")?;
        let code = |digits, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
        let character = match reference {
            "amp" => Some('&'),
            "lt" => Some('<'),
            "gt" => Some('>'),
            "quot" => Some('"'),
            "apos" => Some('\''),
            _ => match reference.strip_prefix("#x") {
                Some(digits) => code(digits, 16),
                None => reference.strip_prefix('#').and_then(|digits| code(digits, 10)),
            },
        };
        expanded.push(character.ok_or("a reference is unknown")?);
        expanded.push_str(piece);
    }
    Ok(expanded)
}

/// Takes a name, and the white space after it.
fn name<'a>(rest: &mut &'a str) -> Result<&'a str> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || "-._:".contains(c) || !c.is_ascii();
    let (name, after) = rest.split_at(rest.find(|c| !is_part(c)).unwrap_or(rest.len()));
    *rest = after.trim_ascii_start();
    if name.is_empty() { Err("a name is missing") } else { Ok(name) }
}

fn skip(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}

fn until<'a>(rest: &mut &'a str, end: &str) -> Result<&'a str> {
    let before;
    (before, *rest) = rest.split_once(end).ok_or("something is not closed")?;
    Ok(before)
}
