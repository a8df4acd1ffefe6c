//! Loads a shim and checks its table.
#![allow(unsafe_code)]

use std::{
    collections::BTreeSet,
    env,
    ffi::{CStr, OsStr, c_char, c_void},
    mem::{self, MaybeUninit, offset_of},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    ptr,
};

use anyhow::{Context, Error, Result, bail, ensure};
use libloading::os::unix::{Library as Dynamic, RTLD_LOCAL, RTLD_NOW};
use procfs::process::{MMPermissions, MMapPath, Process};
use xmlassay_abi::*;
use xmlassay_events::{Identity, Library, Namespaces, Profile, Route};
use xmlassay_shim_kit::{Extensions, strings::list};

use super::extensions;
use crate::{BadTable, native::exported_functions};

type Entry = unsafe extern "C" fn() -> *const xa_shim;
type Parse = unsafe extern "C" fn(*const xa_request, *mut xa_host) -> xa_status;
type RouteParse =
    unsafe extern "C" fn(*const xa_request, *mut xa_host, *const xa_notes) -> xa_status;

/// The size of the fields that every table has. Only pointers follow them.
const REQUIRED: usize = offset_of!(xa_shim, parse) + size_of::<Parse>();

pub struct Loaded {
    pub identity: Identity,
    pub parse: Parse,
    /// One for each of the identity's routes.
    pub routes: Vec<RouteParse>,
    pub extensions: Extensions,
}

impl Loaded {
    pub fn from_file(file: &Path) -> Result<Self> {
        let before = mapped_code();
        // SAFETY: loading runs the shim's code, which is what this process exists to risk.
        let library = unsafe { Dynamic::open(Some(file), RTLD_NOW | RTLD_LOCAL) }
            .with_context(|| format!("cannot load {} as a shared library", file.display()))?;
        // SAFETY: the ABI gives this symbol this type.
        let entry = *unsafe { library.get::<Entry>(b"xmlassay_shim") }.ok().with_context(|| {
            format!("{} is not a shim: it does not export xmlassay_shim", file.display())
        })?;
        library.into_raw(); // never unloaded

        let faulty = |error: Error| BadTable(error.to_string());
        let table = table_of(entry).map_err(faulty)?;
        let mut loaded = Self::from_table(&table).map_err(faulty)?;
        let holder =
            file_holding(table.library_function.map_or(entry as *const c_void, |it| it as _))?;
        ensure_not_replaced(&holder)?;
        let own = [file.canonicalize()?, holder.clone()];
        let library = &mut loaded.identity.library;
        library.path = Some(holder.display().to_string());
        library.loads = (mapped_code().difference(&before))
            .filter(|path| !own.contains(path))
            .map(|path| path.display().to_string())
            .collect();
        Ok(loaded)
    }

    pub fn from_table(table: &xa_shim) -> Result<Self> {
        // SAFETY: the ABI makes each of these null or a C string, and ends the list with null.
        let (name, language, version, settings) = unsafe {
            let settings = (0..).take_while(|_| !table.settings.is_null());
            let settings = settings.map_while(|index| string(*table.settings.add(index))).collect();
            (string(table.name), string(table.language), string(table.version), settings)
        };
        let mut identity = Identity {
            name: name.context("the shim's table has no name")?,
            language: language.context("the shim's table has no language")?,
            library: Library { version: version.unwrap_or_default(), ..Library::default() },
            engine: None,
            profile: profile(&table.profile)?,
            leaves_out: None,
            settings,
            confinement: Vec::new(),
            routes: Vec::new(),
            shim_digest: None,
        };
        let parse = table.parse.context("the shim's table has no parse function")?;
        // SAFETY: a worker loads one table, once.
        let extensions = unsafe { extensions::exchange(table) };
        // SAFETY: an extension stays valid for good.
        let offered = extensions.get::<xa_routes>().map(|it| unsafe { list(it.routes, it.count) });
        let routes;
        (identity.routes, routes) =
            offered.into_iter().flatten().map(route).collect::<Result<_>>()?;
        Route::check(&identity.routes)?;
        Ok(Self { identity, parse, routes, extensions })
    }
}

