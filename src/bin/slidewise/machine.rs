//! The machine's cores and memory, and the signals that it sends.

use std::{
    fs,
    num::NonZero,
    panic,
    path::Path,
    process,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use signal_hook::{
    consts::{SIGABRT, SIGINT},
    flag, low_level,
};
use slidewise::Solver;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::{arguments::Arguments, failure::Status};

/// With no end to the search, the tables may take one part in so many of the memory.
const SHARE: u64 = 4;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Threads beyond the cores would only take turns, and so overrun a time limit.
pub fn threads(arguments: &Arguments) -> NonZero<usize> {
    let cores = thread::available_parallelism().ok();
    arguments.threads.into_iter().chain(cores).min().unwrap_or(NonZero::<usize>::MIN)
}

pub fn solver(arguments: &Arguments) -> Solver {
    let solver = Solver::new().with_threads(threads(arguments));
    let is_endless = arguments.time_limit == Some(Duration::MAX);
    let share = || usize::try_from(memory()? / SHARE).ok();
    match arguments.memory.or_else(|| is_endless.then(share)?) {
        Some(bytes) => solver.with_memory(bytes),
        None => solver,
    }
}

/// The machine's memory, or less in a container or a job that has a limit.
fn memory() -> Option<u64> {
    let only_ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let total = System::new_with_specifics(only_ram).total_memory();
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limit = cgroup_limit(Path::new("/sys/fs/cgroup"), &groups);
    (total > 0).then(|| total.min(limit.unwrap_or(total)))
}

/// The lowest limit on any of Linux's control `groups` or their parents. `sysinfo` reads only the
/// root's, which misses that of a systemd unit or a cluster's job.
fn cgroup_limit(root: &Path, groups: &str) -> Option<u64> {
    let paths = groups.lines().filter_map(|line| line.split_once(":/"));
    let folders = paths.flat_map(|(_, path)| Path::new(path).ancestors());
    let files = folders.flat_map(|folder| {
        let version_1 = root.join("memory").join(folder).join("memory.limit_in_bytes");
        [version_1, root.join(folder).join("memory.max")]
    });
    files.filter_map(|file| fs::read_to_string(file).ok()?.trim().parse().ok()).min()
}

/// The solver gives an error if its tables or beams do not fit. When any other allocation fails,
/// Rust says so and aborts, and this makes an ordinary exit of that.
pub fn exit_when_memory_runs_out() {
    // A panic aborts too, but is a fault of another kind.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        process::exit(101);
    }));
    let always = Arc::new(AtomicBool::new(true));
    _ = flag::register_conditional_shutdown(SIGABRT, Status::BadInput as i32, always);
}

/// From now on a first Ctrl+C only asks the searches to stop. A second ends the process at once.
pub fn catch_interrupts() {
    // If this fails, Ctrl+C still ends the process.
    _ = flag::register_conditional_default(SIGINT, Arc::clone(&IS_INTERRUPTED));
    _ = flag::register(SIGINT, Arc::clone(&IS_INTERRUPTED));
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Dies of Ctrl+C if that came, since only then does a shell end the loop or script around a command.
pub fn end_if_interrupted() {
    if is_interrupted() {
        _ = cfg!(unix).then(|| low_level::emulate_default_handler(SIGINT));
        process::exit(128 + SIGINT);
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    #[test]
    fn the_lowest_limit_on_the_way_to_the_root_counts() {
        let root = env::temp_dir().join(format!("slidewise-cgroup-{}", process::id()));
        for (file, limit) in [
            ("memory.max", "9000\n"),
            ("jobs/memory.max", "5000\n"),
            ("jobs/7/memory.max", "max\n"),
            ("memory/old/memory.limit_in_bytes", "3000\n"),
        ] {
            fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
            fs::write(root.join(file), limit).unwrap();
        }
        let groups = ["0::/\n", "0::/jobs/7\n", "5:cpu:/\n4:memory:/old\n", ""];
        let limits = groups.map(|groups| super::cgroup_limit(&root, groups));
        fs::remove_dir_all(root).unwrap();
        assert_eq!(limits, [Some(9000), Some(5000), Some(3000), None]);
    }
}
