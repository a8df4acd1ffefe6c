//! Takes from a worker what a parser has no use for, as far as the kernel allows.

use std::{env::consts::ARCH, ffi::OsString, fs};

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, setrlimit};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// iconv loads its converters from the library folders when a document names an encoding.
const READABLE: &[&str] = &[
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/etc/ld.so.cache",
    "/dev/urandom",
];

/// Confines this process, and names the restrictions that took hold.
pub fn apply(also_readable: &[OsString]) -> Vec<String> {
    make_expendable();
    [("landlock", restrict_files(also_readable)), ("no-sockets", deny_sockets())]
        .into_iter()
        .filter_map(|(name, result)| result.is_ok().then(|| name.into()))
        .collect()
}

pub fn make_expendable() {
    // Conveniences, which a worker can do without: a crash should be quick and leave no core
    // file, and a machine that runs out of memory should lose the worker first.
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
}

fn restrict_files(also_readable: &[OsString]) -> Result<()> {
    let read = AccessFs::ReadFile | AccessFs::ReadDir;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V6))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(READABLE, read))?
        .add_rules(path_beneath_rules(also_readable, read))?
        .restrict_self()?;
    ensure!(status.ruleset != RulesetStatus::NotEnforced, "the kernel has no Landlock");
    Ok(())
}

/// Holds for this thread, and for what it starts.
pub fn deny_sockets() -> Result<()> {
    deny_sockets_if(Vec::new())
}

/// Leaves local sockets, which Chromium needs, and through which a command may reach a container.
pub fn deny_network() -> Result<()> {
    let (unix, width) = (libc::AF_UNIX as u64, SeccompCmpArgLen::Dword);
    let remote = SeccompCondition::new(0, width, SeccompCmpOp::Ne, unix)?;
    deny_sockets_if(vec![SeccompRule::new(vec![remote])?])
}

fn deny_sockets_if(rules: Vec<SeccompRule>) -> Result<()> {
    // io_uring can open a socket too.
    let calls = [(libc::SYS_socket, rules), (libc::SYS_io_uring_setup, Vec::new())];
    #[allow(clippy::useless_conversion, reason = "a C long has 32 bits on some machines")]
    let rules = calls.into_iter().map(|(call, rules)| (call.into(), rules)).collect();
    let refuse = SeccompAction::Errno(libc::EACCES as u32);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refuse, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
