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

  <TESTCASES PROFILE="Attributes and declarations given twice" xml:base="duplicates/">
    <TEST ID="extra-xmlns-twice" TYPE="not-wf" SECTIONS="3.1"
          URI="xmlns-twice.xml">
      The root element declares two default namespaces.
    </TEST>
    <TEST ID="extra-xmlns-twice-same" TYPE="not-wf" SECTIONS="3.1"
          URI="xmlns-twice-same.xml">
      A child declares the same default namespace twice, around another attribute.
    </TEST>
    <TEST ID="extra-xmlns-twice-empty" TYPE="not-wf" SECTIONS="3.1"
          URI="xmlns-twice-empty.xml">
      A tag has two empty xmlns attributes, neither of which binds anything.
    </TEST>
    <TEST ID="extra-xmlns-twice-undeclared" TYPE="not-wf" SECTIONS="3.1"
          URI="xmlns-twice-undeclared.xml">
      A tag declares a default namespace and then removes it.
    </TEST>
    <TEST ID="extra-xmlns-twice-inherited" TYPE="not-wf" SECTIONS="3.1"
          URI="xmlns-twice-inherited.xml">
      A child twice repeats the default namespace that it inherits.
    </TEST>
    <TEST ID="extra-xmlns-twice-with-default" TYPE="not-wf" SECTIONS="3.1"
          URI="xmlns-twice-with-default.xml">
      A tag specifies xmlns twice, with the value of its declared default.
    </TEST>
    <TEST ID="extra-xmlns-twice-in-entity" TYPE="not-wf" SECTIONS="3.1 4.3.2"
          URI="xmlns-twice-in-entity.xml">
      A tag in replacement text has two xmlns attributes.
    </TEST>
    <TEST ID="extra-prefix-twice-different" TYPE="not-wf" SECTIONS="3.1"
          URI="prefix-twice-different.xml">
      A tag binds its own prefix to two namespace names.
    </TEST>
    <TEST ID="extra-prefix-twice-inherited" TYPE="not-wf" SECTIONS="3.1"
          URI="prefix-twice-inherited.xml">
      A child twice repeats the binding of a prefix that it inherits.
    </TEST>
    <TEST ID="extra-prefix-twice-far-apart" TYPE="not-wf" SECTIONS="3.1"
          URI="prefix-twice-far-apart.xml">
      The first of 40 declarations of prefixes is repeated after the last.
    </TEST>
    <TEST ID="extra-xml-prefix-declared-twice" TYPE="not-wf" SECTIONS="3.1"
          URI="xml-prefix-declared-twice.xml">
      The prefix xml, which needs no declaration, is declared twice in one tag.
    </TEST>
    <TEST ID="extra-prefixed-attribute-twice" TYPE="not-wf" SECTIONS="3.1"
          URI="prefixed-attribute-twice.xml">
      A prefixed attribute stands both before and after the declaration of its prefix.
    </TEST>
    <TEST ID="extra-duplicate-empty-values" TYPE="not-wf" SECTIONS="3.1"
          URI="duplicate-empty-values.xml">
      An attribute is given twice with no value, in each kind of quotation mark.
    </TEST>
    <TEST ID="extra-duplicate-non-ascii" TYPE="not-wf" SECTIONS="3.1"
          URI="duplicate-non-ascii.xml">
      An attribute with a Greek name is given twice in a UTF-16 document.
    </TEST>
    <TEST ID="extra-duplicate-in-later-sibling" TYPE="not-wf" SECTIONS="3.1"
          URI="duplicate-in-later-sibling.xml">
      The third of three siblings repeats an attribute, in the place where the others have a different one.
    </TEST>
    <TEST ID="extra-duplicate-spelled-by-reference" TYPE="not-wf" SECTIONS="3.1 4.5"
          URI="duplicate-spelled-by-reference.xml">
      Two attribute names in an entity become equal when a character reference is replaced.
    </TEST>
    <TEST ID="extra-duplicate-in-external-entity" TYPE="not-wf" SECTIONS="3.1 4.3.2" ENTITIES="general"
          URI="duplicate-in-external-entity.xml">
      A tag in an external entity repeats an attribute.
    </TEST>
    <TEST ID="extra-collision-by-reference" TYPE="not-wf" SECTIONS="2.3 6.3" RECOMMENDATION="NS1.0"
          URI="collision-by-reference.xml">
      Two prefixes of one attribute name have namespace names that are equal once a character reference is replaced.
    </TEST>
    <TEST ID="extra-collision-inherited" TYPE="not-wf" SECTIONS="6.3" RECOMMENDATION="NS1.0"
          URI="collision-inherited.xml">
      Two attributes have one expanded name through prefixes from two ancestors.
    </TEST>
    <TEST ID="extra-collision-after-rebinding" TYPE="not-wf" SECTIONS="6.1 6.3" RECOMMENDATION="NS1.0"
          URI="collision-after-rebinding.xml">
      Two attributes that are distinct on the parent clash on a child that binds one prefix anew, last in its tag.
    </TEST>
    <TEST ID="extra-collision-by-defaulted-binding" TYPE="not-wf" SECTIONS="3 6.3" RECOMMENDATION="NS1.0"
          URI="collision-by-defaulted-binding.xml">
      A defaulted declaration gives two specified attributes one expanded name.
    </TEST>
    <TEST ID="extra-collision-in-entity" TYPE="not-wf" SECTIONS="6.1 6.3" RECOMMENDATION="NS1.0"
          URI="collision-in-entity.xml">
      Two attributes in an entity clash under the bindings at its second reference only.
    </TEST>
    <TEST ID="extra-no-collision-after-rebinding" TYPE="invalid" SECTIONS="6.1 6.3" RECOMMENDATION="NS1.0"
          URI="no-collision-after-rebinding.xml" OUTPUT="no-collision-after-rebinding.out">
      Two prefixes with one namespace name on the parent are distinct on a child that binds one anew.
    </TEST>
    <TEST ID="extra-no-collision-when-joined" TYPE="invalid" SECTIONS="6.3" RECOMMENDATION="NS1.0"
          URI="no-collision-when-joined.xml" OUTPUT="no-collision-when-joined.out">
      Two expanded names differ, though namespace name and local part give the same string when joined.
    </TEST>
    <TEST ID="extra-no-collision-with-declaration" TYPE="invalid" SECTIONS="3 6.3" RECOMMENDATION="NS1.0"
          URI="no-collision-with-declaration.xml" OUTPUT="no-collision-with-declaration.out">
      A declaration of a prefix does not clash with attributes whose local part is that prefix or xmlns.
    </TEST>
    <TEST ID="extra-element-declared-twice" TYPE="invalid" SECTIONS="3.2"
          URI="element-declared-twice.xml" OUTPUT="element-declared-twice.out">
      Declaring an element type twice is an error of validity only.
    </TEST>
    <TEST ID="extra-element-declared-in-both-subsets" TYPE="invalid" SECTIONS="3.2" ENTITIES="parameter"
          URI="element-declared-in-both-subsets.xml" OUTPUT="element-declared-in-both-subsets.out">
      Declaring an element type in both subsets is an error of validity only.
    </TEST>
    <TEST ID="extra-notation-declared-in-both-subsets" TYPE="invalid" SECTIONS="4.7" ENTITIES="parameter"
          URI="notation-declared-in-both-subsets.xml">
      Declaring a notation in both subsets is an error of validity only.
    </TEST>
    <TEST ID="extra-enumeration-token-twice" TYPE="invalid" SECTIONS="3.3.1"
          URI="enumeration-token-twice.xml" OUTPUT="enumeration-token-twice.out">
      A token that comes twice in an enumeration is an error of validity only.
    </TEST>
    <TEST ID="extra-notation-token-twice" TYPE="invalid" SECTIONS="3.3.1"
          URI="notation-token-twice.xml">
      A name that comes twice in a notation type is an error of validity only.
    </TEST>
    <TEST ID="extra-two-id-attributes" TYPE="invalid" SECTIONS="3.3.1"
          URI="two-id-attributes.xml" OUTPUT="two-id-attributes.out">
      Two ID attributes of one element type are an error of validity only, and both are normalized.
    </TEST>
    <TEST ID="extra-attribute-defined-twice" TYPE="valid" SECTIONS="3.3"
          URI="attribute-defined-twice.xml" OUTPUT="attribute-defined-twice.out">
      Of two definitions in one list, the first gives the type and the lack of a default.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Delimiters where they are and are not allowed" xml:base="delimiters/">
    <TEST ID="extra-cdata-end-in-attribute" TYPE="invalid" SECTIONS="2.3 2.4"
          URI="cdata-end-in-attribute.xml" OUTPUT="cdata-end-in-attribute.out">
      An attribute value may hold the end delimiter of a CDATA section.
    </TEST>
    <TEST ID="extra-cdata-end-in-comment-and-pi" TYPE="invalid" SECTIONS="2.5 2.6"
          URI="cdata-end-in-comment-and-pi.xml" OUTPUT="cdata-end-in-comment-and-pi.out">
      A comment and a processing instruction may hold the end delimiter of a CDATA section.
    </TEST>
    <TEST ID="extra-cdata-end-in-literals" TYPE="valid" SECTIONS="2.3 2.4"
          URI="cdata-end-in-literals.xml" OUTPUT="cdata-end-in-literals.out">
      An attribute default may hold the end delimiter of a CDATA section.
    </TEST>
    <TEST ID="extra-cdata-end-escaped" TYPE="invalid" SECTIONS="2.4"
          URI="cdata-end-escaped.xml" OUTPUT="cdata-end-escaped.out">
      Text may spell the end delimiter of a CDATA section if any one character is a reference.
    </TEST>
    <TEST ID="extra-cdata-end-parted-by-markup" TYPE="invalid" SECTIONS="2.4"
          URI="cdata-end-parted-by-markup.xml" OUTPUT="cdata-end-parted-by-markup.out">
      Two square brackets and a closing bracket are no delimiter with a comment, an instruction or a tag between them.
    </TEST>
    <TEST ID="extra-cdata-end-parted-by-section" TYPE="invalid" SECTIONS="2.4 2.7"
          URI="cdata-end-parted-by-section.xml" OUTPUT="cdata-end-parted-by-section.out">
      Square brackets before and in a CDATA section do not join a closing bracket after it.
    </TEST>
    <TEST ID="extra-cdata-end-parted-by-character" TYPE="invalid" SECTIONS="2.4"
          URI="cdata-end-parted-by-character.xml" OUTPUT="cdata-end-parted-by-character.out">
      A reference, a line end or a wide character between the brackets makes them plain text.
    </TEST>
    <TEST ID="extra-cdata-end-after-wide-character" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-after-wide-character.xml">
      Text holds the end delimiter of a CDATA section directly after a character above U+FFFF.
    </TEST>
    <TEST ID="extra-cdata-end-after-reference" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-after-reference.xml">
      Text holds the end delimiter of a CDATA section directly after a reference to a square bracket.
    </TEST>
    <TEST ID="extra-cdata-end-after-line-end" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-after-line-end.xml">
      Text holds the end delimiter of a CDATA section after CR LF and indentation.
    </TEST>
    <TEST ID="extra-cdata-end-in-entity" TYPE="not-wf" SECTIONS="2.4 4.3.2"
          URI="cdata-end-in-entity.xml">
      An entity that holds the end delimiter of a CDATA section is used in content.
    </TEST>
    <TEST ID="extra-cdata-end-in-entity-by-reference" TYPE="not-wf" SECTIONS="2.4 4.5"
          URI="cdata-end-in-entity-by-reference.xml">
      A character reference in an entity value completes the end delimiter of a CDATA section in the replacement text.
    </TEST>
    <TEST ID="extra-cdata-end-in-entity-used-twice" TYPE="not-wf" SECTIONS="2.4 4.3.2"
          URI="cdata-end-in-entity-used-twice.xml">
      An entity that holds the end delimiter of a CDATA section is used in an attribute value and then in content.
    </TEST>
    <TEST ID="extra-cdata-end-ends-external-entity" TYPE="not-wf" SECTIONS="2.4 4.3.2" ENTITIES="general"
          URI="cdata-end-ends-external-entity.xml">
      The last three bytes of an external entity are the end delimiter of a CDATA section.
    </TEST>
    <TEST ID="extra-markup-ends-in-attribute" TYPE="invalid" SECTIONS="2.3"
          URI="markup-ends-in-attribute.xml" OUTPUT="markup-ends-in-attribute.out">
      Attribute values hold the end delimiters of a comment, an instruction and a tag.
    </TEST>
    <TEST ID="extra-markup-ends-in-text" TYPE="invalid" SECTIONS="2.4"
          URI="markup-ends-in-text.xml" OUTPUT="markup-ends-in-text.out">
      Text holds the end delimiters of a comment, an instruction and a tag, after an empty comment and instruction.
    </TEST>
    <TEST ID="extra-markup-in-comment" TYPE="invalid" SECTIONS="2.5"
          URI="markup-in-comment.xml" OUTPUT="markup-in-comment.out">
      A comment holds the starts of other constructs, none of which is closed in it.
    </TEST>
    <TEST ID="extra-markup-in-pi" TYPE="invalid" SECTIONS="2.6"
          URI="markup-in-pi.xml" OUTPUT="markup-in-pi.out">
      A processing instruction holds the starts of other constructs, none of which is closed in it.
    </TEST>
    <TEST ID="extra-markup-in-cdata" TYPE="invalid" SECTIONS="2.7"
          URI="markup-in-cdata.xml" OUTPUT="markup-in-cdata.out">
      A CDATA section holds the starts of other constructs and the end-tag of its parent.
    </TEST>
    <TEST ID="extra-comment-starts-with-close" TYPE="invalid" SECTIONS="2.5"
          URI="comment-starts-with-close.xml" OUTPUT="comment-starts-with-close.out">
      The hyphens that open a comment do not also close it, before, in or after the root element.
    </TEST>
    <TEST ID="extra-comment-overlapping-delimiters" TYPE="not-wf" SECTIONS="2.5"
          URI="comment-overlapping-delimiters.xml">
      A comment has only three hyphens for both its delimiters, and so is never closed.
    </TEST>
    <TEST ID="extra-comment-three-hyphens-in-subset" TYPE="not-wf" SECTIONS="2.5"
          URI="comment-three-hyphens-in-subset.xml">
      A comment in the internal subset ends with three hyphens.
    </TEST>
    <TEST ID="extra-comment-in-attribute-value" TYPE="not-wf" SECTIONS="2.3 3.1"
          URI="comment-in-attribute-value.xml">
      What looks like a comment in an attribute value hides a quotation mark.
    </TEST>
    <TEST ID="extra-pi-overlapping-delimiters" TYPE="not-wf" SECTIONS="2.6"
          URI="pi-overlapping-delimiters.xml">
      One question mark serves as both delimiters of a processing instruction.
    </TEST>
    <TEST ID="extra-pi-space-only" TYPE="invalid" SECTIONS="2.6"
          URI="pi-space-only.xml" OUTPUT="pi-space-only.out">
      All the white space after a target is skipped, and white space after the data is kept.
    </TEST>
    <TEST ID="extra-subset-pi-with-bracket" TYPE="valid" SECTIONS="2.6 2.8"
          URI="subset-pi-with-bracket.xml">
      A square bracket in a processing instruction does not end the internal subset.
    </TEST>
    <TEST ID="extra-subset-pi-with-quote" TYPE="valid" SECTIONS="2.6 2.8"
          URI="subset-pi-with-quote.xml">
      An apostrophe in a processing instruction of the internal subset opens no literal.
    </TEST>
    <TEST ID="extra-subset-pi-with-comment-start" TYPE="valid" SECTIONS="2.6 2.8"
          URI="subset-pi-with-comment-start.xml">
      The start of a comment in a processing instruction of the internal subset opens nothing.
    </TEST>
    <TEST ID="extra-subset-pi-with-angle-bracket" TYPE="valid" SECTIONS="2.6 2.8"
          URI="subset-pi-with-angle-bracket.xml">
      An opening bracket in a processing instruction of the internal subset needs no partner.
    </TEST>
    <TEST ID="extra-subset-comment-with-references" TYPE="valid" SECTIONS="2.5 2.8"
          URI="subset-comment-with-references.xml" OUTPUT="subset-comment-with-references.out">
      An opening bracket, an ampersand and a percent sign mean nothing in a comment of the internal subset.
    </TEST>
    <TEST ID="extra-default-with-closing-bracket" TYPE="valid" SECTIONS="2.3 3.3.2"
          URI="default-with-closing-bracket.xml" OUTPUT="default-with-closing-bracket.out">
      A closing bracket in a default does not end the attribute-list declaration.
    </TEST>
    <TEST ID="extra-system-literal-with-delimiters" TYPE="valid" SECTIONS="2.3 4.2.2"
          URI="system-literal-with-delimiters.xml" OUTPUT="system-literal-with-delimiters.out">
      A system literal holds an apostrophe and what looks like references, which mean nothing there.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Delimiters and wide characters at the offsets where buffers end" xml:base="offsets/">
    <TEST ID="extra-cdata-end-at-4000" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-at-4000.xml">
      Text holds the end delimiter of a CDATA section, with one square bracket before byte 4000.
    </TEST>
    <TEST ID="extra-cdata-end-two-before-4000" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-two-before-4000.xml">
      Text holds the end delimiter of a CDATA section, with both square brackets before byte 4000.
    </TEST>
    <TEST ID="extra-cdata-end-three-before-4000" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-three-before-4000.xml">
      Text holds three square brackets before byte 4000 and a closing bracket after it.
    </TEST>
    <TEST ID="extra-cdata-end-at-1024" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-at-1024.xml">
      Text holds the end delimiter of a CDATA section, with one square bracket before byte 1024.
    </TEST>
    <TEST ID="extra-cdata-end-at-2048" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-at-2048.xml">
      Text holds the end delimiter of a CDATA section, with one square bracket before byte 2048.
    </TEST>
    <TEST ID="extra-cdata-end-at-4096" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-at-4096.xml">
      Text holds the end delimiter of a CDATA section, with one square bracket before byte 4096.
    </TEST>
    <TEST ID="extra-cdata-end-at-8192" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-at-8192.xml">
      Text holds the end delimiter of a CDATA section, with one square bracket before byte 8192.
    </TEST>
    <TEST ID="extra-cdata-end-two-before-2048" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-two-before-2048.xml">
      Text holds the end delimiter of a CDATA section, with both square brackets before byte 2048.
    </TEST>
    <TEST ID="extra-cdata-end-two-before-8192" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-two-before-8192.xml">
      Text holds the end delimiter of a CDATA section, with both square brackets before byte 8192.
    </TEST>
    <TEST ID="extra-cdata-end-at-4000-utf16" TYPE="not-wf" SECTIONS="2.4"
          URI="cdata-end-at-4000-utf16.xml">
      UTF-16 text holds the end delimiter of a CDATA section, with one square bracket before character 4000.
    </TEST>
    <TEST ID="extra-cdata-end-at-4000-external" TYPE="not-wf" SECTIONS="2.4 4.3.2" ENTITIES="general"
          URI="cdata-end-at-4000-external.xml">
      An external entity holds the end delimiter of a CDATA section, with one square bracket before its byte 4000.
    </TEST>
    <TEST ID="extra-brackets-at-offsets" TYPE="invalid" SECTIONS="2.4"
          URI="brackets-at-offsets.xml" OUTPUT="brackets-at-offsets.out">
      Two square brackets stand before each offset, and a closing bracket comes one character too late to join them.
    </TEST>
    <TEST ID="extra-cdata-end-in-attribute-at-offsets" TYPE="invalid" SECTIONS="2.3"
          URI="cdata-end-in-attribute-at-offsets.xml" OUTPUT="cdata-end-in-attribute-at-offsets.out">
      The end delimiter of a CDATA section is split at each offset of an attribute value, where it is allowed.
    </TEST>
    <TEST ID="extra-cdata-three-brackets-at-offsets" TYPE="invalid" SECTIONS="2.7"
          URI="cdata-three-brackets-at-offsets.xml" OUTPUT="cdata-three-brackets-at-offsets.out">
      A CDATA section ends with a square bracket of its own, which stands with the next before each offset.
    </TEST>
    <TEST ID="extra-astral-at-2048" TYPE="invalid" SECTIONS="2.2"
          URI="astral-at-2048.xml" OUTPUT="astral-at-2048.out">
      A four-byte character in text starts at byte 2048, and over 2,048 bytes follow.
    </TEST>
    <TEST ID="extra-astral-at-2048-attribute" TYPE="invalid" SECTIONS="2.2"
          URI="astral-at-2048-attribute.xml" OUTPUT="astral-at-2048-attribute.out">
      A four-byte character in an attribute value starts at byte 2048, and over 2,048 bytes follow.
    </TEST>
    <TEST ID="extra-astral-at-2048-comment" TYPE="invalid" SECTIONS="2.2 2.5"
          URI="astral-at-2048-comment.xml" OUTPUT="astral-at-2048-comment.out">
      A four-byte character in a comment starts at byte 2048, and over 2,048 bytes follow.
    </TEST>
    <TEST ID="extra-astral-at-4096-attribute" TYPE="invalid" SECTIONS="2.2"
          URI="astral-at-4096-attribute.xml" OUTPUT="astral-at-4096-attribute.out">
      A four-byte character in an attribute value starts at byte 4096, and over 2,048 bytes follow.
    </TEST>
    <TEST ID="extra-astral-at-2048-external" TYPE="valid" SECTIONS="2.2 4.3.2" ENTITIES="general"
          URI="astral-at-2048-external.xml" OUTPUT="astral-at-2048-external.out">
      A four-byte character starts at byte 2048 of an external entity, and over 2,048 bytes follow.
    </TEST>
    <TEST ID="extra-astral-two-before-offsets" TYPE="invalid" SECTIONS="2.2"
          URI="astral-two-before-offsets.xml" OUTPUT="astral-two-before-offsets.out">
      A four-byte character in text has two bytes before each offset, and over 2,048 bytes follow the last.
    </TEST>
    <TEST ID="extra-astral-last-of-4000" TYPE="invalid" SECTIONS="2.2"
          URI="astral-last-of-4000.xml" OUTPUT="astral-last-of-4000.out">
      After ASCII only, the two UTF-16 code units of a four-byte character would be the last of 4,000 and the next.
    </TEST>
    <TEST ID="extra-astral-last-of-8192" TYPE="invalid" SECTIONS="2.2"
          URI="astral-last-of-8192.xml" OUTPUT="astral-last-of-8192.out">
      After ASCII only, the two UTF-16 code units of a four-byte character would be the last of 8,192 and the next.
    </TEST>
    <TEST ID="extra-astral-run" TYPE="invalid" SECTIONS="2.2"
          URI="astral-run.xml" OUTPUT="astral-run.out">
      Text is 1,100 four-byte characters from an odd offset, so that every buffer of even size splits one.
    </TEST>
    <TEST ID="extra-astral-run-utf16" TYPE="invalid" SECTIONS="2.2 4.3.3"
          URI="astral-run-utf16.xml" OUTPUT="astral-run-utf16.out">
      A UTF-16 comment is 2,100 surrogate pairs after seven characters, so that a buffer for an even number of code units splits one.
    </TEST>
    <TEST ID="extra-surrogate-pair-at-offsets-attribute" TYPE="invalid" SECTIONS="2.2 4.3.3"
          URI="surrogate-pair-at-offsets-attribute.xml" OUTPUT="surrogate-pair-at-offsets-attribute.out">
      A surrogate pair in a UTF-16 attribute value is split at code units 2048, 4000 and 4096.
    </TEST>
    <TEST ID="extra-astral-cut-at-2048" TYPE="not-wf" SECTIONS="4.3.3"
          URI="astral-cut-at-2048.xml">
      The first three bytes of a four-byte character stand before byte 2048, and a letter follows.
    </TEST>
    <TEST ID="extra-lone-surrogate-at-4096" TYPE="not-wf" SECTIONS="2.2 4.3.3"
          URI="lone-surrogate-at-4096.xml">
      A high surrogate is the last code unit before byte 4096 of a UTF-16 document, and a letter follows.
    </TEST>
    <TEST ID="extra-prolog-comment-ends-at-4096" TYPE="invalid" SECTIONS="2.5 2.8"
          URI="prolog-comment-ends-at-4096.xml" OUTPUT="prolog-comment-ends-at-4096.out">
      After an XML declaration, a comment has the first hyphen of its end before byte 4096.
    </TEST>
    <TEST ID="extra-doctype-ends-at-4096-utf16" TYPE="invalid" SECTIONS="2.8"
          URI="doctype-ends-at-4096-utf16.xml" OUTPUT="doctype-ends-at-4096-utf16.out">
      In UTF-16, the closing bracket of the document type declaration starts at byte 4096.
    </TEST>
    <TEST ID="extra-crlf-ends-value-at-4096" TYPE="invalid" SECTIONS="2.11 3.3.3"
          URI="crlf-ends-value-at-4096.xml" OUTPUT="crlf-ends-value-at-4096.out">
      The only line end in an attribute value is a CR LF at its end, split at byte 4096.
    </TEST>
    <TEST ID="extra-pi-end-at-offsets" TYPE="invalid" SECTIONS="2.6"
          URI="pi-end-at-offsets.xml" OUTPUT="pi-end-at-offsets.out">
      The end delimiter of a processing instruction is split at bytes 1024, 2048, 4000 and 4096.
    </TEST>
    <TEST ID="extra-comment-hyphens-at-2048" TYPE="not-wf" SECTIONS="2.5"
          URI="comment-hyphens-at-2048.xml">
      A comment holds two hyphens, split at byte 2048.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="What replacement text holds, and how it is read" xml:base="replacement-text/">
    <TEST ID="extra-entity-cr-in-text" TYPE="valid" SECTIONS="2.11 4.5"
          URI="entity-cr-in-text.xml" OUTPUT="entity-cr-in-text.out">
      A CR that a character reference put into an entity stays a CR in content, before a letter and before LF.
    </TEST>
    <TEST ID="extra-entity-cr-after-bracket" TYPE="valid" SECTIONS="2.11 4.5"
          URI="entity-cr-after-bracket.xml" OUTPUT="entity-cr-after-bracket.out">
      A CR in replacement text stays a CR directly after a square bracket.
    </TEST>
    <TEST ID="extra-entity-cr-in-cdata-and-pi" TYPE="valid" SECTIONS="2.11 4.5"
          URI="entity-cr-in-cdata-and-pi.xml" OUTPUT="entity-cr-in-cdata-and-pi.out">
      A CR in replacement text stays a CR in a CDATA section and in a processing instruction.
    </TEST>
    <TEST ID="extra-entity-crlf-in-tag-value" TYPE="valid" SECTIONS="3.3.3 4.5"
          URI="entity-crlf-in-tag-value.xml" OUTPUT="entity-crlf-in-tag-value.out">
      A CR and an LF in the value of a tag in replacement text are two spaces.
    </TEST>
    <TEST ID="extra-entity-newline-in-tag-value" TYPE="valid" SECTIONS="3.3.3 4.4.2"
          URI="entity-newline-in-tag-value.xml" OUTPUT="entity-newline-in-tag-value.out">
      A literal line feed at the start of the value of a tag in an entity becomes a space, as does a later tab.
    </TEST>
    <TEST ID="extra-entity-newline-after-name" TYPE="valid" SECTIONS="3.1 4.3.2"
          URI="entity-newline-after-name.xml" OUTPUT="entity-newline-after-name.out">
      A line feed ends the name in a start-tag and an end-tag in an entity.
    </TEST>
    <TEST ID="extra-entity-newline-after-value" TYPE="valid" SECTIONS="3.1 4.3.2"
          URI="entity-newline-after-value.xml" OUTPUT="entity-newline-after-value.out">
      A line feed follows an attribute value in a tag in an entity.
    </TEST>
    <TEST ID="extra-entity-newline-after-target" TYPE="valid" SECTIONS="2.6 4.3.2"
          URI="entity-newline-after-target.xml" OUTPUT="entity-newline-after-target.out">
      A line feed ends the target of a processing instruction in an entity.
    </TEST>
    <TEST ID="extra-entity-cr-after-attribute-name" TYPE="valid" SECTIONS="3.1 4.5"
          URI="entity-cr-after-attribute-name.xml" OUTPUT="entity-cr-after-attribute-name.out">
      A CR in replacement text is white space between the name of a namespace declaration and its equals sign.
    </TEST>
    <TEST ID="extra-entity-tab-in-value" TYPE="valid" SECTIONS="3.3.3"
          URI="entity-tab-in-value.xml" OUTPUT="entity-tab-in-value.out">
      A literal tab at the start of an entity becomes a space in an attribute value and stays in content.
    </TEST>
    <TEST ID="extra-entity-reference-in-value" TYPE="valid" SECTIONS="3.3.3 4.5"
          URI="entity-reference-in-value.xml" OUTPUT="entity-reference-in-value.out">
      Character references in replacement text are replaced when the entity is used in an attribute value.
    </TEST>
    <TEST ID="extra-entity-lt-in-value" TYPE="valid" SECTIONS="3.1 4.6"
          URI="entity-lt-in-value.xml" OUTPUT="entity-lt-in-value.out">
      An entity used in an attribute value may refer to the predefined entity lt.
    </TEST>
    <TEST ID="extra-entity-lt-in-tag-value" TYPE="valid" SECTIONS="3.1 4.6"
          URI="entity-lt-in-tag-value.xml" OUTPUT="entity-lt-in-tag-value.out">
      The value of a tag in an entity refers to the predefined entity lt.
    </TEST>
    <TEST ID="extra-entity-lt-through-two-entities" TYPE="valid" SECTIONS="3.1 4.6"
          URI="entity-lt-through-two-entities.xml" OUTPUT="entity-lt-through-two-entities.out">
      The value of a tag in an entity refers to another entity, which refers to lt.
    </TEST>
    <TEST ID="extra-entity-nested-in-value" TYPE="valid" SECTIONS="3.3.3"
          URI="entity-nested-in-value.xml" OUTPUT="entity-nested-in-value.out">
      An entity in an attribute value refers to an empty entity and to one with text.
    </TEST>
    <TEST ID="extra-entity-quote-in-tag-value" TYPE="valid" SECTIONS="4.4.5"
          URI="entity-quote-in-tag-value.xml" OUTPUT="entity-quote-in-tag-value.out">
      An apostrophe from a nested entity does not end the value of a tag in an entity.
    </TEST>
    <TEST ID="extra-entity-reference-in-tag-value" TYPE="valid" SECTIONS="3.3.3 4.5"
          URI="entity-reference-in-tag-value.xml" OUTPUT="entity-reference-in-tag-value.out">
      The value of a tag in an entity holds character references that were escaped in the entity value.
    </TEST>
    <TEST ID="extra-entity-start-tag-by-reference" TYPE="valid" SECTIONS="4.5"
          URI="entity-start-tag-by-reference.xml" OUTPUT="entity-start-tag-by-reference.out">
      A character reference gives the opening bracket of a start-tag whose end-tag is literal.
    </TEST>
    <TEST ID="extra-entity-end-tag-by-reference" TYPE="valid" SECTIONS="4.5"
          URI="entity-end-tag-by-reference.xml" OUTPUT="entity-end-tag-by-reference.out">
      A character reference gives the opening bracket of an end-tag whose start-tag is literal.
    </TEST>
    <TEST ID="extra-entity-tag-parts-by-reference" TYPE="valid" SECTIONS="4.5"
          URI="entity-tag-parts-by-reference.xml" OUTPUT="entity-tag-parts-by-reference.out">
      Character references give the name, spaces, equals sign, quotation marks and end of a tag.
    </TEST>
    <TEST ID="extra-entity-cdata-by-reference" TYPE="valid" SECTIONS="2.7 4.5"
          URI="entity-cdata-by-reference.xml" OUTPUT="entity-cdata-by-reference.out">
      Character references give the first bracket of one CDATA section and the last of another.
    </TEST>
    <TEST ID="extra-entity-pi-by-reference" TYPE="valid" SECTIONS="2.6 4.5"
          URI="entity-pi-by-reference.xml" OUTPUT="entity-pi-by-reference.out">
      Character references in an entity value are replaced inside what becomes a processing instruction.
    </TEST>
    <TEST ID="extra-entity-cdata-end-in-tag-value" TYPE="valid" SECTIONS="2.3 4.3.2"
          URI="entity-cdata-end-in-tag-value.xml" OUTPUT="entity-cdata-end-in-tag-value.out">
      The value of a tag in an entity holds the end delimiter of a CDATA section.
    </TEST>
    <TEST ID="extra-entity-ampersand-in-cdata" TYPE="valid" SECTIONS="2.7 4.5"
          URI="entity-ampersand-in-cdata.xml" OUTPUT="entity-ampersand-in-cdata.out">
      Replacement text holds a bare ampersand and an unfinished reference in a CDATA section.
    </TEST>
    <TEST ID="extra-entity-ampersand-in-pi-and-comment" TYPE="valid" SECTIONS="2.5 2.6 4.5"
          URI="entity-ampersand-in-pi-and-comment.xml" OUTPUT="entity-ampersand-in-pi-and-comment.out">
      Replacement text holds a bare ampersand in a processing instruction and in a comment.
    </TEST>
    <TEST ID="extra-entity-non-ascii-names" TYPE="valid" SECTIONS="4.1 4.3.2"
          URI="entity-non-ascii-names.xml" OUTPUT="entity-non-ascii-names.out">
      An element in one entity holds a reference to another, and neither entity has an ASCII name.
    </TEST>
    <TEST ID="extra-entity-astral-in-text" TYPE="valid" SECTIONS="2.2 4.5"
          URI="entity-astral-in-text.xml" OUTPUT="entity-astral-in-text.out">
      A literal character above U+FFFF in an entity value reaches content.
    </TEST>
    <TEST ID="extra-entity-astral-in-value" TYPE="valid" SECTIONS="2.2 4.5"
          URI="entity-astral-in-value.xml" OUTPUT="entity-astral-in-value.out">
      A literal character above U+FFFF in an entity value reaches an attribute value.
    </TEST>
    <TEST ID="extra-entity-astral-in-markup" TYPE="valid" SECTIONS="2.2 4.5"
          URI="entity-astral-in-markup.xml" OUTPUT="entity-astral-in-markup.out">
      A literal character above U+FFFF in an entity value reaches an instruction and a CDATA section.
    </TEST>
    <TEST ID="extra-entity-lt-declared-decimal" TYPE="valid" SECTIONS="4.6"
          URI="entity-lt-declared-decimal.xml" OUTPUT="entity-lt-declared-decimal.out">
      Only lt is declared, with a doubly escaped reference, and it is used in text and in a value.
    </TEST>
    <TEST ID="extra-entity-element-in-value" TYPE="not-wf" SECTIONS="3.1"
          URI="entity-element-in-value.xml">
      An entity that holds a whole element is used in an attribute value.
    </TEST>
    <TEST ID="extra-entity-element-in-value-after-content" TYPE="not-wf" SECTIONS="3.1"
          URI="entity-element-in-value-after-content.xml">
      An entity that holds an element is used in content and then in an attribute value.
    </TEST>
    <TEST ID="extra-entity-lone-bracket" TYPE="not-wf" SECTIONS="3.1 4.3.2"
          URI="entity-lone-bracket.xml">
      Replacement text ends with an opening bracket that a character reference gave.
    </TEST>
    <TEST ID="extra-entity-unfinished-tag" TYPE="not-wf" SECTIONS="3.1 4.3.2"
          URI="entity-unfinished-tag.xml">
      Replacement text ends after the name in a start-tag.
    </TEST>
    <TEST ID="extra-entity-unfinished-attribute" TYPE="not-wf" SECTIONS="3.1 4.3.2"
          URI="entity-unfinished-attribute.xml">
      Replacement text ends after the name of an attribute.
    </TEST>
    <TEST ID="extra-entity-unfinished-cdata" TYPE="not-wf" SECTIONS="2.7 4.3.2"
          URI="entity-unfinished-cdata.xml">
      Replacement text opens a CDATA section that nothing closes.
    </TEST>
    <TEST ID="extra-entity-unclosed-element" TYPE="not-wf" SECTIONS="4.3.2"
          URI="entity-unclosed-element.xml">
      Replacement text has a start-tag, made by a character reference, that nothing closes.
    </TEST>
    <TEST ID="extra-entity-element-closed-outside" TYPE="not-wf" SECTIONS="4.3.2"
          URI="entity-element-closed-outside.xml">
      An element starts in an entity and ends in the document, inside a parent of the same name.
    </TEST>
    <TEST ID="extra-entity-reference-to-nul" TYPE="not-wf" SECTIONS="4.1"
          URI="entity-reference-to-nul.xml">
      The replacement text of an entity whose name is not ASCII holds a character reference to U+0000.
    </TEST>
    <TEST ID="extra-entity-reference-to-form-feed" TYPE="not-wf" SECTIONS="4.1"
          URI="entity-reference-to-form-feed.xml">
      Replacement text holds a character reference to U+000C, and is used in an attribute value.
    </TEST>
    <TEST ID="extra-entity-made-reference-undeclared" TYPE="not-wf" SECTIONS="4.1 4.5"
          URI="entity-made-reference-undeclared.xml">
      In an entity whose name is not ASCII, a character reference makes a reference to an undeclared entity.
    </TEST>
    <TEST ID="extra-entity-value-nameless-reference" TYPE="not-wf" SECTIONS="2.3 4.1"
          URI="entity-value-nameless-reference.xml">
      The value of an unused entity holds an entity reference with no name.
    </TEST>
    <TEST ID="extra-entity-value-lone-percent" TYPE="not-wf" SECTIONS="2.3"
          URI="entity-value-lone-percent.xml">
      The value of an unused parameter entity is one percent sign.
    </TEST>
    <TEST ID="extra-external-entity-in-value" TYPE="not-wf" SECTIONS="3.1"
          URI="external-entity-in-value.xml">
      An attribute value refers to an external entity, which exists and is plain text.
    </TEST>
    <TEST ID="extra-unparsed-entity-in-value" TYPE="not-wf" SECTIONS="4.1 4.4.4"
          URI="unparsed-entity-in-value.xml">
      An attribute value refers to an unparsed entity.
    </TEST>
    <TEST ID="extra-unparsed-entity-through-entity" TYPE="not-wf" SECTIONS="4.1 4.4.4"
          URI="unparsed-entity-through-entity.xml">
      Content refers to an unparsed entity by way of an internal one.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Attribute defaults and types" xml:base="defaults/">
    <TEST ID="extra-default-empty" TYPE="valid" SECTIONS="3.3.2"
          URI="default-empty.xml" OUTPUT="default-empty.out">
      A default that is the empty string still adds the attribute.
    </TEST>
    <TEST ID="extra-default-character-reference" TYPE="valid" SECTIONS="3.3.2 3.3.3"
          URI="default-character-reference.xml" OUTPUT="default-character-reference.out">
      Character references in a default are replaced, at its start, middle and end.
    </TEST>
    <TEST ID="extra-default-astral" TYPE="valid" SECTIONS="2.2 3.3.2"
          URI="default-astral.xml" OUTPUT="default-astral.out">
      Defaults hold a character above U+FFFF, once literal and once as a reference.
    </TEST>
    <TEST ID="extra-default-trailing-space" TYPE="valid" SECTIONS="3.3.3"
          URI="default-trailing-space.xml" OUTPUT="default-trailing-space.out">
      The only space in a tokenized default is one at its end.
    </TEST>
    <TEST ID="extra-default-one-letter-tokens" TYPE="valid" SECTIONS="3.3.1 3.3.2"
          URI="default-one-letter-tokens.xml" OUTPUT="default-one-letter-tokens.out">
      Defaults of type NMTOKENS end with a token of one letter.
    </TEST>
    <TEST ID="extra-default-names-missing-entity" TYPE="invalid" SECTIONS="3.3.1"
          URI="default-names-missing-entity.xml" OUTPUT="default-names-missing-entity.out">
      A default of type ENTITIES names an entity in a DTD that declares none.
    </TEST>
    <TEST ID="extra-default-empty-token" TYPE="invalid" SECTIONS="3.3.2 3.3.3"
          URI="default-empty-token.xml" OUTPUT="default-empty-token.out">
      A default of type NMTOKEN is one space, which becomes empty and is an error of validity only.
    </TEST>
    <TEST ID="extra-default-for-id" TYPE="invalid" SECTIONS="3.3.1"
          URI="default-for-id.xml" OUTPUT="default-for-id.out">
      A default for an ID is an error of validity only, and is applied.
    </TEST>
    <TEST ID="extra-default-referenced-cr-in-token" TYPE="invalid" SECTIONS="3.3.3" ENTITIES="parameter"
          URI="default-referenced-cr-in-token.xml" OUTPUT="default-referenced-cr-in-token.out">
      A referenced CR is not trimmed from a tokenized default in the external subset.
    </TEST>
    <TEST ID="extra-enumerated-value-trimmed" TYPE="valid" SECTIONS="3.3.3"
          URI="enumerated-value-trimmed.xml" OUTPUT="enumerated-value-trimmed.out">
      A specified value of an enumerated type is trimmed.
    </TEST>
    <TEST ID="extra-enumerated-value-only-space" TYPE="invalid" SECTIONS="3.3.3"
          URI="enumerated-value-only-space.xml" OUTPUT="enumerated-value-only-space.out">
      A specified value of an enumerated type is one space, which becomes empty.
    </TEST>
    <TEST ID="extra-default-lists-in-both-subsets" TYPE="invalid" SECTIONS="3.3" ENTITIES="parameter"
          URI="default-lists-in-both-subsets.xml" OUTPUT="default-lists-in-both-subsets.out">
      An element type that is never declared has an empty attribute list in the internal subset and a default in the external one.
    </TEST>
    <TEST ID="extra-default-lists-before-element" TYPE="valid" SECTIONS="3.3" ENTITIES="parameter"
          URI="default-lists-before-element.xml" OUTPUT="default-lists-before-element.out">
      Defaults from both subsets are merged when the element type is declared last.
    </TEST>
    <TEST ID="extra-default-with-opening-bracket" TYPE="not-wf" SECTIONS="3.1 3.3.2"
          URI="default-with-opening-bracket.xml">
      A default that is never applied holds an opening bracket.
    </TEST>
    <TEST ID="extra-default-with-ampersand" TYPE="not-wf" SECTIONS="2.3 3.3.2"
          URI="default-with-ampersand.xml">
      A default that is never applied holds a bare ampersand.
    </TEST>
    <TEST ID="extra-default-unfinished-reference" TYPE="not-wf" SECTIONS="4.1"
          URI="default-unfinished-reference.xml">
      A default that is never applied ends inside a character reference.
    </TEST>
    <TEST ID="extra-default-reference-to-control" TYPE="not-wf" SECTIONS="4.1"
          URI="default-reference-to-control.xml">
      A default that is never applied refers to U+000F.
    </TEST>
    <TEST ID="extra-default-with-control" TYPE="not-wf" SECTIONS="2.2"
          URI="default-with-control.xml">
      A default that is never applied holds U+000B.
    </TEST>
    <TEST ID="extra-default-undeclared-entity" TYPE="not-wf" SECTIONS="4.1"
          URI="default-undeclared-entity.xml">
      A default that is never applied refers to an entity in a DTD that declares none.
    </TEST>
    <TEST ID="extra-default-recursive-entity" TYPE="not-wf" SECTIONS="4.1"
          URI="default-recursive-entity.xml">
      A default that is never applied refers to an entity that refers to itself.
    </TEST>
    <TEST ID="extra-default-external-entity" TYPE="not-wf" SECTIONS="3.1"
          URI="default-external-entity.xml">
      A default that is never applied refers to an external entity.
    </TEST>
    <TEST ID="extra-default-unparsed-entity" TYPE="not-wf" SECTIONS="4.1 4.4.4"
          URI="default-unparsed-entity.xml">
      A default that is never applied refers to an unparsed entity.
    </TEST>
    <TEST ID="extra-default-then-no-space" TYPE="not-wf" SECTIONS="3.3"
          URI="default-then-no-space.xml">
      No space parts a default from the name of the next attribute.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="The syntax of the prolog and of markup declarations" xml:base="declarations/">
    <TEST ID="extra-version-empty" TYPE="not-wf" SECTIONS="2.8"
          URI="version-empty.xml">
      The version number is empty.
    </TEST>
    <TEST ID="extra-version-ends-in-space" TYPE="not-wf" SECTIONS="2.8"
          URI="version-ends-in-space.xml">
      The version number has a space in place of its last digit.
    </TEST>
    <TEST ID="extra-version-with-form-feed" TYPE="not-wf" SECTIONS="2.2 2.8"
          URI="version-with-form-feed.xml">
      The version number has U+000C in place of its last digit.
    </TEST>
    <TEST ID="extra-version-name-longer" TYPE="not-wf" SECTIONS="2.8"
          URI="version-name-longer.xml">
      The name of the first pseudo-attribute only begins with version.
    </TEST>
    <TEST ID="extra-no-space-after-encoding" TYPE="not-wf" SECTIONS="2.8 2.9"
          URI="no-space-after-encoding.xml">
      No space parts a declaration of UTF-8 from the standalone declaration.
    </TEST>
    <TEST ID="extra-no-space-after-version" TYPE="not-wf" SECTIONS="2.8 2.9"
          URI="no-space-after-version.xml">
      No space parts the version, which has one before its equals sign, from the standalone declaration.
    </TEST>
    <TEST ID="extra-nul-in-xml-declaration" TYPE="not-wf" SECTIONS="2.2 2.8"
          URI="nul-in-xml-declaration.xml">
      U+0000 stands where the XML declaration allows a space.
    </TEST>
    <TEST ID="extra-encoding-name-with-space" TYPE="not-wf" SECTIONS="4.3.3"
          URI="encoding-name-with-space.xml">
      The encoding name is UTF-8 with a space for its hyphen.
    </TEST>
    <TEST ID="extra-encoding-name-empty" TYPE="not-wf" SECTIONS="4.3.3"
          URI="encoding-name-empty.xml">
      The encoding name is empty.
    </TEST>
    <TEST ID="extra-standalone-empty" TYPE="not-wf" SECTIONS="2.9"
          URI="standalone-empty.xml">
      The value of the standalone declaration is empty.
    </TEST>
    <TEST ID="extra-standalone-space-after-equals" TYPE="invalid" SECTIONS="2.9"
          URI="standalone-space-after-equals.xml" OUTPUT="standalone-space-after-equals.out">
      A space follows the equals sign of the standalone declaration.
    </TEST>
    <TEST ID="extra-xml-declaration-tab" TYPE="invalid" SECTIONS="2.8"
          URI="xml-declaration-tab.xml" OUTPUT="xml-declaration-tab.out">
      A tab is the only white space before the version.
    </TEST>
    <TEST ID="extra-xml-declaration-newline" TYPE="invalid" SECTIONS="2.8"
          URI="xml-declaration-newline.xml" OUTPUT="xml-declaration-newline.out">
      A line feed is the only white space before the version.
    </TEST>
    <TEST ID="extra-stylesheet-pi-first" TYPE="invalid" SECTIONS="2.6 2.8"
          URI="stylesheet-pi-first.xml" OUTPUT="stylesheet-pi-first.out">
      The document starts with an instruction whose target only begins with xml.
    </TEST>
    <TEST ID="extra-stylesheet-pi-names-encoding" TYPE="invalid" SECTIONS="2.6 4.3.3"
          URI="stylesheet-pi-names-encoding.xml" OUTPUT="stylesheet-pi-names-encoding.out">
      An encoding that is named in an xml-stylesheet instruction at the start has no effect.
    </TEST>
    <TEST ID="extra-stylesheet-pi-then-latin1" TYPE="not-wf" SECTIONS="4.3.3"
          URI="stylesheet-pi-then-latin1.xml">
      A Latin-1 letter follows an xml-stylesheet instruction that names that encoding.
    </TEST>
    <TEST ID="extra-doctype-no-space" TYPE="not-wf" SECTIONS="2.8"
          URI="doctype-no-space.xml">
      No space follows the keyword DOCTYPE.
    </TEST>
    <TEST ID="extra-doctype-subset-after-end" TYPE="not-wf" SECTIONS="2.8"
          URI="doctype-subset-after-end.xml">
      An internal subset follows the closing bracket of the document type declaration.
    </TEST>
    <TEST ID="extra-doctype-twice" TYPE="not-wf" SECTIONS="2.8"
          URI="doctype-twice.xml">
      The prolog has two document type declarations.
    </TEST>
    <TEST ID="extra-doctype-after-root" TYPE="not-wf" SECTIONS="2.1 2.8"
          URI="doctype-after-root.xml">
      A document type declaration with no subset follows the root element.
    </TEST>
    <TEST ID="extra-doctype-system-no-space" TYPE="not-wf" SECTIONS="4.2.2"
          URI="doctype-system-no-space.xml">
      No space follows the keyword SYSTEM in the document type declaration.
    </TEST>
    <TEST ID="extra-doctype-subset-touches-name" TYPE="valid" SECTIONS="2.8"
          URI="doctype-subset-touches-name.xml" OUTPUT="doctype-subset-touches-name.out">
      The internal subset needs no space before it.
    </TEST>
    <TEST ID="extra-subset-with-literal" TYPE="not-wf" SECTIONS="2.8"
          URI="subset-with-literal.xml">
      A quoted string stands between declarations.
    </TEST>
    <TEST ID="extra-subset-pi-with-nul" TYPE="not-wf" SECTIONS="2.2 2.6"
          URI="subset-pi-with-nul.xml">
      A processing instruction in the internal subset holds U+0000.
    </TEST>
    <TEST ID="extra-subset-comment-with-nul" TYPE="not-wf" SECTIONS="2.2 2.5"
          URI="subset-comment-with-nul.xml">
      A comment in the internal subset holds U+0000.
    </TEST>
    <TEST ID="extra-element-name-dollar" TYPE="not-wf" SECTIONS="2.3 3.2"
          URI="element-name-dollar.xml">
      The name in an element type declaration is a dollar sign.
    </TEST>
    <TEST ID="extra-attlist-name-dollar" TYPE="not-wf" SECTIONS="2.3 3.3"
          URI="attlist-name-dollar.xml">
      The name in an attribute definition is a dollar sign.
    </TEST>
    <TEST ID="extra-attlist-name-greek-question-mark" TYPE="not-wf" SECTIONS="2.3 3.3"
          URI="attlist-name-greek-question-mark.xml">
      The name in an attribute definition ends with U+037E, which no edition allows.
    </TEST>
    <TEST ID="extra-notation-name-dollar" TYPE="not-wf" SECTIONS="2.3 4.7"
          URI="notation-name-dollar.xml">
      The name in a notation declaration is a dollar sign.
    </TEST>
    <TEST ID="extra-notation-identifiers-touch" TYPE="not-wf" SECTIONS="4.2.2 4.7"
          URI="notation-identifiers-touch.xml">
      No space parts the public and the system identifier of a notation.
    </TEST>
    <TEST ID="extra-notation-public-with-bracket" TYPE="not-wf" SECTIONS="2.3 4.7"
          URI="notation-public-with-bracket.xml">
      The public identifier of a notation holds a closing bracket.
    </TEST>
    <TEST ID="extra-entity-public-with-bracket" TYPE="not-wf" SECTIONS="2.3 4.2.2"
          URI="entity-public-with-bracket.xml">
      The public identifier of an unused entity holds a closing bracket.
    </TEST>
    <TEST ID="extra-model-starts-with-bar" TYPE="not-wf" SECTIONS="3.2.1"
          URI="model-starts-with-bar.xml">
      A choice starts with a vertical bar.
    </TEST>
    <TEST ID="extra-model-starts-with-comma" TYPE="not-wf" SECTIONS="3.2.1"
          URI="model-starts-with-comma.xml">
      A nested sequence starts with a comma.
    </TEST>
    <TEST ID="extra-ndata-without-name" TYPE="not-wf" SECTIONS="4.2.2"
          URI="ndata-without-name.xml">
      The keyword NDATA is followed by a space and no name.
    </TEST>
    <TEST ID="extra-entity-value-then-junk" TYPE="not-wf" SECTIONS="4.2"
          URI="entity-value-then-junk.xml">
      A vertical bar follows the value in an entity declaration.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Characters in names, references and text" xml:base="characters/">
    <TEST ID="extra-nul-after-root" TYPE="not-wf" SECTIONS="2.1 2.2"
          URI="nul-after-root.xml">
      U+0000 is the last byte, directly after the root element.
    </TEST>
    <TEST ID="extra-nul-hides-second-root" TYPE="not-wf" SECTIONS="2.1 2.2"
          URI="nul-hides-second-root.xml">
      U+0000 stands between the root element and a second element, in UTF-16.
    </TEST>
    <TEST ID="extra-utf16-fffe-in-text" TYPE="not-wf" SECTIONS="2.2"
          URI="utf16-fffe-in-text.xml">
      UTF-16 text holds U+FFFE, a byte order mark with its bytes swapped.
    </TEST>
    <TEST ID="extra-utf16-ffff-in-attribute" TYPE="not-wf" SECTIONS="2.2"
          URI="utf16-ffff-in-attribute.xml">
      A UTF-16 attribute value holds U+FFFF.
    </TEST>
    <TEST ID="extra-utf16-low-surrogate-in-attribute" TYPE="not-wf" SECTIONS="2.2 4.3.3"
          URI="utf16-low-surrogate-in-attribute.xml">
      A UTF-16 attribute value holds a low surrogate with no high one.
    </TEST>
    <TEST ID="extra-utf8-overlong-slash" TYPE="not-wf" SECTIONS="4.3.3"
          URI="utf8-overlong-slash.xml">
      Text holds a slash in the overlong form that starts with the byte C0.
    </TEST>
    <TEST ID="extra-utf8-overlong-three-bytes" TYPE="not-wf" SECTIONS="4.3.3"
          URI="utf8-overlong-three-bytes.xml">
      An attribute value holds a two-byte letter in an overlong three-byte form.
    </TEST>
    <TEST ID="extra-utf8-overlong-four-bytes" TYPE="not-wf" SECTIONS="4.3.3"
          URI="utf8-overlong-four-bytes.xml">
      Text holds the euro sign in an overlong four-byte form.
    </TEST>
    <TEST ID="extra-name-plane-15" TYPE="not-wf" SECTIONS="2.3"
          URI="name-plane-15.xml">
      An element name is U+F0000, the first character beyond those that any edition allows.
    </TEST>
    <TEST ID="extra-attribute-name-multiplication-sign" TYPE="not-wf" SECTIONS="2.3"
          URI="attribute-name-multiplication-sign.xml">
      An attribute name is U+00D7 alone.
    </TEST>
    <TEST ID="extra-attribute-name-dollar" TYPE="not-wf" SECTIONS="2.3 3.1"
          URI="attribute-name-dollar.xml">
      An attribute name ends with a dollar sign.
    </TEST>
    <TEST ID="extra-pi-target-dollar" TYPE="not-wf" SECTIONS="2.3 2.6"
          URI="pi-target-dollar.xml">
      The target of a processing instruction is a dollar sign.
    </TEST>
    <TEST ID="extra-pi-target-then-ampersand" TYPE="not-wf" SECTIONS="2.6"
          URI="pi-target-then-ampersand.xml">
      An ampersand follows the target of a processing instruction with no space.
    </TEST>
    <TEST ID="extra-reference-with-0x" TYPE="not-wf" SECTIONS="4.1"
          URI="reference-with-0x.xml">
      The digits of a hexadecimal character reference start with 0x.
    </TEST>
    <TEST ID="extra-reference-with-plus" TYPE="not-wf" SECTIONS="4.1"
          URI="reference-with-plus.xml">
      The digits of a decimal character reference start with a plus sign.
    </TEST>
    <TEST ID="extra-reference-wraps-32-bits" TYPE="not-wf" SECTIONS="4.1"
          URI="reference-wraps-32-bits.xml">
      A character reference in an attribute value is 2 to the power of 32 plus 65.
    </TEST>
    <TEST ID="extra-reference-surrogate-pair" TYPE="not-wf" SECTIONS="4.1"
          URI="reference-surrogate-pair.xml">
      Two character references name the halves of a surrogate pair.
    </TEST>
    <TEST ID="extra-name-ends-in-middle-dot" TYPE="invalid" SECTIONS="2.3"
          URI="name-ends-in-middle-dot.xml" OUTPUT="name-ends-in-middle-dot.out">
      An element name and an attribute name end with U+00B7.
    </TEST>
    <TEST ID="extra-feff-in-cdata-and-pi" TYPE="invalid" SECTIONS="2.2 4.3.3"
          URI="feff-in-cdata-and-pi.xml" OUTPUT="feff-in-cdata-and-pi.out">
      U+FEFF at the start of a CDATA section or of the data of an instruction is a character.
    </TEST>
    <TEST ID="extra-utf16-plane-ends" TYPE="invalid" SECTIONS="2.2"
          URI="utf16-plane-ends.xml" OUTPUT="utf16-plane-ends.out">
      A UTF-16 attribute value holds U+1FFFF and U+10FFFF, which are legal unlike U+FFFF.
    </TEST>
    <TEST ID="extra-cr-then-referenced-lf" TYPE="invalid" SECTIONS="2.11"
          URI="cr-then-referenced-lf.xml" OUTPUT="cr-then-referenced-lf.out">
      The whole text is a literal CR and a reference to LF, which give two line feeds.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Parameter entities inside and between declarations" xml:base="parameter-entities/">
    <TEST ID="extra-pe-after-element-name" TYPE="valid" SECTIONS="4.4.8" ENTITIES="parameter"
          URI="pe-after-element-name.xml" OUTPUT="pe-after-element-name.out">
      The space before replacement text parts it from the element name in an attribute-list declaration.
    </TEST>
    <TEST ID="extra-pe-after-attribute-name" TYPE="valid" SECTIONS="4.4.8" ENTITIES="parameter"
          URI="pe-after-attribute-name.xml" OUTPUT="pe-after-attribute-name.out">
      The space before replacement text parts a type from the attribute name.
    </TEST>
    <TEST ID="extra-pe-before-default" TYPE="valid" SECTIONS="4.4.8" ENTITIES="parameter"
          URI="pe-before-default.xml" OUTPUT="pe-before-default.out">
      The space after replacement text parts a type from the default.
    </TEST>
    <TEST ID="extra-pe-empty-as-space" TYPE="valid" SECTIONS="4.4.8" ENTITIES="parameter"
          URI="pe-empty-as-space.xml" OUTPUT="pe-empty-as-space.out">
      A reference to an empty parameter entity is the only space between the parts of a declaration.
    </TEST>
    <TEST ID="extra-pe-whole-group" TYPE="valid" SECTIONS="3.2.1 4.4.8" ENTITIES="parameter"
          URI="pe-whole-group.xml" OUTPUT="pe-whole-group.out">
      A reference is all that stands between the parentheses of a content model.
    </TEST>
    <TEST ID="extra-pe-keyword-touches-brackets" TYPE="valid" SECTIONS="3.4 4.4.8" ENTITIES="parameter"
          URI="pe-keyword-touches-brackets.xml" OUTPUT="pe-keyword-touches-brackets.out">
      The keyword of a conditional section comes from a reference with no space around it.
    </TEST>
    <TEST ID="extra-pe-joins-names-in-model" TYPE="not-wf" SECTIONS="3.2.1 4.4.8" ENTITIES="parameter"
          URI="pe-joins-names-in-model.xml">
      A reference and the letter after it are two names in a content model, not one.
    </TEST>
    <TEST ID="extra-pe-joins-element-name" TYPE="not-wf" SECTIONS="3.3 4.4.8" ENTITIES="parameter"
          URI="pe-joins-element-name.xml">
      Replacement text after an element name is an attribute name with no type, not more of the element name.
    </TEST>
    <TEST ID="extra-pe-then-occurrence" TYPE="not-wf" SECTIONS="3.2.1 4.4.8" ENTITIES="parameter"
          URI="pe-then-occurrence.xml">
      The space after replacement text parts a name from the asterisk that follows the reference.
    </TEST>
    <TEST ID="extra-pe-empty-in-include" TYPE="valid" SECTIONS="2.8 3.4" ENTITIES="parameter"
          URI="pe-empty-in-include.xml" OUTPUT="pe-empty-in-include.out">
      An included section ends with a reference to an empty parameter entity.
    </TEST>
    <TEST ID="extra-pe-declaration-in-include" TYPE="valid" SECTIONS="2.8 3.4" ENTITIES="parameter"
          URI="pe-declaration-in-include.xml" OUTPUT="pe-declaration-in-include.out">
      An included section holds only a reference to an entity with a whole declaration.
    </TEST>
    <TEST ID="extra-pe-empty-ends-subset" TYPE="valid" SECTIONS="2.8" ENTITIES="parameter"
          URI="pe-empty-ends-subset.xml" OUTPUT="pe-empty-ends-subset.out">
      The last bytes of the external subset are a reference to an empty parameter entity.
    </TEST>
    <TEST ID="extra-pe-in-value-in-external-pe" TYPE="valid" SECTIONS="2.8 4.4.5" ENTITIES="parameter"
          URI="pe-in-value-in-external-pe.xml" OUTPUT="pe-in-value-in-external-pe.out">
      An entity value may hold a parameter-entity reference in an external entity that the internal subset refers to.
    </TEST>
    <TEST ID="extra-pe-in-attlist-in-external-pe" TYPE="valid" SECTIONS="2.8 4.4.8" ENTITIES="parameter"
          URI="pe-in-attlist-in-external-pe.xml" OUTPUT="pe-in-attlist-in-external-pe.out">
      An attribute definition may hold a parameter-entity reference in an external entity that the internal subset refers to.
    </TEST>
    <TEST ID="extra-pe-refers-to-later-entity" TYPE="valid" SECTIONS="4.4.7" ENTITIES="parameter"
          URI="pe-refers-to-later-entity.xml" OUTPUT="pe-refers-to-later-entity.out">
      A parameter entity declares an entity whose value refers to one that is declared later.
    </TEST>
    <TEST ID="extra-pe-declares-and-uses-entity" TYPE="valid" SECTIONS="4.1 4.4.7" ENTITIES="parameter"
          URI="pe-declares-and-uses-entity.xml" OUTPUT="pe-declares-and-uses-entity.out">
      A parameter entity declares an entity and then uses it in a default.
    </TEST>
    <TEST ID="extra-pe-comment-with-ampersand" TYPE="valid" SECTIONS="2.5 4.5" ENTITIES="parameter"
          URI="pe-comment-with-ampersand.xml" OUTPUT="pe-comment-with-ampersand.out">
      The replacement text of a parameter entity is a comment with a bare ampersand.
    </TEST>
    <TEST ID="extra-pe-pi-with-ampersand" TYPE="valid" SECTIONS="2.6 4.5" ENTITIES="parameter"
          URI="pe-pi-with-ampersand.xml">
      The replacement text of a parameter entity is an instruction with an unfinished entity reference.
    </TEST>
    <TEST ID="extra-pe-pi-with-percent" TYPE="valid" SECTIONS="2.6 4.5" ENTITIES="parameter"
          URI="pe-pi-with-percent.xml">
      The replacement text of a parameter entity is an instruction whose data is a percent sign.
    </TEST>
    <TEST ID="extra-pe-crlf-in-default" TYPE="valid" SECTIONS="3.3.3 4.5" ENTITIES="parameter"
          URI="pe-crlf-in-default.xml" OUTPUT="pe-crlf-in-default.out">
      A CR and an LF in a default in the replacement text of a parameter entity are two spaces.
    </TEST>
    <TEST ID="extra-pe-astral-in-default" TYPE="valid" SECTIONS="2.2 4.5" ENTITIES="parameter"
          URI="pe-astral-in-default.xml" OUTPUT="pe-astral-in-default.out">
      A literal character above U+FFFF in the value of a parameter entity reaches a default.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="The first and last bytes of external entities" xml:base="external/">
    <TEST ID="extra-external-one-bracket" TYPE="valid" SECTIONS="4.3.2" ENTITIES="general"
          URI="external-one-bracket.xml" OUTPUT="external-one-bracket.out">
      An external entity is one closing square bracket.
    </TEST>
    <TEST ID="extra-external-one-cr" TYPE="valid" SECTIONS="2.11 4.3.2" ENTITIES="general"
          URI="external-one-cr.xml" OUTPUT="external-one-cr.out">
      An external entity is one CR, in a document with a UTF-8 byte order mark.
    </TEST>
    <TEST ID="extra-external-one-opening-bracket" TYPE="not-wf" SECTIONS="3.1 4.3.2" ENTITIES="general"
          URI="external-one-opening-bracket.xml">
      An external entity is one opening bracket.
    </TEST>
    <TEST ID="extra-external-ends-inside-tag" TYPE="not-wf" SECTIONS="3.1 4.3.2" ENTITIES="general"
          URI="external-ends-inside-tag.xml">
      An external entity ends inside an attribute value.
    </TEST>
    <TEST ID="extra-external-ends-inside-reference" TYPE="not-wf" SECTIONS="4.1 4.3.2" ENTITIES="general"
          URI="external-ends-inside-reference.xml">
      An external entity ends before the semicolon of a character reference.
    </TEST>
    <TEST ID="extra-external-ends-inside-character" TYPE="not-wf" SECTIONS="4.3.3" ENTITIES="general"
          URI="external-ends-inside-character.xml">
      An external entity ends with the first byte of a three-byte UTF-8 sequence.
    </TEST>
    <TEST ID="extra-subset-ends-inside-pi" TYPE="not-wf" SECTIONS="2.6 2.8" ENTITIES="parameter"
          URI="subset-ends-inside-pi.xml">
      The external subset ends inside the data of a processing instruction.
    </TEST>
    <TEST ID="extra-subset-ends-inside-comment" TYPE="not-wf" SECTIONS="2.5 2.8" ENTITIES="parameter"
          URI="subset-ends-inside-comment.xml">
      The external subset ends inside a comment.
    </TEST>
    <TEST ID="extra-external-only-bom-little-endian" TYPE="valid" SECTIONS="4.3.3" ENTITIES="general"
          URI="external-only-bom-little-endian.xml" OUTPUT="external-only-bom-little-endian.out">
      An external entity is only a little-endian UTF-16 byte order mark.
    </TEST>
    <TEST ID="extra-external-only-bom-big-endian" TYPE="valid" SECTIONS="4.3.3" ENTITIES="general"
          URI="external-only-bom-big-endian.xml" OUTPUT="external-only-bom-big-endian.out">
      An external entity is only a big-endian UTF-16 byte order mark.
    </TEST>
    <TEST ID="extra-external-only-text-declaration" TYPE="valid" SECTIONS="4.3.1" ENTITIES="general"
          URI="external-only-text-declaration.xml" OUTPUT="external-only-text-declaration.out">
      An external entity whose name is not ASCII is only a text declaration, which has no version.
    </TEST>
    <TEST ID="extra-external-pe-text-declaration" TYPE="valid" SECTIONS="4.3.1" ENTITIES="parameter"
          URI="external-pe-text-declaration.xml" OUTPUT="external-pe-text-declaration.out">
      An external parameter entity that the internal subset refers to starts with a text declaration.
    </TEST>
    <TEST ID="extra-external-utf16-spaced-declaration" TYPE="valid" SECTIONS="4.3.1 4.3.3" ENTITIES="general"
          URI="external-utf16-spaced-declaration.xml" OUTPUT="external-utf16-spaced-declaration.out">
      The text declaration of a UTF-16 entity is drawn out with spaces.
    </TEST>
    <TEST ID="extra-external-pe-utf16-ignore" TYPE="valid" SECTIONS="3.4 4.3.3" ENTITIES="parameter"
          URI="external-pe-utf16-ignore.xml" OUTPUT="external-pe-utf16-ignore.out">
      An ignored section directly follows the text declaration of a UTF-16 parameter entity.
    </TEST>
    <TEST ID="extra-text-declaration-empty" TYPE="not-wf" SECTIONS="4.3.1" ENTITIES="general"
          URI="text-declaration-empty.xml">
      A text declaration has neither a version nor an encoding.
    </TEST>
    <TEST ID="extra-text-declaration-version-only" TYPE="not-wf" SECTIONS="4.3.1" ENTITIES="general"
          URI="text-declaration-version-only.xml">
      The text declaration of a general entity has a version and no encoding.
    </TEST>
    <TEST ID="extra-text-declaration-version-empty" TYPE="not-wf" SECTIONS="2.8 4.3.1" ENTITIES="parameter"
          URI="text-declaration-version-empty.xml">
      The version number in the text declaration of the external subset is empty.
    </TEST>
    <TEST ID="extra-external-starts-with-stylesheet-pi" TYPE="valid" SECTIONS="2.6 4.3.1" ENTITIES="general"
          URI="external-starts-with-stylesheet-pi.xml" OUTPUT="external-starts-with-stylesheet-pi.out">
      An external entity starts with an instruction whose target only begins with xml.
    </TEST>
    <TEST ID="extra-subset-starts-with-model-pi" TYPE="valid" SECTIONS="2.6 4.3.1" ENTITIES="parameter"
          URI="subset-starts-with-model-pi.xml">
      The external subset starts with an instruction whose target only begins with xml.
    </TEST>
    <TEST ID="extra-nested-pe-starts-with-model-pi" TYPE="valid" SECTIONS="2.6 4.3.1" ENTITIES="parameter"
          URI="nested-pe-starts-with-model-pi.xml">
      An external parameter entity inside another starts with an instruction whose target only begins with xml.
    </TEST>
    <TEST ID="extra-external-with-element" TYPE="valid" SECTIONS="4.3.2 4.4.3" ENTITIES="general"
          URI="external-with-element.xml" OUTPUT="external-with-element.out">
      An external entity with a name that is not ASCII holds an element.
    </TEST>
    <TEST ID="extra-external-refers-to-external" TYPE="valid" SECTIONS="4.4.3" ENTITIES="general"
          URI="external-refers-to-external.xml" OUTPUT="external-refers-to-external.out">
      An external entity is only a reference to another, which is empty.
    </TEST>
    <TEST ID="extra-external-values-normalized" TYPE="valid" SECTIONS="3.3.3 4.3.2" ENTITIES="general"
          URI="external-values-normalized.xml" OUTPUT="external-values-normalized.out">
      Attribute values in an external entity hold an entity reference, a character reference and a CR.
    </TEST>
    <TEST ID="extra-external-longer-than-document" TYPE="valid" SECTIONS="4.1 4.3.2" ENTITIES="general"
          URI="external-longer-than-document.xml" OUTPUT="external-longer-than-document.out">
      A character reference stands in an external entity at an offset beyond the end of the document.
    </TEST>
    <TEST ID="extra-external-unreferenced-malformed" TYPE="valid" SECTIONS="2.1 4.3.2"
          URI="external-unreferenced-malformed.xml" OUTPUT="external-unreferenced-malformed.out">
      An external entity that is malformed does no harm while nothing refers to it.
    </TEST>
  </TESTCASES>

  <TESTCASES PROFILE="Qualified names and reserved prefixes" xml:base="qualified-names/">
    <TEST ID="extra-qname-empty-local-part" TYPE="not-wf" SECTIONS="4" RECOMMENDATION="NS1.0"
          URI="qname-empty-local-part.xml">
      An element name is a declared prefix and a colon.
    </TEST>
    <TEST ID="extra-qname-empty-prefix" TYPE="not-wf" SECTIONS="4" RECOMMENDATION="NS1.0"
          URI="qname-empty-prefix.xml">
      An attribute name starts with a colon, where a default namespace is in scope.
    </TEST>
    <TEST ID="extra-qname-colon-alone" TYPE="not-wf" SECTIONS="4" RECOMMENDATION="NS1.0"
          URI="qname-colon-alone.xml">
      An attribute name is one colon, where a default namespace is in scope.
    </TEST>
    <TEST ID="extra-qname-local-part-digit" TYPE="not-wf" SECTIONS="4" RECOMMENDATION="NS1.0"
          URI="qname-local-part-digit.xml">
      The local part of an element name starts with a digit.
    </TEST>
    <TEST ID="extra-qname-local-part-hyphen" TYPE="not-wf" SECTIONS="4" RECOMMENDATION="NS1.0"
          URI="qname-local-part-hyphen.xml">
      The local part of an attribute name starts with a hyphen.
    </TEST>
    <TEST ID="extra-qname-declared-prefix-digit" TYPE="not-wf" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="qname-declared-prefix-digit.xml">
      A declared prefix starts with a digit.
    </TEST>
    <TEST ID="extra-qname-xml-prefix-alone" TYPE="not-wf" SECTIONS="4" RECOMMENDATION="NS1.0"
          URI="qname-xml-prefix-alone.xml">
      An element name is the prefix xml and a colon.
    </TEST>
    <TEST ID="extra-end-tag-with-leading-colon" TYPE="not-wf" SECTIONS="3"
          URI="end-tag-with-leading-colon.xml">
      An end-tag has a colon before the name of its start-tag.
    </TEST>
    <TEST ID="extra-qname-in-doctype" TYPE="not-wf" SECTIONS="4 5" RECOMMENDATION="NS1.0"
          URI="qname-in-doctype.xml">
      The name in the document type declaration is one colon.
    </TEST>
    <TEST ID="extra-qname-in-attlist" TYPE="not-wf" SECTIONS="4 5" RECOMMENDATION="NS1.0"
          URI="qname-in-attlist.xml">
      The element name in an attribute-list declaration is one colon.
    </TEST>
    <TEST ID="extra-pi-target-colon" TYPE="not-wf" SECTIONS="7" RECOMMENDATION="NS1.0"
          URI="pi-target-colon.xml">
      The target of a processing instruction is one colon.
    </TEST>
    <TEST ID="extra-pi-target-colon-in-subset" TYPE="not-wf" SECTIONS="7" RECOMMENDATION="NS1.0"
          URI="pi-target-colon-in-subset.xml">
      The target of a processing instruction in the internal subset has a colon.
    </TEST>
    <TEST ID="extra-notation-name-ends-in-colon" TYPE="not-wf" SECTIONS="7" RECOMMENDATION="NS1.0"
          URI="notation-name-ends-in-colon.xml">
      The name of a notation ends with a colon.
    </TEST>
    <TEST ID="extra-element-with-xmlns-prefix" TYPE="not-wf" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="element-with-xmlns-prefix.xml">
      The name of a child element has the prefix xmlns.
    </TEST>
    <TEST ID="extra-element-with-xml-prefix" TYPE="invalid" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="element-with-xml-prefix.xml" OUTPUT="element-with-xml-prefix.out">
      An element name has the prefix xml, which is bound with no declaration.
    </TEST>
    <TEST ID="extra-xmlns-prefix-declared" TYPE="not-wf" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="xmlns-prefix-declared.xml">
      The prefix xmlns is declared with an ordinary namespace name.
    </TEST>
    <TEST ID="extra-xml-namespace-by-reference" TYPE="not-wf" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="xml-namespace-by-reference.xml">
      Another prefix is bound to the namespace of xml, spelled with a character reference.
    </TEST>
    <TEST ID="extra-xml-prefix-with-trailing-space" TYPE="not-wf" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="xml-prefix-with-trailing-space.xml">
      The prefix xml is bound to its namespace name and a space.
    </TEST>
    <TEST ID="extra-defaulted-xmlns-namespace" TYPE="not-wf" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="defaulted-xmlns-namespace.xml">
      An attribute default makes the namespace of xmlns the default namespace.
    </TEST>
    <TEST ID="extra-defaulted-xml-namespace" TYPE="not-wf" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="defaulted-xml-namespace.xml">
      An attribute default binds another prefix to the namespace of xml.
    </TEST>
    <TEST ID="extra-defaulted-xml-prefix" TYPE="not-wf" SECTIONS="3" RECOMMENDATION="NS1.0"
          URI="defaulted-xml-prefix.xml">
      An attribute default binds the prefix xml to another namespace.
    </TEST>
    <TEST ID="extra-defaulted-empty-prefix-binding" TYPE="not-wf" SECTIONS="3 5" RECOMMENDATION="NS1.0"
          URI="defaulted-empty-prefix-binding.xml">
      An attribute default binds a prefix to the empty string.
    </TEST>
    <TEST ID="extra-empty-binding-from-entity" TYPE="not-wf" SECTIONS="3 5" RECOMMENDATION="NS1.0"
          URI="empty-binding-from-entity.xml">
      A prefix is bound to a reference to an empty entity.
    </TEST>
    <TEST ID="extra-empty-binding-replaced" TYPE="valid" SECTIONS="3 5" RECOMMENDATION="NS1.0"
          URI="empty-binding-replaced.xml" OUTPUT="empty-binding-replaced.out">
      A default that would bind a prefix to the empty string is replaced by a specified value.
    </TEST>
    <TEST ID="extra-defaulted-xmlns-replaced-by-empty" TYPE="valid" SECTIONS="3 6.2" RECOMMENDATION="NS1.0"
          URI="defaulted-xmlns-replaced-by-empty.xml" OUTPUT="defaulted-xmlns-replaced-by-empty.out">
      A specified empty xmlns replaces the declared default.
    </TEST>
    <TEST ID="extra-defaulted-xmlns-with-reference" TYPE="valid" SECTIONS="2.3 3" RECOMMENDATION="NS1.0"
          URI="defaulted-xmlns-with-reference.xml" OUTPUT="defaulted-xmlns-with-reference.out">
      A defaulted namespace name holds a character reference.
    </TEST>
    <TEST ID="extra-defaulted-binding-after-other-default" TYPE="valid" SECTIONS="3 6.1" RECOMMENDATION="NS1.0"
          URI="defaulted-binding-after-other-default.xml" OUTPUT="defaulted-binding-after-other-default.out">
      A defaulted declaration binds a prefix anew, though the default before it equals the inherited namespace name.
    </TEST>
    <TEST ID="extra-unbound-prefix-in-entity" TYPE="not-wf" SECTIONS="5" RECOMMENDATION="NS1.0"
          URI="unbound-prefix-in-entity.xml">
      An element in an entity has a prefix that is never declared.
    </TEST>
    <TEST ID="extra-unbound-at-second-reference" TYPE="not-wf" SECTIONS="5 6.1" RECOMMENDATION="NS1.0"
          URI="unbound-at-second-reference.xml">
      A prefix in an entity is bound at its first reference and not at its second.
    </TEST>
    <TEST ID="extra-prefix-reaches-external-entity" TYPE="valid" SECTIONS="6.1 6.2" RECOMMENDATION="NS1.0" ENTITIES="general"
          URI="prefix-reaches-external-entity.xml" OUTPUT="prefix-reaches-external-entity.out">
      A prefix and a default namespace from the document are in scope in an external entity.
    </TEST>
    <TEST ID="extra-binding-with-reference-in-entity" TYPE="valid" SECTIONS="2.3 3" RECOMMENDATION="NS1.0"
          URI="binding-with-reference-in-entity.xml" OUTPUT="binding-with-reference-in-entity.out">
      A namespace name in an entity holds a character reference that was escaped in the entity value.
    </TEST>
  </TESTCASES>

</TESTSUITE>
