//! What a worker and its children have spent, as the kernel accounts for it.

use std::{fs, mem::MaybeUninit, time::Duration};

use procfs::process::{Process, Stat};

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// The most that `memory` has been since [`forget_peaks`], for the processes that still live.
    pub peak: u64,
    /// The page faults of the children that have ended, which rise with each of them.
    pub reaped: u64,
}

impl Usage {
    /// Without /proc this is nothing, and the wall clock is the only limit left.
    pub fn of_group(group: i32) -> Self {
        let mut usage = Self::default();
        for (process, stat) in members(group) {
            usage.cpu += cpu(&stat);
            usage.reaped += stat.cminflt;
            if let Ok(status) = process.status() {
                usage.memory += status.vmrss.unwrap_or(0) * 1024;
                usage.peak += status.vmhwm.unwrap_or(0) * 1024;
            }
        }
        usage
    }
}

/// The CPU time of a group, without a search of all processes at each reading.
#[derive(Debug)]
pub struct Stopwatch(Vec<Process>);

impl Stopwatch {
    /// For a worker that is at rest, whose later children are counted once they have ended.
    pub fn new(group: i32) -> Self {
        Self(members(group).map(|(process, _)| process).collect())
    }

    pub fn read(&self) -> Duration {
        self.0.iter().filter_map(|it| it.stat().ok()).map(|stat| cpu(&stat)).sum()
    }
}

/// That of a process, and of its children that have ended.
fn cpu(stat: &Stat) -> Duration {
    let own = cpu_clock(stat.pid).unwrap_or(ticks(stat.utime + stat.stime));
    own + ticks((stat.cutime + stat.cstime).unsigned_abs())
}

/// The steps in which /proc counts CPU time, the only account there is of children that have ended.
pub fn ticks(count: u64) -> Duration {
    Duration::from_millis(count * 1000 / procfs::ticks_per_second())
}

/// Lowers each process's peak to the memory that it has now.
pub fn forget_peaks(group: i32) {
    for (process, _) in members(group) {
        // Where this is refused, the peak includes the start-up's, which is only less exact.
        let _ = fs::write(format!("/proc/{}/clear_refs", process.pid), "5");
    }
}

fn members(group: i32) -> impl Iterator<Item = (Process, Stat)> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all = entries.filter_map(|it| it.file_name().to_str()?.parse().ok());
    // Reading the files of every process on a busy machine would cost a hundred times as much.
    all.filter(move |&pid| group_of(pid) == group).filter_map(|pid| {
        let process = Process::new(pid).ok()?;
        process.stat().ok().map(|stat| (process, stat))
    })
}

/// It is -1 for a process that has gone. rustix does not allow for a kernel thread's group, which is 0.
#[allow(unsafe_code)]
fn group_of(pid: i32) -> i32 {
    // SAFETY: the call takes any ID, and touches no memory.
    unsafe { libc::getpgid(pid) }
}

/// The CPU time of all the threads of a process. /proc rounds it to hundredths of a second.
#[allow(unsafe_code)]
fn cpu_clock(pid: i32) -> Option<Duration> {
    let (mut clock, mut time) = (0, MaybeUninit::uninit());
    // SAFETY: both calls take any ID, and write only through their pointers, fully on success.
    let time = unsafe {
        let is_read = libc::clock_getcpuclockid(pid, &mut clock) == 0
            && libc::clock_gettime(clock, time.as_mut_ptr()) == 0;
        is_read.then(|| time.assume_init())?
    };
    Some(Duration::new(time.tv_sec.try_into().ok()?, time.tv_nsec.try_into().ok()?))
}
