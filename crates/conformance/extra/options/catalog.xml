<?xml version="1.0" encoding="UTF-8"?>
<TESTSUITE PROFILE="xmlassay extra">

  <TESTCASES PROFILE="Documents on which a parser's options matter">
    <TEST ID="extra-standalone-given-encoding" TYPE="invalid" SECTIONS="2.8 2.9"
          URI="standalone-given-encoding.xml">
      A standalone declaration follows the version with no encoding between them.
    </TEST>
    <TEST ID="extra-noblanks-text" TYPE="invalid" SECTIONS="2.10"
          URI="noblanks-text.xml">
      Indented text begins and ends with white space, on both sides of a child element.
    </TEST>
    <TEST ID="extra-junk-after-error" TYPE="not-wf" SECTIONS="2.1"
          URI="junk-after-error.xml">
      Text follows a root element whose prefix is not declared.
    </TEST>
    <TEST ID="extra-blanks-by-scope" TYPE="valid" SECTIONS="2.10"
          URI="blanks-by-scope.xml">
      White space stands in element content, in mixed content, beside references and CDATA sections, and under each xml:space.
    </TEST>
    <TEST ID="extra-blanks-undeclared" TYPE="invalid" SECTIONS="2.10"
          URI="blanks-undeclared.xml">
      With no DTD, white space stands alone, beside text that is not ASCII, and under xml:space.
    </TEST>
    <TEST ID="extra-ns-redundant" TYPE="invalid" SECTIONS="6.1" RECOMMENDATION="NS1.0"
          URI="ns-redundant.xml">
      Children declare again what is already in scope, once after it was hidden.
    </TEST>
    <TEST ID="extra-language-tags" TYPE="invalid" SECTIONS="2.12"
          URI="language-tags.xml">
      The value of xml:lang is no matter of well-formedness, whether it is a language tag or not.
    </TEST>
    <TEST ID="extra-encoding-attributes" TYPE="invalid" SECTIONS="2.2 4.3.3"
          URI="encoding-attributes.xml">
      Attributes name encodings, which has no effect on text of one to four bytes a character.
    </TEST>
    <TEST ID="extra-ids-and-references" TYPE="valid" SECTIONS="3.3.1"
          URI="ids-and-references.xml">
      IDs come padded, from an entity and as xml:id, and references come before and after them.
    </TEST>
    <TEST ID="extra-ids-repeated-and-missing" TYPE="invalid" SECTIONS="3.3.1"
          URI="ids-repeated-and-missing.xml">
      An entity repeats an ID, and an IDREFS value names one that is missing.
    </TEST>
    <TEST ID="extra-ids-undeclared" TYPE="invalid" SECTIONS="3.3.1"
          URI="ids-undeclared.xml">
      With no DTD, xml:id is padded, repeated and not a name, beside an attribute named id.
    </TEST>
    <TEST ID="extra-dtd-prefixed-names" TYPE="valid" SECTIONS="3.2 3.3"
          URI="dtd-prefixed-names.xml">
      Content models and attribute lists have prefixed names, and constrain namespace declarations.
    </TEST>
    <TEST ID="extra-dtd-prefixed-names-broken" TYPE="invalid" SECTIONS="3 3.3.2"
          URI="dtd-prefixed-names-broken.xml">
      Namespace declarations are missing, undeclared and not the fixed value, and prefixed children are misplaced.
    </TEST>
    <TEST ID="extra-long-declared-names" TYPE="valid" SECTIONS="2.3 4.5"
          URI="long-declared-names.xml">
      Names of 121 characters are a token, a prefix, a local part and an entity inside another entity.
    </TEST>
    <TEST ID="extra-text-that-grows" TYPE="invalid" SECTIONS="2.4"
          URI="text-that-grows.xml">
      Text is dense with characters that take more room when they are escaped.
    </TEST>
    <TEST ID="extra-nested-300-deep" TYPE="error" SECTIONS="3"
          URI="nested-300-deep.xml">
      Elements nest 300 deep, which is well-formed but beyond the default limit of some parsers.
    </TEST>
    <TEST ID="extra-line-65536" TYPE="invalid" SECTIONS="2.11"
          URI="line-65536.xml">
      Nodes of each kind stand on lines whose numbers need more than 16 bits.
    </TEST>
    <TEST ID="extra-ignored-wide-characters" TYPE="valid" SECTIONS="3.4" ENTITIES="parameter"
          URI="ignored-wide-characters.xml">
      An ignored section of the external subset holds characters of two, three and four bytes.
    </TEST>
    <TEST ID="extra-ignored-bad-utf8" TYPE="not-wf" SECTIONS="3.4 4.3.3" ENTITIES="parameter"
          URI="ignored-bad-utf8.xml">
      An ignored section of the external subset holds a UTF-8 sequence that is cut short.
    </TEST>
    <TEST ID="extra-ucs4-order-2143" TYPE="error" SECTIONS="4.3.3 F.1"
          URI="ucs4-order-2143.xml">
      The document is UCS-4 in the unusual byte order 2143, which a parser need not read.
    </TEST>
    <TEST ID="extra-ucs4-order-3412" TYPE="error" SECTIONS="4.3.3 F.1"
          URI="ucs4-order-3412.xml">
      The document is UCS-4 in the unusual byte order 3412, which a parser need not read.
    </TEST>
  </TESTCASES>

</TESTSUITE>
