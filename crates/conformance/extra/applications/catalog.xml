<?xml version="1.0" encoding="UTF-8"?>
<TESTSUITE PROFILE="xmlassay extra">

  <TESTCASES PROFILE="What applications do after the parse">
    <TEST ID="extra-elements-without-text" TYPE="invalid" SECTIONS="3.1"
          URI="elements-without-text.xml">
      Elements that hold no text, in each way of writing one, for the reader's string value.
    </TEST>
    <TEST ID="extra-latin1-letters" TYPE="error" SECTIONS="4.3.3"
          URI="latin1-letters.xml">
      Letters of ISO-8859-1 and a character outside it, to be saved in the document's own encoding.
    </TEST>
    <TEST ID="extra-every-node" TYPE="valid" SECTIONS="2.1 2.8"
          URI="every-node.xml">
      Every kind of node and declaration, with references in content and in attribute values.
    </TEST>
    <TEST ID="extra-inherited-context" TYPE="invalid" SECTIONS="2.10 2.12"
          URI="inherited-context.xml">
      Namespaces and xml: attributes that a copied or canonicalized subtree inherits.
    </TEST>
    <TEST ID="extra-xhtml-page" TYPE="invalid" SECTIONS="2.8" ENTITIES="parameter"
          URI="xhtml-page.xml">
      An XHTML page with the elements and attributes that serializers treat specially.
    </TEST>
    <TEST ID="extra-html-empty-head" TYPE="invalid" SECTIONS="2.1"
          URI="html-empty-head.xml">
      HTML with no namespace and an empty head, to which a serializer adds a charset.
    </TEST>
    <TEST ID="extra-html-charset" TYPE="invalid" SECTIONS="2.1"
          URI="html-charset.xml">
      HTML whose meta element names an encoding that lacks one of its characters.
    </TEST>
    <TEST ID="extra-include-files" TYPE="invalid" SECTIONS="2.1"
          URI="include-files.xml">
      XInclude of documents and text, repeated, nested and with fallbacks.
    </TEST>
    <TEST ID="extra-include-pointers" TYPE="invalid" SECTIONS="2.1"
          URI="include-pointers.xml">
      XInclude of parts, by each XPointer scheme.
    </TEST>
    <TEST ID="extra-include-faults" TYPE="invalid" SECTIONS="2.1"
          URI="include-faults.xml">
      XInclude elements that are wrong, or whose resource is missing, malformed or a loop.
    </TEST>
    <TEST ID="extra-xpath-paths" TYPE="invalid" SECTIONS="2.1"
          URI="xpath-paths.xml">
      XPath expressions over each axis, with predicates, unions and comparisons of node sets.
    </TEST>
    <TEST ID="extra-xpath-values" TYPE="invalid" SECTIONS="2.1"
          URI="xpath-values.xml">
      XPath expressions on numbers, strings and booleans.
    </TEST>
    <TEST ID="extra-xpath-faults" TYPE="invalid" SECTIONS="2.1"
          URI="xpath-faults.xml">
      XPath expressions with errors of syntax, name, arity and type.
    </TEST>
    <TEST ID="extra-xsd-simple-types" TYPE="invalid" SECTIONS="2.1"
          URI="xsd-simple-types.xml">
      An XML Schema with facets, lists and unions, and values inside and outside its types.
    </TEST>
    <TEST ID="extra-xsd-complex-types" TYPE="invalid" SECTIONS="2.1"
          URI="xsd-complex-types.xml">
      An XML Schema with derivation, groups, wildcards and substitution, and instances of it.
    </TEST>
    <TEST ID="extra-xsd-keys" TYPE="invalid" SECTIONS="2.1"
          URI="xsd-keys.xml">
      An XML Schema with identity constraints, and instances that keep and break them.
    </TEST>
    <TEST ID="extra-xsd-faults" TYPE="invalid" SECTIONS="2.1"
          URI="xsd-faults.xml">
      XML Schemas that break the rules for schemas.
    </TEST>
    <TEST ID="extra-xsd-located" TYPE="invalid" SECTIONS="2.1"
          URI="xsd-located.xml">
      An instance that names its XML Schema, which imports, includes and redefines others.
    </TEST>
    <TEST ID="extra-relaxng-structure" TYPE="invalid" SECTIONS="2.1"
          URI="relaxng-structure.xml">
      RELAX NG with choices, interleaving, name classes and nested grammars, and instances of it.
    </TEST>
    <TEST ID="extra-relaxng-data" TYPE="invalid" SECTIONS="2.1"
          URI="relaxng-data.xml">
      RELAX NG with datatypes, values and lists, and instances of it.
    </TEST>
    <TEST ID="extra-relaxng-faults" TYPE="invalid" SECTIONS="2.1"
          URI="relaxng-faults.xml">
      RELAX NG schemas that break the rules for schemas.
    </TEST>
    <TEST ID="extra-relaxng-located" TYPE="invalid" SECTIONS="2.6"
          URI="relaxng-located.xml">
      An instance that names its RELAX NG schema, which includes and refers to others.
    </TEST>
  </TESTCASES>
</TESTSUITE>
