//! The host's side of the ABI's extensions.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_void};

use xmlassay_abi::xa_shim;
use xmlassay_events::wire;
use xmlassay_shim_kit::{Extensions, Offer};

/// What a shim may ask the host for.
const OFFERS: &[Offer] = &[];

/// Lets the shim ask for the host's extensions, and returns the way to ask for the shim's.
///
/// # Safety
/// `table` must keep the ABI's promises, and none of its functions may have been called.
pub unsafe fn exchange(table: &xa_shim) -> Extensions {
    // SAFETY: the caller's promise.
    unsafe {
        if let Some(init) = table.init {
            init(Some(host_extension));
        }
        Extensions::new(table.get_extension)
    }
}

/// The protocol's extensions that a worker can offer with this shim: its own, and those that the
/// shim has by that name.
pub fn for_hello(shim: Extensions) -> Vec<String> {
    let has = |name: &&str| {
        *name == wire::FEEDINGS || CString::new(*name).is_ok_and(|name| shim.has(&name))
    };
    wire::EXTENSIONS.iter().copied().filter(has).map(String::from).collect()
}

unsafe extern "C" fn host_extension(name: *const c_char) -> *const c_void {
    // SAFETY: the ABI makes `name` a C string that outlives this call.
    Offer::answer(OFFERS, unsafe { CStr::from_ptr(name) })
}
