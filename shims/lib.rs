//! The parsers that xmlassay knows by name.

use xmlassay_shim_kit::Shim;

/// In the order in which they are listed.
pub static SHIMS: &[Shim] = &[
    xmlassay_shim_expat::SHIM,
    xmlassay_shim_libxml2::SHIM,
    xmlassay_shim_xerces::SHIM,
    xmlassay_shim_pugixml::SHIM,
    xmlassay_shim_tinyxml2::SHIM,
    xmlassay_shim_mxml::SHIM,
    xmlassay_shim_gmarkup::SHIM,
    xmlassay_shim_qt::SHIM,
    xmlassay_shim_anyxml::SHIM,
    xmlassay_shim_quick_xml::SHIM,
    xmlassay_shim_xml_rs::SHIM,
    xmlassay_shim_roxmltree::SHIM,
    xmlassay_shim_xmloxide::SHIM,
    xmlassay_shim_uppsala::SHIM,
    xmlassay_shim_java::JDK,
    xmlassay_shim_java::XERCES,
    xmlassay_shim_java::WOODSTOX,
    xmlassay_shim_python::SAX,
    xmlassay_shim_python::LXML,
    xmlassay_shim_javascript::SAXES,
    xmlassay_shim_javascript::SAX,
    xmlassay_shim_go::SHIM,
];
