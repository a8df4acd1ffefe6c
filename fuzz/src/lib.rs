//! What the programs in `examples` share: their seeds, and what must hold of any report or reply.

mod page;
pub mod reply;
pub mod report;
pub mod seeds;

/// The password of the seeds. It is long enough to be masked wherever it stands.
pub const PASSWORD: &str = "spring7tide";

/// The first `N` lines of an input, without their ends, and the rest of it.
pub fn head<const N: usize>(input: &[u8]) -> Option<([&str; N], &[u8])> {
    let mut parts = input.splitn(N + 1, |&byte| byte == b'\n');
    let lines: Option<Vec<_>> = parts.by_ref().take(N).map(|it| str::from_utf8(it).ok()).collect();
    Some((lines?.try_into().ok()?, parts.next().unwrap_or_default()))
}