fn route(raw: &xa_route) -> Result<(Route, RouteParse)> {
    // SAFETY: the ABI makes each null or a C string.
    let [name, summary] =
        [raw.name, raw.summary].map(|it| unsafe { string(it) }.unwrap_or_default());
    let parse = raw.parse.with_context(|| format!("the route {name:?} has no parse function"))?;
    let [same_events, validates, linear] =
        [XA_ROUTE_SAME_EVENTS, XA_ROUTE_VALIDATES, XA_ROUTE_LINEAR].map(|it| raw.flags & it != 0);
    Ok((Route { name, summary, same_events, validates, linear }, parse))
}

/// The shim's table in this host's size, with null in each field that the shim lacks.
fn table_of(entry: Entry) -> Result<xa_shim> {
    // SAFETY: running the shim's code is what this process exists to risk.
    let table = unsafe { entry() };
    ensure!(!table.is_null(), "the shim could not initialise its library");
    // SAFETY: the table of every version of the ABI begins with these two fields.
    let (version, size) = unsafe { ((*table).abi_version, (*table).struct_size) };
    ensure!(
        version == XA_ABI_VERSION,
        "the shim has ABI version {version}, and this xmlassay needs version {XA_ABI_VERSION}"
    );
    ensure!(size as usize >= REQUIRED, "the shim's struct_size, {size}, is too small");
    let shared = size_of::<xa_shim>().min(size as usize);
    let whole_fields = shared - shared % size_of::<*const c_void>();
    // SAFETY: zero is a value of every field, and both tables have at least that many bytes.
    unsafe {
        let mut copy: xa_shim = mem::zeroed();
        ptr::copy_nonoverlapping(table.cast::<u8>(), (&raw mut copy).cast(), whole_fields);
        Ok(copy)
    }
}

fn profile(raw: &xa_profile) -> Result<Profile> {
    Ok(Profile {
        edition: raw.edition.try_into().map_err(Error::msg)?,
        namespaces: match raw.namespaces {
            XA_NAMESPACES_NEVER => Namespaces::Never,
            XA_NAMESPACES_OPTIONAL => Namespaces::Optional,
            XA_NAMESPACES_ALWAYS => Namespaces::Always,
            other => bail!("the shim's profile has the unknown namespaces value {other}"),
        },
        xml11: raw.xml11,
        validation: raw.validation,
        general_entities: raw.general_entities,
        parameter_entities: raw.parameter_entities,
        chunks: raw.chunks,
        events: true,
    })
}

/// # Safety
/// `text` must be null or a C string.
unsafe fn string(text: *const c_char) -> Option<String> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

fn file_holding(function: *const c_void) -> Result<PathBuf> {
    let mut info = MaybeUninit::<libc::Dl_info>::uninit();
    // SAFETY: dladdr takes any address, and on success fills in `info` with a C string.
    let name = unsafe {
        let found = libc::dladdr(function, info.as_mut_ptr()) != 0;
        ensure!(found, "the shim's library_function is in no loaded file");
        CStr::from_ptr(info.assume_init().dli_fname)
    };
    Ok(Path::new(OsStr::from_bytes(name.to_bytes())).canonicalize()?)
}

/// A preloaded library may replace some of a parser's functions and leave `library_function` alone.
fn ensure_not_replaced(library: &Path) -> Result<()> {
    if env::var_os("LD_PRELOAD").is_none() && !Path::new("/etc/ld.so.preload").exists() {
        return Ok(());
    }
    // The shim was loaded privately, so this finds only what was there before it.
    let earlier = Dynamic::this();
    for name in exported_functions(library)? {
        // SAFETY: only the symbol's address is used.
        let Ok(symbol) = (unsafe { earlier.get::<*const c_void>(name.as_bytes()) }) else {
            continue;
        };
        let holder = file_holding(*symbol)?;
        ensure!(
            holder == library || ["_init", "_fini"].contains(&name.as_str()),
            "the preloaded {} replaces {name} of {}",
            holder.display(),
            library.display()
        );
    }
    Ok(())
}

/// The files whose code is mapped into this process.
fn mapped_code() -> BTreeSet<PathBuf> {
    let maps = Process::myself().and_then(|process| process.maps()).into_iter().flatten();
    maps.filter_map(|map| match map.pathname {
        MMapPath::Path(path) if map.perms.contains(MMPermissions::EXECUTE) => Some(path),
        _ => None,
    })
    .collect()
}
