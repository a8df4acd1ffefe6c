use std::{
    io,
    sync::{Arc, atomic::AtomicBool},
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

/// A flag that the first Ctrl-C or SIGTERM sets. The second ends the program.
pub fn flag() -> io::Result<Arc<AtomicBool>> {
    let is_set = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, is_set.clone())?;
        flag::register(signal, is_set.clone())?;
    }
    Ok(is_set)
}
