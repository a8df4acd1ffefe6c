<?xml version="1.0" encoding="UTF-8"?>
<TESTSUITE PROFILE="xmlassay extra">

  <TESTCASES PROFILE="Attribute values, defaults and duplicates" xml:base="attributes/">
    <TEST ID="extra-attr-whitespace" TYPE="invalid" SECTIONS="3.3.3"
          URI="attr-whitespace.xml" OUTPUT="attr-whitespace.out">
      A literal tab and line feed in a value become spaces, while a referenced line feed stays.
    </TEST>
    <TEST ID="extra-attr-whitespace-kept" TYPE="invalid" SECTIONS="3.3.3"
          URI="attr-whitespace-kept.xml" OUTPUT="attr-whitespace-kept.out">
      An undeclared attribute keeps one space for each white space character, at its ends too.
    </TEST>
    <TEST ID="extra-attr-whitespace-tokens" TYPE="valid" SECTIONS="3.3.3"
          URI="attr-whitespace-tokens.xml" OUTPUT="attr-whitespace-tokens.out">
      An NMTOKENS value is trimmed and collapsed, whether its spaces are literal or referenced.
    </TEST>
    <TEST ID="extra-attr-whitespace-default" TYPE="valid" SECTIONS="3.3.2 3.3.3"
          URI="attr-whitespace-default.xml" OUTPUT="attr-whitespace-default.out">
      Default values are normalized according to their declared types.
    </TEST>
    <TEST ID="extra-attr-whitespace-entity" TYPE="valid" SECTIONS="3.3.3 4.5"
          URI="attr-whitespace-entity.xml" OUTPUT="attr-whitespace-entity.out">
      A tab in replacement text becomes a space, but a character reference in replacement text gives a tab.
    </TEST>
    <TEST ID="extra-attr-unicode-spaces" TYPE="invalid" SECTIONS="2.3 3.3.3"
          URI="attr-unicode-spaces.xml" OUTPUT="attr-unicode-spaces.out">
      No-break, em and ideographic spaces are not white space and pass through a value unchanged.
    </TEST>
    <TEST ID="extra-xml-lang-default" TYPE="invalid" SECTIONS="3.3.2"
          URI="xml-lang-default.xml" OUTPUT="xml-lang-default.out">
      A specified xml:lang replaces its declared default, leaving one attribute.
    </TEST>
    <TEST ID="extra-xml-space-default" TYPE="valid" SECTIONS="2.10 3.3.2"
          URI="xml-space-default.xml" OUTPUT="xml-space-default.out">
      A specified xml:space replaces its default, and the next element gets the default again.
    </TEST>
    <TEST ID="extra-xml-lang-default-external" TYPE="valid" SECTIONS="2.12 3.3.2" ENTITIES="parameter"
          URI="xml-lang-default-external.xml" OUTPUT="xml-lang-default-external.out">
      Of two xml: defaults from the external subset, only the one that is not specified is added.
    </TEST>
    <TEST ID="extra-xml-lang-beside-lang" TYPE="valid" SECTIONS="3.1 3.3.2"
          URI="xml-lang-beside-lang.xml" OUTPUT="xml-lang-beside-lang.out">
      A specified lang does not suppress the default of xml:lang, nor the other way round.
    </TEST>
    <TEST ID="extra-many-defaults" TYPE="valid" SECTIONS="3.3.2"
          URI="many-defaults.xml" OUTPUT="many-defaults.out">
      Every second one of 40 defaults is replaced by a specified value.
    </TEST>
    <TEST ID="extra-duplicate-attribute" TYPE="not-wf" SECTIONS="3.1"
          URI="duplicate-attribute.xml">
      An attribute is specified twice in one tag.
    </TEST>
    <TEST ID="extra-xml-space-twice" TYPE="not-wf" SECTIONS="3.1"
          URI="xml-space-twice.xml">
      The xml:space attribute is specified twice in one tag.
    </TEST>
    <TEST ID="extra-xml-lang-twice" TYPE="not-wf" SECTIONS="3.1"
          URI="xml-lang-twice.xml">
      The xml:lang attribute is specified twice with one value, around another attribute.
    </TEST>
    <TEST ID="extra-duplicate-far-apart" TYPE="not-wf" SECTIONS="3.1"
          URI="duplicate-far-apart.xml">
      The first of 300 attributes is repeated after the last.
    </TEST>
    <TEST ID="extra-duplicate-with-default" TYPE="not-wf" SECTIONS="3.1"
          URI="duplicate-with-default.xml">
      An attribute that has a declared default is specified twice.
    </TEST>
    <TEST ID="extra-duplicate-in-entity" TYPE="not-wf" SECTIONS="3.1 4.3.2"
          URI="duplicate-in-entity.xml">
      A tag in the replacement text of a referenced entity repeats an attribute.
    </TEST>
    <TEST ID="extra-near-duplicates" TYPE="invalid" SECTIONS="1.2 3.1"
          URI="near-duplicates.xml" OUTPUT="near-duplicates.out">
      Attribute names that differ only in letter case or in Unicode composition are distinct.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Line ends in every construct" xml:base="line-ends/">
    <TEST ID="extra-cdata-crlf" TYPE="invalid" SECTIONS="2.7 2.11"
          URI="cdata-crlf.xml" OUTPUT="cdata-crlf.out">
      CR LF in a CDATA section becomes one line feed.
    </TEST>
    <TEST ID="extra-entity-crlf-attr" TYPE="invalid" SECTIONS="2.11 3.3.3"
          URI="entity-crlf-attr.xml" OUTPUT="entity-crlf-attr.out">
      A literal CR LF in an entity value becomes one space in an attribute value.
    </TEST>
    <TEST ID="extra-eol-text" TYPE="invalid" SECTIONS="2.11"
          URI="eol-text.xml" OUTPUT="eol-text.out">
      CR LF, CR, LF, CR CR LF and LF CR in text give one, one, one, two and two line feeds.
    </TEST>
    <TEST ID="extra-eol-cdata" TYPE="invalid" SECTIONS="2.7 2.11"
          URI="eol-cdata.xml" OUTPUT="eol-cdata.out">
      Every kind of line end is normalized in a CDATA section.
    </TEST>
    <TEST ID="extra-eol-around-markup" TYPE="invalid" SECTIONS="2.11"
          URI="eol-around-markup.xml" OUTPUT="eol-around-markup.out">
      A CR and an LF with a CDATA delimiter, a comment or a tag between them are two line ends.
    </TEST>
    <TEST ID="extra-eol-beside-reference" TYPE="invalid" SECTIONS="2.11 4.1"
          URI="eol-beside-reference.xml" OUTPUT="eol-beside-reference.out">
      A referenced CR or LF never pairs with a literal neighbour.
    </TEST>
    <TEST ID="extra-eol-pi" TYPE="invalid" SECTIONS="2.6 2.11"
          URI="eol-pi.xml" OUTPUT="eol-pi.out">
      Line ends are normalized in the data of a processing instruction and skipped after its target.
    </TEST>
    <TEST ID="extra-eol-comment" TYPE="invalid" SECTIONS="2.5 2.11"
          URI="eol-comment.xml" OUTPUT="eol-comment.out">
      A line end between two hyphens keeps them from ending a comment.
    </TEST>
    <TEST ID="extra-eol-attribute" TYPE="invalid" SECTIONS="2.11 3.3.3"
          URI="eol-attribute.xml" OUTPUT="eol-attribute.out">
      Each line end in an attribute value becomes one space, whether it is one character or two.
    </TEST>
    <TEST ID="extra-eol-attribute-default" TYPE="valid" SECTIONS="2.11 3.3.3"
          URI="eol-attribute-default.xml" OUTPUT="eol-attribute-default.out">
      Line ends in a default give one space each for CDATA and collapse for NMTOKENS.
    </TEST>
    <TEST ID="extra-eol-tags" TYPE="invalid" SECTIONS="2.3 3.1"
          URI="eol-tags.xml" OUTPUT="eol-tags.out">
      CR and CR LF serve as white space at every place in a tag that allows it.
    </TEST>
    <TEST ID="extra-eol-prolog" TYPE="invalid" SECTIONS="2.8 2.11"
          URI="eol-prolog.xml" OUTPUT="eol-prolog.out">
      CR and CR LF serve as white space in the XML declaration and around the root element.
    </TEST>
    <TEST ID="extra-eol-declarations" TYPE="valid" SECTIONS="2.8 3.2 3.3 4.2"
          URI="eol-declarations.xml" OUTPUT="eol-declarations.out">
      CR and CR LF serve as white space in markup declarations.
    </TEST>
    <TEST ID="extra-eol-entity-value" TYPE="valid" SECTIONS="2.11 4.5"
          URI="eol-entity-value.xml" OUTPUT="eol-entity-value.out">
      Literal line ends in an entity value are normalized once, for content and attribute values alike.
    </TEST>
    <TEST ID="extra-eol-nested-entity" TYPE="valid" SECTIONS="2.11 3.3.3"
          URI="eol-nested-entity.xml" OUTPUT="eol-nested-entity.out">
      A literal CR LF that reaches an attribute default through two entities is one space.
    </TEST>
    <TEST ID="extra-eol-referenced-in-entity" TYPE="valid" SECTIONS="3.3.3 4.5"
          URI="eol-referenced-in-entity.xml" OUTPUT="eol-referenced-in-entity.out">
      A CR and an LF put into an entity by character references are two spaces in an attribute value.
    </TEST>
    <TEST ID="extra-eol-external-entity" TYPE="valid" SECTIONS="2.11 4.3.1" ENTITIES="general"
          URI="eol-external-entity.xml" OUTPUT="eol-external-entity.out">
      Line ends are normalized in an external entity, whose last CR does not pair with the LF after the reference.
    </TEST>
    <TEST ID="extra-eol-external-subset" TYPE="valid" SECTIONS="2.11 3.4 4.4.5" ENTITIES="parameter"
          URI="eol-external-subset.xml" OUTPUT="eol-external-subset.out">
      Line ends are normalized in the conditional sections and parameter entities of an external subset.
    </TEST>
    <TEST ID="extra-eol-public-id" TYPE="valid" SECTIONS="2.3 2.11" ENTITIES="parameter"
          URI="eol-public-id.xml" OUTPUT="eol-public-id.out">
      A public identifier may hold CR and CR LF.
    </TEST>
    <TEST ID="extra-eol-utf16" TYPE="invalid" SECTIONS="2.11 4.3.3"
          URI="eol-utf16.xml" OUTPUT="eol-utf16.out">
      UTF-16 line ends are normalized, and characters that merely contain the bytes 0D and 0A are not.
    </TEST>
    <TEST ID="extra-eol-nel-is-data" TYPE="invalid" SECTIONS="2.11" VERSION="1.0"
          URI="eol-nel-is-data.xml" OUTPUT="eol-nel-is-data.out">
      In XML 1.0, U+0085 and U+2028 are ordinary characters, even after a CR.
    </TEST>
    <TEST ID="extra-eol-xml11" TYPE="invalid" SECTIONS="2.11" RECOMMENDATION="XML1.1" VERSION="1.1"
          URI="eol-xml11.xml" OUTPUT="eol-xml11.out">
      In XML 1.1, U+0085, CR U+0085 and U+2028 end lines in text, CDATA, attribute values and processing instructions.
    </TEST>
    <TEST ID="extra-eol-inside-delimiter" TYPE="not-wf" SECTIONS="3.1"
          URI="eol-inside-delimiter.xml">
      A CR stands between the slash and the closing bracket of an empty-element tag.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Finding the end of the document type declaration" xml:base="doctype/">
    <TEST ID="extra-doctype-comment-buffer" TYPE="valid" SECTIONS="2.8"
          URI="doctype-comment-buffer.xml" OUTPUT="doctype-comment-buffer.out">
      An internal subset starts with a comment, directly followed by declarations.
    </TEST>
    <TEST ID="extra-doctype-comment-brackets" TYPE="valid" SECTIONS="2.5 2.8"
          URI="doctype-comment-brackets.xml" OUTPUT="doctype-comment-brackets.out">
      Brackets in a comment neither end nor extend the internal subset.
    </TEST>
    <TEST ID="extra-doctype-comment-quotes" TYPE="valid" SECTIONS="2.5 2.8"
          URI="doctype-comment-quotes.xml" OUTPUT="doctype-comment-quotes.out">
      Unpaired quotation marks in comments of the internal subset open no literal.
    </TEST>
    <TEST ID="extra-doctype-comment-shortest" TYPE="valid" SECTIONS="2.5 2.8"
          URI="doctype-comment-shortest.xml" OUTPUT="doctype-comment-shortest.out">
      Comments of the internal subset may be empty or start with a closing bracket.
    </TEST>
    <TEST ID="extra-doctype-literal-brackets" TYPE="valid" SECTIONS="2.8 3.3 4.2"
          URI="doctype-literal-brackets.xml" OUTPUT="doctype-literal-brackets.out">
      Closing brackets in an entity value and an attribute default do not end the internal subset.
    </TEST>
    <TEST ID="extra-doctype-literal-comment-start" TYPE="valid" SECTIONS="2.8 4.2"
          URI="doctype-literal-comment-start.xml" OUTPUT="doctype-literal-comment-start.out">
      The start of a comment or processing instruction in an unused entity value opens nothing.
    </TEST>
    <TEST ID="extra-doctype-pi-brackets" TYPE="error" SECTIONS="2.6 2.8"
          URI="doctype-pi-brackets.xml" OUTPUT="doctype-pi-brackets.out">
      A processing instruction in the internal subset holds a quotation mark and closing brackets (informative, as the canonical grammar gives it no place).
    </TEST>
    <TEST ID="extra-doctype-comment-unclosed" TYPE="not-wf" SECTIONS="2.5 2.8"
          URI="doctype-comment-unclosed.xml">
      A comment in the internal subset is never closed.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Name characters, by edition" xml:base="names/">
    <TEST ID="extra-fifth-edition-name" TYPE="invalid" SECTIONS="2.3" VERSION="1.0" EDITION="5"
          URI="fifth-edition-name.xml" OUTPUT="fifth-edition-name.out">
      The fifth edition allows an element name in Ethiopic script.
    </TEST>
    <TEST ID="extra-fifth-edition-name-in-fourth" TYPE="not-wf" SECTIONS="2.3 B" VERSION="1.0" EDITION="1 2 3 4"
          URI="fifth-edition-name.xml">
      Editions before the fifth do not allow an element name in Ethiopic script.
    </TEST>
    <TEST ID="extra-fifth-edition-attribute" TYPE="invalid" SECTIONS="2.3 2.6" VERSION="1.0" EDITION="5"
          URI="fifth-edition-attribute.xml" OUTPUT="fifth-edition-attribute.out">
      The fifth edition allows a Khmer attribute name and a Cherokee processing instruction target.
    </TEST>
    <TEST ID="extra-fifth-edition-attribute-in-fourth" TYPE="not-wf" SECTIONS="2.3 B" VERSION="1.0" EDITION="1 2 3 4"
          URI="fifth-edition-attribute-in-fourth.xml">
      Editions before the fifth do not allow a Khmer attribute name.
    </TEST>
    <TEST ID="extra-name-supplementary" TYPE="invalid" SECTIONS="2.3" VERSION="1.0" EDITION="5"
          URI="name-supplementary.xml" OUTPUT="name-supplementary.out">
      The fifth edition allows characters above U+FFFF at the start of a name and within it.
    </TEST>
    <TEST ID="extra-attribute-order-scripts" TYPE="invalid" SECTIONS="2.3 3.1"
          URI="attribute-order-scripts.xml" OUTPUT="attribute-order-scripts.out">
      Attribute names in Latin, Greek, Cyrillic, Han and Hangul are all reported, and sort by code point.
    </TEST>
    <TEST ID="extra-attribute-order-supplementary" TYPE="invalid" SECTIONS="2.3 3.1" VERSION="1.0" EDITION="5"
          URI="attribute-order-supplementary.xml" OUTPUT="attribute-order-supplementary.out">
      An attribute named U+10400 sorts after one named U+FF21, against the order of their UTF-16 code units.
    </TEST>
    <TEST ID="extra-name-multiplication-sign" TYPE="not-wf" SECTIONS="2.3"
          URI="name-multiplication-sign.xml">
      No edition allows U+00D7 in an attribute name, though both its neighbours are letters.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Events and positions in and after entities" xml:base="entities/">
    <TEST ID="extra-entity-position" TYPE="invalid" SECTIONS="4.4.2"
          URI="entity-position.xml" OUTPUT="entity-position.out">
      Text comes from an internal entity that is declared on an earlier line.
    </TEST>
    <TEST ID="extra-entity-nested-lines" TYPE="valid" SECTIONS="4.4.2 4.5"
          URI="entity-nested-lines.xml" OUTPUT="entity-nested-lines.out">
      Nested entities that span lines are followed by more markup on the line of the reference.
    </TEST>
    <TEST ID="extra-entity-markup-repeated" TYPE="valid" SECTIONS="3.3.2 4.4.2"
          URI="entity-markup-repeated.xml" OUTPUT="entity-markup-repeated.out">
      An entity with an element, a processing instruction and CDATA is reported in full at each of three references.
    </TEST>
    <TEST ID="extra-entity-external-repeated" TYPE="valid" SECTIONS="4.3.2 4.4.3" ENTITIES="general"
          URI="entity-external-repeated.xml" OUTPUT="entity-external-repeated.out">
      An external entity of several lines is included at each of two references.
    </TEST>
    <TEST ID="extra-entity-fault-inside" TYPE="not-wf" SECTIONS="3 4.3.2"
          URI="entity-fault-inside.xml">
      An end-tag on the third line of an entity does not match its start-tag.
    </TEST>
    <TEST ID="extra-entity-fault-after" TYPE="not-wf" SECTIONS="2.4"
          URI="entity-fault-after.xml">
      A bare ampersand follows the reference to an entity of several lines.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="The last bytes of a document" xml:base="endings/">
    <TEST ID="extra-deferred-last-tag" TYPE="invalid" SECTIONS="2.1 3.1"
          URI="deferred-last-tag.xml" OUTPUT="deferred-last-tag.out">
      The root element closes in the last bytes, directly after a longer tag.
    </TEST>
    <TEST ID="extra-end-after-long-tag" TYPE="invalid" SECTIONS="2.1 3.1"
          URI="end-after-long-tag.xml" OUTPUT="end-after-long-tag.out">
      Only a short end-tag follows a tag of over 3,000 bytes.
    </TEST>
    <TEST ID="extra-end-shortest-document" TYPE="invalid" SECTIONS="2.1"
          URI="end-shortest-document.xml" OUTPUT="end-shortest-document.out">
      The whole document is four bytes, no more than encoding detection looks at.
    </TEST>
    <TEST ID="extra-end-with-pi" TYPE="invalid" SECTIONS="2.1 2.6"
          URI="end-with-pi.xml" OUTPUT="end-with-pi.out">
      The last bytes are a processing instruction that follows a long comment.
    </TEST>
    <TEST ID="extra-end-inside-end-tag" TYPE="not-wf" SECTIONS="3.1"
          URI="end-inside-end-tag.xml">
      The document ends before the closing bracket of the last end-tag.
    </TEST>
    <TEST ID="extra-end-inside-comment" TYPE="not-wf" SECTIONS="2.1 2.5"
          URI="end-inside-comment.xml">
      The document ends before the closing bracket of a comment after the root element.
    </TEST>
    <TEST ID="extra-end-with-bracket" TYPE="not-wf" SECTIONS="2.1"
          URI="end-with-bracket.xml">
      A lone opening bracket follows the root element.
    </TEST>
    <TEST ID="extra-end-inside-character" TYPE="not-wf" SECTIONS="2.1 4.3.3"
          URI="end-inside-character.xml">
      The first two bytes of a three-byte UTF-8 sequence follow the root element.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Namespace results" xml:base="namespaces/">
    <TEST ID="extra-ns-brace-in-uri" TYPE="error" SECTIONS="2.2 8" RECOMMENDATION="NS1.0"
          URI="ns-brace-in-uri.xml" OUTPUT="ns-brace-in-uri.out">
      A namespace name holds a vertical bar and a brace, which no URI may but a processor need not check.
    </TEST>
    <TEST ID="extra-ns-colon-separator" TYPE="invalid" SECTIONS="3 6.2" RECOMMENDATION="NS1.0"
          URI="ns-colon-separator.xml" OUTPUT="ns-colon-separator.out">
      The default namespace is a URN, and so holds colons.
    </TEST>
    <TEST ID="extra-ns-uri-punctuation" TYPE="invalid" SECTIONS="2.2 3" RECOMMENDATION="NS1.0"
          URI="ns-uri-punctuation.xml" OUTPUT="ns-uri-punctuation.out">
      A namespace name holds the punctuation that a URI path, query and fragment allow.
    </TEST>
    <TEST ID="extra-ns-space-in-uri" TYPE="error" SECTIONS="2.2 8" RECOMMENDATION="NS1.0"
          URI="ns-space-in-uri.xml" OUTPUT="ns-space-in-uri.out">
      A namespace name holds a space and a line feed, which no URI may but a processor need not check.
    </TEST>
    <TEST ID="extra-ns-rebinding" TYPE="invalid" SECTIONS="6.1" RECOMMENDATION="NS1.0"
          URI="ns-rebinding.xml" OUTPUT="ns-rebinding.out">
      A prefix is bound anew in a child and has its first binding again in the next child.
    </TEST>
    <TEST ID="extra-ns-default-undeclared" TYPE="invalid" SECTIONS="6.2" RECOMMENDATION="NS1.0"
          URI="ns-default-undeclared.xml" OUTPUT="ns-default-undeclared.out">
      An empty xmlns removes the default namespace for one subtree and is reported like any declaration.
    </TEST>
    <TEST ID="extra-ns-redundant-declaration" TYPE="invalid" SECTIONS="3 6.1" RECOMMENDATION="NS1.0"
          URI="ns-redundant-declaration.xml" OUTPUT="ns-redundant-declaration.out">
      Declarations that repeat the bindings in scope are still reported.
    </TEST>
    <TEST ID="extra-ns-two-prefixes" TYPE="invalid" SECTIONS="4 6.1" RECOMMENDATION="NS1.0"
          URI="ns-two-prefixes.xml" OUTPUT="ns-two-prefixes.out">
      Names keep the prefixes that they were written with when several are bound to one namespace.
    </TEST>
    <TEST ID="extra-ns-attribute-order" TYPE="invalid" SECTIONS="6.1 6.3" RECOMMENDATION="NS1.0"
          URI="ns-attribute-order.xml" OUTPUT="ns-attribute-order.out">
      Prefixes are used before their declarations in one tag, and attributes sort by qualified name, not by namespace.
    </TEST>
    <TEST ID="extra-ns-non-ascii-prefixes" TYPE="invalid" SECTIONS="3 4" RECOMMENDATION="NS1.0"
          URI="ns-non-ascii-prefixes.xml" OUTPUT="ns-non-ascii-prefixes.out">
      Prefixes and local names in Greek and Cyrillic are bound and reported.
    </TEST>
    <TEST ID="extra-ns-defaulted-xmlns" TYPE="valid" SECTIONS="3 6.2" RECOMMENDATION="NS1.0"
          URI="ns-defaulted-xmlns.xml" OUTPUT="ns-defaulted-xmlns.out">
      The default namespace is declared only by an attribute default.
    </TEST>
    <TEST ID="extra-ns-defaulted-prefix" TYPE="valid" SECTIONS="3 5" RECOMMENDATION="NS1.0"
          URI="ns-defaulted-prefix.xml" OUTPUT="ns-defaulted-prefix.out">
      A defaulted declaration binds the prefix of the element and of a defaulted attribute declared before it.
    </TEST>
    <TEST ID="extra-ns-defaults-replaced" TYPE="valid" SECTIONS="3 6.3" RECOMMENDATION="NS1.0"
          URI="ns-defaults-replaced.xml" OUTPUT="ns-defaults-replaced.out">
      Specified declarations and a specified prefixed attribute replace their defaults.
    </TEST>
    <TEST ID="extra-ns-defaulted-rebinding" TYPE="valid" SECTIONS="3 6.1" RECOMMENDATION="NS1.0"
          URI="ns-defaulted-rebinding.xml" OUTPUT="ns-defaulted-rebinding.out">
      A defaulted declaration on a child overrides the binding from its parent.
    </TEST>
    <TEST ID="extra-ns-defaulted-external" TYPE="valid" SECTIONS="3 5" RECOMMENDATION="NS1.0" ENTITIES="parameter"
          URI="ns-defaulted-external.xml" OUTPUT="ns-defaulted-external.out">
      A prefix is declared by an attribute default in the external subset.
    </TEST>
    <TEST ID="extra-ns-name-normalized" TYPE="valid" SECTIONS="2.3 3" RECOMMENDATION="NS1.0"
          URI="ns-name-normalized.xml" OUTPUT="ns-name-normalized.out">
      A namespace name is the value after references are replaced and spaces trimmed for its declared type.
    </TEST>
    <TEST ID="extra-ns-entity-in-two-scopes" TYPE="valid" SECTIONS="6.1" RECOMMENDATION="NS1.0"
          URI="ns-entity-in-two-scopes.xml" OUTPUT="ns-entity-in-two-scopes.out">
      A prefixed element in an entity is referenced under two bindings of its prefix.
    </TEST>
    <TEST ID="extra-ns-scope-ended" TYPE="not-wf" SECTIONS="5 6.1" RECOMMENDATION="NS1.0"
          URI="ns-scope-ended.xml">
      A prefix is used after the empty element that declared it.
    </TEST>
    <TEST ID="extra-ns-defaulted-unbound" TYPE="not-wf" SECTIONS="5" RECOMMENDATION="NS1.0"
          URI="ns-defaulted-unbound.xml">
      A defaulted attribute has a prefix that is never declared.
    </TEST>
    <TEST ID="extra-ns-defaulted-collision" TYPE="not-wf" SECTIONS="6.3" RECOMMENDATION="NS1.0"
          URI="ns-defaulted-collision.xml">
      A defaulted attribute has the same expanded name as a specified one with another prefix.
    </TEST>
    <TEST ID="extra-ns-collision-far-apart" TYPE="not-wf" SECTIONS="6.3" RECOMMENDATION="NS1.0"
          URI="ns-collision-far-apart.xml">
      Two attributes with one expanded name have 150 others between them.
    </TEST>
    <TEST ID="extra-ns-prefix-declared-twice" TYPE="not-wf" SECTIONS="3.1"
          URI="ns-prefix-declared-twice.xml">
      One tag declares a prefix twice with the same namespace name.
    </TEST>
    <TEST ID="extra-ns-default-declared-twice" TYPE="not-wf" SECTIONS="3.1"
          URI="ns-default-declared-twice.xml">
      One tag has two xmlns attributes.
    </TEST>
    <TEST ID="extra-ns-end-tag-other-prefix" TYPE="not-wf" SECTIONS="3"
          URI="ns-end-tag-other-prefix.xml">
      An end-tag uses another prefix than its start-tag, though both are bound to one namespace.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Long tokens" xml:base="long-tokens/">
    <TEST ID="extra-long-element-name" TYPE="invalid" SECTIONS="2.3 3.1"
          URI="long-element-name.xml" OUTPUT="long-element-name.out">
      An element name has 5,000 characters.
    </TEST>
    <TEST ID="extra-long-non-ascii-name" TYPE="invalid" SECTIONS="2.3"
          URI="long-non-ascii-name.xml" OUTPUT="long-non-ascii-name.out">
      An element name has 900 characters of one, two and three bytes.
    </TEST>
    <TEST ID="extra-long-name-mismatch" TYPE="not-wf" SECTIONS="3"
          URI="long-name-mismatch.xml">
      The names in a start-tag and its end-tag differ only in the last of 900 characters.
    </TEST>
    <TEST ID="extra-long-attribute-names" TYPE="invalid" SECTIONS="3.1"
          URI="long-attribute-names.xml" OUTPUT="long-attribute-names.out">
      Two attribute names differ only in the last of 900 characters.
    </TEST>
    <TEST ID="extra-long-entity-names" TYPE="valid" SECTIONS="4.1 4.2"
          URI="long-entity-names.xml" OUTPUT="long-entity-names.out">
      Two entity names differ only in the last of 900 characters.
    </TEST>
    <TEST ID="extra-long-attribute-value" TYPE="invalid" SECTIONS="3.1"
          URI="long-attribute-value.xml" OUTPUT="long-attribute-value.out">
      An attribute value has 66,000 characters, more than 16 bits can count.
    </TEST>
    <TEST ID="extra-long-text" TYPE="invalid" SECTIONS="2.4"
          URI="long-text.xml" OUTPUT="long-text.out">
      A run of text has 66,000 characters, more than 16 bits can count.
    </TEST>
    <TEST ID="extra-long-cdata" TYPE="invalid" SECTIONS="2.7"
          URI="long-cdata.xml" OUTPUT="long-cdata.out">
      A CDATA section holds 17,000 closing square brackets and nothing else.
    </TEST>
    <TEST ID="extra-long-comment" TYPE="invalid" SECTIONS="2.5"
          URI="long-comment.xml" OUTPUT="long-comment.out">
      A comment of 17,000 characters has a hyphen in every second place.
    </TEST>
    <TEST ID="extra-long-pi" TYPE="invalid" SECTIONS="2.6"
          URI="long-pi.xml" OUTPUT="long-pi.out">
      A processing instruction has a target of 900 characters and 9,000 question marks as data.
    </TEST>
    <TEST ID="extra-long-character-reference" TYPE="invalid" SECTIONS="4.1"
          URI="long-character-reference.xml" OUTPUT="long-character-reference.out">
      Decimal and hexadecimal character references have 1,100 leading zeros.
    </TEST>
    <TEST ID="extra-long-character-reference-wraps" TYPE="not-wf" SECTIONS="4.1"
          URI="long-character-reference-wraps.xml">
      A character reference is 2 to the power of 64 plus 65, which wraps to a letter in fixed-width arithmetic.
    </TEST>
    <TEST ID="extra-long-space-in-tags" TYPE="invalid" SECTIONS="3.1"
          URI="long-space-in-tags.xml" OUTPUT="long-space-in-tags.out">
      Runs of 4,200 spaces stand before an attribute, around its equals sign and in the end-tag.
    </TEST>
    <TEST ID="extra-long-xml-declaration" TYPE="invalid" SECTIONS="2.8 4.3.3"
          URI="long-xml-declaration.xml" OUTPUT="long-xml-declaration.out">
      The encoding declaration comes after 4,200 spaces in the XML declaration.
    </TEST>
    <TEST ID="extra-long-entity-value" TYPE="valid" SECTIONS="4.2 4.4"
          URI="long-entity-value.xml" OUTPUT="long-entity-value.out">
      An entity value of 9,000 characters is used in content and in an attribute value.
    </TEST>
    <TEST ID="extra-long-identifiers" TYPE="valid" SECTIONS="2.3 4.7"
          URI="long-identifiers.xml" OUTPUT="long-identifiers.out">
      A notation has public and system identifiers of over 1,100 characters.
    </TEST>
    <TEST ID="extra-long-enumeration" TYPE="valid" SECTIONS="3.3.1"
          URI="long-enumeration.xml" OUTPUT="long-enumeration.out">
      An attribute takes the last of 600 enumerated values.
    </TEST>
    <TEST ID="extra-long-namespace-name" TYPE="invalid" SECTIONS="3 6.3" RECOMMENDATION="NS1.0"
          URI="long-namespace-name.xml" OUTPUT="long-namespace-name.out">
      Two namespace names differ only in the last of 900 characters, so their attributes are distinct.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Constructs across buffer boundaries" xml:base="boundaries/">
    <TEST ID="extra-across-crlf-text" TYPE="invalid" SECTIONS="2.11"
          URI="across-crlf-text.xml" OUTPUT="across-crlf-text.out">
      CR LF in text is split at each boundary.
    </TEST>
    <TEST ID="extra-across-crlf-cdata" TYPE="invalid" SECTIONS="2.7 2.11"
          URI="across-crlf-cdata.xml" OUTPUT="across-crlf-cdata.out">
      CR LF in a CDATA section is split at each boundary.
    </TEST>
    <TEST ID="extra-across-crlf-attribute" TYPE="invalid" SECTIONS="2.11 3.3.3"
          URI="across-crlf-attribute.xml" OUTPUT="across-crlf-attribute.out">
      CR LF in an attribute value is split at each boundary.
    </TEST>
    <TEST ID="extra-across-crlf-pi" TYPE="invalid" SECTIONS="2.6 2.11"
          URI="across-crlf-pi.xml" OUTPUT="across-crlf-pi.out">
      CR LF in a processing instruction is split at each boundary.
    </TEST>
    <TEST ID="extra-across-utf8-text" TYPE="invalid" SECTIONS="2.2 4.3.3"
          URI="across-utf8-text.xml" OUTPUT="across-utf8-text.out">
      A four-byte character in text has its last byte after each boundary.
    </TEST>
    <TEST ID="extra-across-utf8-attribute" TYPE="invalid" SECTIONS="3.1 4.3.3"
          URI="across-utf8-attribute.xml" OUTPUT="across-utf8-attribute.out">
      A three-byte character in an attribute value has its first byte before each boundary.
    </TEST>
    <TEST ID="extra-across-utf8-name" TYPE="invalid" SECTIONS="2.3 4.3.3"
          URI="across-utf8-name.xml" OUTPUT="across-utf8-name.out">
      A three-byte character in an element name has its last byte after each boundary.
    </TEST>
    <TEST ID="extra-across-surrogate-pair" TYPE="invalid" SECTIONS="2.2 4.3.3"
          URI="across-surrogate-pair.xml" OUTPUT="across-surrogate-pair.out">
      A UTF-16 surrogate pair is split at each boundary.
    </TEST>
    <TEST ID="extra-across-reference" TYPE="invalid" SECTIONS="4.1"
          URI="across-reference.xml" OUTPUT="across-reference.out">
      A character reference is split between its digits at each boundary.
    </TEST>
    <TEST ID="extra-across-cdata-end" TYPE="invalid" SECTIONS="2.7"
          URI="across-cdata-end.xml" OUTPUT="across-cdata-end.out">
      The end of a CDATA section is split between its square brackets at each boundary.
    </TEST>
    <TEST ID="extra-across-comment-end" TYPE="invalid" SECTIONS="2.5"
          URI="across-comment-end.xml" OUTPUT="across-comment-end.out">
      The end of a comment is split before its closing bracket at each boundary.
    </TEST>
    <TEST ID="extra-across-cdata-start" TYPE="invalid" SECTIONS="2.7"
          URI="across-cdata-start.xml" OUTPUT="across-cdata-start.out">
      The start of a CDATA section is split after its exclamation mark at each boundary.
    </TEST>
    <TEST ID="extra-across-end-tag" TYPE="invalid" SECTIONS="3.1"
          URI="across-end-tag.xml" OUTPUT="across-end-tag.out">
      An end-tag is split before its slash at each boundary.
    </TEST>
    <TEST ID="extra-across-doctype-comment" TYPE="valid" SECTIONS="2.5 2.8"
          URI="across-doctype-comment.xml" OUTPUT="across-doctype-comment.out">
      The start of a comment that holds closing brackets is split at each boundary of the internal subset.
    </TEST>
    <TEST ID="extra-across-external-entity" TYPE="valid" SECTIONS="2.11 4.3.2" ENTITIES="general"
          URI="across-external-entity.xml" OUTPUT="across-external-entity.out">
      CR LF is split at each boundary of an external entity.
    </TEST>
    <TEST ID="extra-run-crlf-text" TYPE="invalid" SECTIONS="2.11"
          URI="run-crlf-text.xml" OUTPUT="run-crlf-text.out">
      CR LF starts up to three bytes before offsets 250, 300 and 1024 of a run of text that begins with a non-ASCII letter.
    </TEST>
    <TEST ID="extra-run-crlf-cdata" TYPE="invalid" SECTIONS="2.7 2.11"
          URI="run-crlf-cdata.xml" OUTPUT="run-crlf-cdata.out">
      CR LF starts up to three bytes before offsets 250, 300 and 1024 of a CDATA section.
    </TEST>
    <TEST ID="extra-run-utf8-cdata" TYPE="invalid" SECTIONS="2.7 4.3.3"
          URI="run-utf8-cdata.xml" OUTPUT="run-utf8-cdata.out">
      A four-byte character starts up to three bytes before offsets 250, 300 and 1024 of a CDATA section.
    </TEST>
    <TEST ID="extra-run-utf8-attribute" TYPE="invalid" SECTIONS="3.1 4.3.3"
          URI="run-utf8-attribute.xml" OUTPUT="run-utf8-attribute.out">
      A four-byte character starts up to three bytes before offsets 250, 300 and 1024 of an attribute value.
    </TEST>
    <TEST ID="extra-across-300-cdata-end-in-text" TYPE="not-wf" SECTIONS="2.4"
          URI="across-300-cdata-end-in-text.xml">
      Text holds the end delimiter of a CDATA section, split at byte 300.
    </TEST>
    <TEST ID="extra-across-4096-cdata-end-in-text" TYPE="not-wf" SECTIONS="2.4"
          URI="across-4096-cdata-end-in-text.xml">
      Text holds the end delimiter of a CDATA section, split at byte 4096.
    </TEST>
    <TEST ID="extra-across-16384-cdata-end-in-text" TYPE="not-wf" SECTIONS="2.4"
          URI="across-16384-cdata-end-in-text.xml">
      Text holds the end delimiter of a CDATA section, split at byte 16384.
    </TEST>
    <TEST ID="extra-across-4000-hyphens-in-comment" TYPE="not-wf" SECTIONS="2.5"
          URI="across-4000-hyphens-in-comment.xml">
      A comment holds two hyphens, split at byte 4000.
    </TEST>
    <TEST ID="extra-across-8192-bad-utf8" TYPE="not-wf" SECTIONS="4.3.3"
          URI="across-8192-bad-utf8.xml">
      A three-byte UTF-8 sequence is cut short by a letter just after byte 8192.
    </TEST>
    <TEST ID="extra-across-1024-noncharacter" TYPE="not-wf" SECTIONS="2.2"
          URI="across-1024-noncharacter.xml">
      The UTF-8 form of U+FFFF is split at byte 1024.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Encodings" xml:base="encodings/">
    <TEST ID="extra-utf8-bom" TYPE="invalid" SECTIONS="4.3.3"
          URI="utf8-bom.xml" OUTPUT="utf8-bom.out">
      A UTF-8 byte order mark comes before a declaration of UTF-8.
    </TEST>
    <TEST ID="extra-utf16-big-endian" TYPE="invalid" SECTIONS="4.3.3"
          URI="utf16-big-endian.xml" OUTPUT="utf16-big-endian.out">
      Big-endian UTF-16 with a declaration has surrogate pairs in text and in an attribute value.
    </TEST>
    <TEST ID="extra-utf16-little-endian" TYPE="invalid" SECTIONS="4.3.3"
          URI="utf16-little-endian.xml" OUTPUT="utf16-little-endian.out">
      Little-endian UTF-16 with no declaration has surrogate pairs in text and in an attribute value.
    </TEST>
    <TEST ID="extra-bom-inside-is-data" TYPE="invalid" SECTIONS="2.2 4.3.3"
          URI="bom-inside-is-data.xml" OUTPUT="bom-inside-is-data.out">
      U+FEFF at the start of text or of an attribute value is a character, not a byte order mark.
    </TEST>
    <TEST ID="extra-utf8-range-ends" TYPE="invalid" SECTIONS="2.2 4.3.3" VERSION="1.0"
          URI="utf8-range-ends.xml" OUTPUT="utf8-range-ends.out">
      Text holds the first and last legal character of each multi-byte length and those beside the surrogates.
    </TEST>
    <TEST ID="extra-utf8-entity-in-utf16" TYPE="valid" SECTIONS="4.3.3" ENTITIES="general"
          URI="utf8-entity-in-utf16.xml" OUTPUT="utf8-entity-in-utf16.out">
      An undeclared UTF-8 entity does not take on the encoding of the UTF-16 document, which resumes after it.
    </TEST>
    <TEST ID="extra-utf16-external-subset" TYPE="valid" SECTIONS="4.3.3" ENTITIES="parameter"
          URI="utf16-external-subset.xml" OUTPUT="utf16-external-subset.out">
      A UTF-8 document takes a default from a UTF-16 external subset.
    </TEST>
    <TEST ID="extra-unknown-encoding" TYPE="not-wf" SECTIONS="4.3.3"
          URI="unknown-encoding.xml">
      The document declares an encoding that does not exist, though all its bytes are ASCII.
    </TEST>
    <TEST ID="extra-unknown-encoding-after-bom" TYPE="not-wf" SECTIONS="4.3.3"
          URI="unknown-encoding-after-bom.xml">
      An encoding that does not exist is declared after a UTF-8 byte order mark.
    </TEST>
    <TEST ID="extra-unknown-encoding-in-entity" TYPE="not-wf" SECTIONS="4.3.1 4.3.3" ENTITIES="general"
          URI="unknown-encoding-in-entity.xml">
      An external entity declares an encoding that does not exist.
    </TEST>
    <TEST ID="extra-unknown-encoding-in-subset" TYPE="not-wf" SECTIONS="4.3.1 4.3.3" ENTITIES="parameter"
          URI="unknown-encoding-in-subset.xml">
      The external subset declares an encoding that does not exist.
    </TEST>
    <TEST ID="extra-utf8-overlong" TYPE="not-wf" SECTIONS="4.3.3"
          URI="utf8-overlong.xml">
      Text holds a letter in an overlong two-byte form.
    </TEST>
    <TEST ID="extra-utf8-surrogate-pair" TYPE="not-wf" SECTIONS="2.2 4.3.3"
          URI="utf8-surrogate-pair.xml">
      An attribute value holds a surrogate pair written as two three-byte sequences.
    </TEST>
    <TEST ID="extra-utf8-stray-byte-in-comment" TYPE="not-wf" SECTIONS="4.3.3"
          URI="utf8-stray-byte-in-comment.xml">
      A comment in a document with no declaration holds a Latin-1 letter.
    </TEST>
    <TEST ID="extra-utf16-lone-surrogate" TYPE="not-wf" SECTIONS="2.2 4.3.3"
          URI="utf16-lone-surrogate.xml">
      A high surrogate in UTF-16 text is followed by a letter.
    </TEST>
    <TEST ID="extra-ascii-high-byte" TYPE="not-wf" SECTIONS="4.3.3"
          URI="ascii-high-byte.xml">
      A document that declares US-ASCII holds UTF-8, which is fatal whether or not the processor knows that encoding.
    </TEST>
    <TEST ID="extra-encoding-name-case" TYPE="error" SECTIONS="4.3.3"
          URI="encoding-name-case.xml" OUTPUT="encoding-name-case.out">
      UTF-8 is declared in mixed case, which a processor should but need not match.
    </TEST>
    <TEST ID="extra-iso-8859-1" TYPE="error" SECTIONS="4.3.3"
          URI="iso-8859-1.xml" OUTPUT="iso-8859-1.out">
      ISO-8859-1 maps each byte to the same code point, 0x85 included.
    </TEST>
    <TEST ID="extra-iso-8859-15" TYPE="error" SECTIONS="4.3.3"
          URI="iso-8859-15.xml" OUTPUT="iso-8859-15.out">
      ISO-8859-15 has a euro sign and a ligature where ISO-8859-1 has other characters.
    </TEST>
    <TEST ID="extra-windows-1252" TYPE="error" SECTIONS="4.3.3"
          URI="windows-1252.xml" OUTPUT="windows-1252.out">
      Windows-1252 has punctuation where ISO-8859-1 has controls.
    </TEST>
    <TEST ID="extra-shift-jis" TYPE="error" SECTIONS="4.3.3"
          URI="shift-jis.xml" OUTPUT="shift-jis.out">
      The second byte of a Shift_JIS character equals a square bracket and is followed by the rest of a CDATA end delimiter.
    </TEST>
    <TEST ID="extra-euc-kr" TYPE="error" SECTIONS="4.3.3"
          URI="euc-kr.xml" OUTPUT="euc-kr.out">
      Hangul text is encoded in EUC-KR.
    </TEST>
    <TEST ID="extra-utf16le-without-bom" TYPE="error" SECTIONS="4.3.3"
          URI="utf16le-without-bom.xml" OUTPUT="utf16le-without-bom.out">
      A document declares UTF-16LE and has no byte order mark.
    </TEST>
    <TEST ID="extra-ucs4-big-endian" TYPE="error" SECTIONS="4.3.3"
          URI="ucs4-big-endian.xml" OUTPUT="ucs4-big-endian.out">
      A document is in big-endian UCS-4, known by its first four bytes.
    </TEST>
    <TEST ID="extra-ebcdic" TYPE="error" SECTIONS="4.3.3"
          URI="ebcdic.xml" OUTPUT="ebcdic.out">
      A document is in EBCDIC, known by its first four bytes.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Third canonical form" xml:base="third-form/">
    <TEST ID="extra-third-element-content" TYPE="valid" SECTIONS="2.10 3.2.1"
          URI="third-element-content.xml" OUTPUT="third-element-content.out" OUTPUT3="third-element-content.third.out">
      White space between children in element content is ignorable, and white space in their text is not.
    </TEST>
    <TEST ID="extra-third-mixed-content" TYPE="valid" SECTIONS="2.10 3.2.2"
          URI="third-mixed-content.xml" OUTPUT="third-mixed-content.out" OUTPUT3="third-mixed-content.third.out">
      White space between children in mixed content is not ignorable.
    </TEST>
    <TEST ID="extra-third-any-content" TYPE="valid" SECTIONS="2.10 3.2"
          URI="third-any-content.xml" OUTPUT="third-any-content.out" OUTPUT3="third-any-content.third.out">
      White space is not ignorable in ANY content, but is in a child with element content.
    </TEST>
    <TEST ID="extra-third-no-children" TYPE="valid" SECTIONS="2.10 3"
          URI="third-no-children.xml" OUTPUT="third-no-children.out" OUTPUT3="third-no-children.third.out">
      White space around a comment and a processing instruction is ignorable in element content with no child.
    </TEST>
    <TEST ID="extra-third-long-space" TYPE="valid" SECTIONS="2.10"
          URI="third-long-space.xml" OUTPUT="third-long-space.out" OUTPUT3="third-long-space.third.out">
      A run of 5,000 spaces in element content is ignorable as a whole.
    </TEST>
    <TEST ID="extra-third-external-model" TYPE="valid" SECTIONS="2.10 3.2.1" ENTITIES="parameter"
          URI="third-external-model.xml" OUTPUT="third-external-model.out" OUTPUT3="third-external-model.third.out">
      A content model from the external subset makes white space ignorable.
    </TEST>
    <TEST ID="extra-third-unparsed-entity" TYPE="valid" SECTIONS="4.2.2 4.4.6"
          URI="third-unparsed-entity.xml" OUTPUT="third-unparsed-entity.out" OUTPUT3="third-unparsed-entity.third.out">
      An unparsed entity named by an attribute is reported with its system identifier and notation.
    </TEST>
    <TEST ID="extra-third-unparsed-public" TYPE="valid" SECTIONS="4.2.2 4.4.6"
          URI="third-unparsed-public.xml" OUTPUT="third-unparsed-public.out" OUTPUT3="third-unparsed-public.third.out">
      An unparsed entity is reported with both its public and its system identifier.
    </TEST>
    <TEST ID="extra-third-unparsed-sorted" TYPE="valid" SECTIONS="4.4.6 4.7"
          URI="third-unparsed-sorted.xml" OUTPUT="third-unparsed-sorted.out" OUTPUT3="third-unparsed-sorted.third.out">
      Unparsed entities are declared before their notations and out of order, beside a parsed entity that is not listed.
    </TEST>
    <TEST ID="extra-third-unparsed-external" TYPE="valid" SECTIONS="3.3.2 4.4.6" ENTITIES="parameter"
          URI="third-unparsed-external.xml" OUTPUT="third-unparsed-external.out" OUTPUT3="third-unparsed-external.third.out">
      An unparsed entity from the external subset is named only by an attribute default.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="What handlers are given, and when" xml:base="handlers/">
    <TEST ID="extra-empty-root-alone" TYPE="invalid" SECTIONS="3.1"
          URI="empty-root-alone.xml">
      The whole document is one empty-element tag, so its end tag is also the end of the input.
    </TEST>
    <TEST ID="extra-long-tag-in-stream" TYPE="invalid" SECTIONS="3.1"
          URI="long-tag-in-stream.xml">
      A long tag stands shortly before the end, where a parser that waits for more input holds it back.
    </TEST>
    <TEST ID="extra-text-only-from-entity" TYPE="valid" SECTIONS="4.4.2"
          URI="text-only-from-entity.xml">
      All the text of an element comes from one internal entity.
    </TEST>
    <TEST ID="extra-end-tag-after-nested-entity" TYPE="not-wf" SECTIONS="4.3.2"
          URI="end-tag-after-nested-entity.xml">
      An element begins in an entity that ends with another reference, and ends outside it.
    </TEST>
    <TEST ID="extra-every-declaration" TYPE="valid" SECTIONS="2.8 3.2 3.3 4.2 4.7" ENTITIES="both"
          URI="every-declaration.xml">
      Each kind of declaration, attribute type, default and external identifier, with each kind of content.
    </TEST>
    <TEST ID="extra-model-deep-and-wide" TYPE="valid" SECTIONS="3.2.1"
          URI="model-deep-and-wide.xml">
      A content model nests 70 groups deep, and another has 70 names.
    </TEST>
    <TEST ID="extra-doctype-name-only" TYPE="invalid" SECTIONS="2.8"
          URI="doctype-name-only.xml">
      A document type declaration has neither an identifier nor a subset.
    </TEST>
    <TEST ID="extra-value-from-external-entities" TYPE="valid" SECTIONS="4.4.5 4.3.1 2.11" ENTITIES="parameter"
          URI="value-from-external-entities.xml">
      An entity value takes in external parameter entities, one with a text declaration and one with a byte order mark and a final CR.
    </TEST>
    <TEST ID="extra-value-recursive" TYPE="not-wf" SECTIONS="4.1" ENTITIES="parameter"
          URI="value-recursive.xml">
      A parameter entity refers to itself, by way of another, inside an entity value.
    </TEST>
    <TEST ID="extra-declarations-recursive" TYPE="not-wf" SECTIONS="4.1" ENTITIES="parameter"
          URI="declarations-recursive.xml">
      A parameter entity between declarations refers to itself, by way of another.
    </TEST>
    <TEST ID="extra-doctype-ends-in-entity" TYPE="not-wf" SECTIONS="2.8" ENTITIES="parameter"
          URI="doctype-ends-in-entity.xml">
      The replacement text of a parameter entity closes the internal subset and holds the root element.
    </TEST>
    <TEST ID="extra-ignored-characters" TYPE="valid" SECTIONS="3.4" ENTITIES="parameter"
          URI="ignored-characters.xml">
      Ignored sections hold characters of every length, in UTF-16 and inside a parameter entity.
    </TEST>
    <TEST ID="extra-ignored-control-character" TYPE="not-wf" SECTIONS="3.4 2.2" ENTITIES="parameter"
          URI="ignored-control-character.xml">
      An ignored section holds U+0001.
    </TEST>
    <TEST ID="extra-entity-ends-in-bracket" TYPE="valid" SECTIONS="2.4 4.3.2" ENTITIES="general"
          URI="entity-ends-in-bracket.xml">
      An external entity in UTF-16 has a bracket and a CR inside an element, and ends with two brackets.
    </TEST>
    <TEST ID="extra-namespace-name-grows" TYPE="invalid" SECTIONS="6.1" RECOMMENDATION="NS1.0"
          URI="namespace-name-grows.xml">
      Siblings bind one prefix to ever longer names, the last with every character that a URI may hold.
    </TEST>
    <TEST ID="extra-nearly-reserved-names" TYPE="valid" SECTIONS="2.6 4.6"
          URI="nearly-reserved-names.xml">
      Entities and instruction targets differ by one letter from the predefined and the reserved ones.
    </TEST>
    <TEST ID="extra-names-of-every-length" TYPE="invalid" SECTIONS="3.1"
          URI="names-of-every-length.xml">
      Element names have each length up to 70, so that one of them fills any small buffer exactly.
    </TEST>
    <TEST ID="extra-attributes-of-every-count" TYPE="invalid" SECTIONS="3.1 3.3.2"
          URI="attributes-of-every-count.xml">
      Tags have each number of prefixed attributes up to 20 beside a default, and prefixed names have many lengths.
    </TEST>
    <TEST ID="extra-references-inside-markup" TYPE="valid" SECTIONS="4.4.2 4.6"
          URI="references-inside-markup.xml">
      An entity holds the predefined references, and what only looks like references in a comment and an instruction.
    </TEST>
    <TEST ID="extra-no-bytes" TYPE="not-wf" SECTIONS="2.1"
          URI="no-bytes.xml">
      The document is empty. What a route tries without any document, it tries on this one.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Documents on which a parser's options matter" xml:base="options/">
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

  <TESTCASES PROFILE="What applications do after the parse" xml:base="applications/">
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
