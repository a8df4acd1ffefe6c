<?xml version="1.0" encoding="UTF-8"?>
<TESTSUITE PROFILE="xmlassay extra">

  <TESTCASES PROFILE="What handlers are given, and when">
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

</TESTSUITE>
