//! Puts a Rust parser behind the same table of functions as a C one.
#![allow(unsafe_code)]

use std::{
    any::Any,
    ffi::{CStr, CString, c_char, c_void},
    io::{self, BufRead, Read},
    iter,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr,
};

use xmlassay_abi::{
    XA_ABI_VERSION, xa_get_extension, xa_host, xa_profile, xa_request, xa_shim, xa_status,
};
use xmlassay_events::{Profile, Status};

use crate::{Extensions, Host, Offer, strings::list};

/// A parser that is linked into the binary. The rules of `xmlassay.h` hold for it too.
pub trait Linked {
    const NAME: &str;
    /// The parser crate's version, which the shim's manifest pins exactly.
    const VERSION: &str;
    const PROFILE: Profile;
    const SETTINGS: &[&str];
    const EXTENSIONS: &[Offer] = &[];

    /// The place to ask for the host's extensions. A host that knows none never calls it.
    fn init(_host: Extensions) {}

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status;
}

/// The safe form of `xa_request`.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub bytes: &'a [u8],
    pub base: &'a str,
    pub cuts: &'a [u32],
    pub namespaces: bool,
    pub validate: bool,
    pub defaults: bool,
}

impl<'a> Request<'a> {
    /// The document in its `cuts.len() + 1` pieces.
    pub fn chunks(self) -> impl Iterator<Item = &'a [u8]> {
        let cuts = || self.cuts.iter().map(|&cut| cut as usize);
        let ends = cuts().chain([self.bytes.len()]);
        iter::once(0).chain(cuts()).zip(ends).map(move |(start, end)| &self.bytes[start..end])
    }

    /// The document as a reader, of which no read passes a cut.
    pub fn reader(self) -> impl BufRead + 'a {
        ChunkReader { current: &[], rest: self.chunks() }
    }
}

struct ChunkReader<'a, I> {
    current: &'a [u8],
    rest: I,
}

impl<'a, I: Iterator<Item = &'a [u8]>> Read for ChunkReader<'a, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.current.read(buffer)
    }
}

impl<'a, I: Iterator<Item = &'a [u8]>> BufRead for ChunkReader<'a, I> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.current.is_empty() {
            self.current = self.rest.next().unwrap_or_default();
        }
        Ok(self.current)
    }

    fn consume(&mut self, amount: usize) {
        self.current.consume(amount);
    }
}

/// The table of `P`. A worker asks once and keeps it for good, so it is leaked.
pub fn table<P: Linked>() -> &'static xa_shim {
    let settings = P::SETTINGS.iter().map(|setting| leak(setting)).chain([ptr::null()]);
    Box::leak(Box::new(xa_shim {
        abi_version: XA_ABI_VERSION,
        struct_size: size_of::<xa_shim>() as u32,
        name: leak(P::NAME),
        language: c"Rust".as_ptr(),
        version: leak(P::VERSION),
        library_function: None,
        profile: xa_profile {
            edition: P::PROFILE.edition.into(),
            namespaces: P::PROFILE.namespaces as u32,
            xml11: P::PROFILE.xml11,
            validation: P::PROFILE.validation,
            general_entities: P::PROFILE.general_entities,
            parameter_entities: P::PROFILE.parameter_entities,
            chunks: P::PROFILE.chunks,
        },
        settings: settings.collect::<Vec<_>>().leak().as_ptr(),
        parse: Some(parse::<P>),
        init: Some(init::<P>),
        get_extension: Some(get_extension::<P>),
    }))
}

fn leak(text: &str) -> *const c_char {
    CString::new(text).expect("a shim's description has no NUL").into_raw()
}

/// A panic here aborts the worker, which has no document yet to blame it on.
unsafe extern "C" fn init<P: Linked>(host_extension: xa_get_extension) {
    // SAFETY: the ABI makes those promises for the host's function.
    P::init(unsafe { Extensions::new(host_extension) });
}

unsafe extern "C" fn get_extension<P: Linked>(name: *const c_char) -> *const c_void {
    // SAFETY: the ABI makes `name` a C string that outlives this call.
    Offer::answer(P::EXTENSIONS, unsafe { CStr::from_ptr(name) })
}

/// The one panic boundary of all Rust shims.
unsafe extern "C" fn parse<P: Linked>(request: *const xa_request, host: *mut xa_host) -> xa_status {
    // SAFETY: the ABI keeps the request, all that it points to and the host valid for this call.
    let (request, mut host) = unsafe {
        let request = &*request;
        let request = Request {
            bytes: list(request.bytes, request.len),
            base: CStr::from_ptr(request.base_uri).to_str().unwrap_or_default(),
            cuts: list(request.cuts, request.cut_count),
            namespaces: request.namespaces,
            validate: request.validate,
            defaults: request.defaults,
        };
        (request, Host::new(host))
    };
    let status = catch_unwind(AssertUnwindSafe(|| P::parse(request, &mut host)))
        .unwrap_or_else(|panic| host.give_up(Status::Panicked, panic_message(&*panic)));
    status as xa_status
}

fn panic_message(panic: &dyn Any) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    format!("panic: {}", text.or(panic.downcast_ref().copied()).unwrap_or("no message"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Extension;

    #[derive(Debug, PartialEq)]
    struct Known(u32);
    struct Unknown;

    // SAFETY: both sides are this module.
    unsafe impl Extension for Known {
        const NAME: &CStr = c"org.example.known";
    }

    // SAFETY: no side has it.
    unsafe impl Extension for Unknown {
        const NAME: &CStr = c"org.example.known2";
    }

    struct Extended;

    impl Linked for Extended {
        const NAME: &str = "extended";
        const VERSION: &str = "1";
        const PROFILE: Profile = Profile::MINIMAL;
        const SETTINGS: &[&str] = &[];
        const EXTENSIONS: &[Offer] = &[Offer::new(&Known(7))];

        fn parse(_: Request<'_>, _: &mut Host<'_>) -> Status {
            Status::Finished
        }
    }

    #[test]
    fn an_extension_is_found_by_its_whole_name_alone() {
        // SAFETY: the function is this module's.
        let extensions = unsafe { Extensions::new(table::<Extended>().get_extension) };
        assert_eq!(extensions.get(), Some(&Known(7)));
        assert!(extensions.get::<Unknown>().is_none());
        assert_eq!(Extensions::default().get::<Known>(), None);
    }

    #[test]
    fn no_read_passes_a_cut() {
        let request = Request {
            bytes: b"abcdef",
            base: "",
            cuts: &[1, 4],
            namespaces: false,
            validate: false,
            defaults: false,
        };
        let mut reader = request.reader();
        let sizes = [(); 5].map(|()| reader.read(&mut [0; 2]).unwrap());
        assert_eq!(sizes, [1, 2, 1, 2, 0]);
    }
}
