// Generated from xmlassay.h by scripts/bindings.

pub const XA_ABI_VERSION: u32 = 1;
pub const XA_ROUTES: &[u8; 16] = b"xmlassay.routes\0";
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_str {
    pub ptr: *const ::core::ffi::c_char,
    pub len: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_position {
    pub line: u32,
    pub column: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_name {
    pub qname: xa_str,
    pub uri: xa_str,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_attribute {
    pub name: xa_name,
    pub value: xa_str,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_external_id {
    pub public_id: xa_str,
    pub system_id: xa_str,
}
pub type xa_severity = u32;
pub const XA_WARNING: xa_severities = 0;
pub const XA_ERROR: xa_severities = 1;
pub const XA_FATAL: xa_severities = 2;
pub type xa_severities = ::core::ffi::c_uint;
pub type xa_category = u32;
pub const XA_WELL_FORMEDNESS: xa_categories = 0;
pub const XA_NAMESPACE: xa_categories = 1;
pub const XA_VALIDITY: xa_categories = 2;
pub const XA_OTHER: xa_categories = 3;
pub type xa_categories = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_diagnostic {
    pub severity: xa_severity,
    pub category: xa_category,
    pub message: xa_str,
    pub code: xa_str,
    pub position: xa_position,
}
pub type xa_flow = u32;
pub const XA_CONTINUE: xa_flows = 0;
pub const XA_STOP: xa_flows = 1;
pub type xa_flows = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_entity {
    pub uri: *const ::core::ffi::c_char,
    pub bytes: *const u8,
    pub len: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_host {
    pub start_element: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            at: xa_position,
            name: xa_name,
            attributes: *const xa_attribute,
            count: usize,
        ) -> xa_flow,
    >,
    pub end_element: ::core::option::Option<
        unsafe extern "C" fn(host: *mut xa_host, at: xa_position, name: xa_name) -> xa_flow,
    >,
    pub text: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            at: xa_position,
            text: xa_str,
            ignorable: bool,
        ) -> xa_flow,
    >,
    pub processing_instruction: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            at: xa_position,
            target: xa_str,
            data: xa_str,
        ) -> xa_flow,
    >,
    pub comment: ::core::option::Option<
        unsafe extern "C" fn(host: *mut xa_host, at: xa_position, text: xa_str) -> xa_flow,
    >,
    pub start_doctype: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            at: xa_position,
            name: xa_str,
            id: xa_external_id,
        ) -> xa_flow,
    >,
    pub end_doctype: ::core::option::Option<
        unsafe extern "C" fn(host: *mut xa_host, at: xa_position) -> xa_flow,
    >,
    pub notation: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            at: xa_position,
            name: xa_str,
            id: xa_external_id,
        ) -> xa_flow,
    >,
    pub unparsed_entity: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            at: xa_position,
            name: xa_str,
            id: xa_external_id,
            notation: xa_str,
        ) -> xa_flow,
    >,
    pub skipped_entity: ::core::option::Option<
        unsafe extern "C" fn(host: *mut xa_host, at: xa_position, name: xa_str) -> xa_flow,
    >,
    pub start_entity: ::core::option::Option<
        unsafe extern "C" fn(host: *mut xa_host, at: xa_position, uri: xa_str) -> xa_flow,
    >,
    pub end_entity: ::core::option::Option<
        unsafe extern "C" fn(host: *mut xa_host, at: xa_position) -> xa_flow,
    >,
    pub diagnostic: ::core::option::Option<
        unsafe extern "C" fn(host: *mut xa_host, diagnostic: *const xa_diagnostic) -> xa_flow,
    >,
    pub resolve: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            base: xa_str,
            id: xa_external_id,
        ) -> *const xa_entity,
    >,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_request {
    pub bytes: *const u8,
    pub len: usize,
    pub base_uri: *const ::core::ffi::c_char,
    pub cuts: *const u32,
    pub cut_count: usize,
    pub namespaces: bool,
    pub validate: bool,
    pub defaults: bool,
}
pub type xa_status = u32;
pub const XA_FINISHED: xa_statuses = 0;
pub const XA_REJECTED: xa_statuses = 1;
pub const XA_UNSUPPORTED: xa_statuses = 2;
pub const XA_EXHAUSTED: xa_statuses = 3;
pub const XA_SHIM_ERROR: xa_statuses = 4;
pub const XA_PANICKED: xa_statuses = 5;
pub type xa_statuses = ::core::ffi::c_uint;
pub type xa_get_extension = ::core::option::Option<
    unsafe extern "C" fn(name: *const ::core::ffi::c_char) -> *const ::core::ffi::c_void,
>;
pub type xa_aspect = u32;
pub const XA_CONTENT: xa_aspects = 0;
pub const XA_DELIVERY: xa_aspects = 1;
pub type xa_aspects = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_notes {
    pub bytes: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            aspect: xa_aspect,
            key: *const ::core::ffi::c_char,
            value: xa_str,
        ) -> xa_flow,
    >,
    pub number: ::core::option::Option<
        unsafe extern "C" fn(
            host: *mut xa_host,
            aspect: xa_aspect,
            key: *const ::core::ffi::c_char,
            value: i64,
        ) -> xa_flow,
    >,
}
pub const XA_ROUTE_SAME_EVENTS: xa_route_flags = 1;
pub const XA_ROUTE_VALIDATES: xa_route_flags = 2;
pub const XA_ROUTE_LINEAR: xa_route_flags = 4;
pub type xa_route_flags = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_route {
    pub name: *const ::core::ffi::c_char,
    pub summary: *const ::core::ffi::c_char,
    pub flags: u32,
    pub parse: ::core::option::Option<
        unsafe extern "C" fn(
            request: *const xa_request,
            host: *mut xa_host,
            notes: *const xa_notes,
        ) -> xa_status,
    >,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_routes {
    pub routes: *const xa_route,
    pub count: usize,
}
pub type xa_namespaces = u32;
pub const XA_NAMESPACES_NEVER: xa_namespace_support = 0;
pub const XA_NAMESPACES_OPTIONAL: xa_namespace_support = 1;
pub const XA_NAMESPACES_ALWAYS: xa_namespace_support = 2;
pub type xa_namespace_support = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_profile {
    pub edition: u32,
    pub namespaces: xa_namespaces,
    pub xml11: bool,
    pub validation: bool,
    pub general_entities: bool,
    pub parameter_entities: bool,
    pub chunks: bool,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct xa_shim {
    pub abi_version: u32,
    pub struct_size: u32,
    pub name: *const ::core::ffi::c_char,
    pub language: *const ::core::ffi::c_char,
    pub version: *const ::core::ffi::c_char,
    pub library_function: ::core::option::Option<unsafe extern "C" fn()>,
    pub profile: xa_profile,
    pub settings: *const *const ::core::ffi::c_char,
    pub parse: ::core::option::Option<
        unsafe extern "C" fn(request: *const xa_request, host: *mut xa_host) -> xa_status,
    >,
    pub init: ::core::option::Option<unsafe extern "C" fn(host_extension: xa_get_extension)>,
    pub get_extension: xa_get_extension,
}
