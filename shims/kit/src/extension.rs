//! The ABI's extensions, with their types.
#![allow(unsafe_code)]

use std::{
    ffi::{CStr, c_void},
    ptr,
};

use xmlassay_abi::{xa_get_extension, xa_routes};

/// The struct of an extension.
///
/// # Safety
/// The type must have the layout that `NAME` stands for on the other side of the ABI.
pub unsafe trait Extension: 'static {
    const NAME: &CStr;
}

// SAFETY: `xmlassay.h` gives this name this struct.
unsafe impl Extension for xa_routes {
    const NAME: &CStr = c"xmlassay.routes";
}

/// An extension that this side has.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    name: &'static CStr,
    table: *const c_void,
}

impl Offer {
    pub const fn new<E: Extension>(table: &'static E) -> Self {
        Self { name: E::NAME, table: ptr::from_ref(table).cast() }
    }

    /// What an `xa_get_extension` that has these `offers` returns for `name`.
    pub fn answer(offers: &[Self], name: &CStr) -> *const c_void {
        offers.iter().find(|offer| offer.name == name).map_or(ptr::null(), |offer| offer.table)
    }
}

/// The extensions that the other side has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extensions(xa_get_extension);

impl Extensions {
    /// # Safety
    /// `get` must keep the promises that `xmlassay.h` makes for it.
    pub unsafe fn new(get: xa_get_extension) -> Self {
        Self(get)
    }

    pub fn get<E: Extension>(self) -> Option<&'static E> {
        // SAFETY: an extension stays valid for good, and `Extension` promises that this is its type.
        unsafe { self.ask(E::NAME).cast::<E>().as_ref() }
    }

    pub fn has(self, name: &CStr) -> bool {
        !self.ask(name).is_null()
    }

    fn ask(self, name: &CStr) -> *const c_void {
        // SAFETY: `new` was promised a function that takes any C string.
        self.0.map_or(ptr::null(), |get| unsafe { get(name.as_ptr()) })
    }
}
