//! The parsers that xmlassay knows by name. `README.md` says how to add one.

use xmlassay_shim_kit::Shim;

/// A constant for each parser in each folder's `recipe.toml`, written by `build.rs`.
mod recipes {
    include!(concat!(env!("OUT_DIR"), "/recipes.rs"));
}

/// In the order in which they are listed.
pub static SHIMS: &[Shim] = &[
    recipes::EXPAT,
    recipes::LIBXML2,
    recipes::XERCES,
    recipes::PUGIXML,
    recipes::TINYXML2,
    recipes::RAPIDXML,
    recipes::MXML,
    recipes::GMARKUP,
    recipes::QT,
    xmlassay_shim_anyxml::SHIM,
    xmlassay_shim_quick_xml::SHIM,
    xmlassay_shim_xml_rs::SHIM,
    xmlassay_shim_roxmltree::SHIM,
    xmlassay_shim_xmloxide::SHIM,
    xmlassay_shim_uppsala::SHIM,
    xmlassay_shim_feed::SHIM,
    recipes::JDK,
    recipes::XERCES_J,
    recipes::WOODSTOX,
    recipes::XPP3,
    recipes::KXML,
    recipes::PYTHON_SAX,
    recipes::PYTHON_ETREE,
    recipes::LXML,
    recipes::SAXES,
    recipes::SAX,
    recipes::XMLDOM,
    recipes::FAST_XML_PARSER,
    recipes::CHROMIUM,
    recipes::GO,
    recipes::DOTNET,
    recipes::REXML,
    recipes::NOKOGIRI,
    recipes::PHP_XMLREADER,
    recipes::PERL_XML_PARSER,
    recipes::PERL_LIBXML,
    recipes::XMERL,
];
