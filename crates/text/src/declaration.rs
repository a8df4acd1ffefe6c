/// The encoding that a document's XML declaration names, if that can be read as ASCII.
///
/// It checks no syntax, which is for the parser that gets the decoded text.
pub fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    let rest = bytes.strip_prefix(b"<?xml").filter(|rest| rest.trim_ascii_start() != *rest)?;
    let declaration = str::from_utf8(rest.split(|&byte| byte == b'>').next()?).ok()?;
    declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)
}
