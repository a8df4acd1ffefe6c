//! Writes files without losing any, and digests them.

mod destination;
mod digest;
mod folder;
mod replace;

pub use destination::{Destination, real_path};
pub use digest::{sha256, sha256_of};
pub use folder::{check_replaceable_in, replace_folder};
pub use replace::{check_replaceable, update_atomically, write_atomically};
