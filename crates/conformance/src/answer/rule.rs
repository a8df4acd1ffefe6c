super::clauses! {
    /// What a malformed document breaks.
    Rule {
        Encoding = "encoding", "4.3.3", "Bytes that are not legal in the encoding are a fatal error.";
        Character = "character", "2.2 [2]",
            "No document may hold U+FFFE, U+FFFF, or a C0 control other than tab, LF and CR.";
        Name = "name", "2.3 [4] [5]", "In no edition of XML 1.0 may a name have this character in this place.";
        XmlDeclaration = "xml-declaration", "2.8 [23]",
            "An XML declaration gives the version, and may then give the encoding and standalone, each after white space.";
        Version = "version", "2.8 [26]", "A version is `1.` and one or more digits.";
        EncodingName = "encoding-name", "4.3.3 [81]",
            "An encoding's name is a letter, and then letters, digits, `.`, `_` and `-`.";
        Standalone = "standalone", "2.9 [32]", "The value of standalone is `yes` or `no`.";
        TextDeclaration = "text-declaration", "4.3.1 [77]",
            "A text declaration may give the version, must give the encoding, and gives nothing else.";
        NoRoot = "no-root", "2.1 [1]", "A document must have a root element.";
        BeforeRoot = "before-root", "2.8 [22]",
            "Only comments, instructions, white space and one DOCTYPE may stand between the XML declaration and the root element.";
        AfterRoot = "after-root", "2.1 [1] [27]",
            "Only comments, instructions and white space may follow the root element.";
        SecondRoot = "second-root", "2.1 [1]", "A document has only one root element.";
        Comment = "comment", "2.5 [15]", "A comment must be closed by `-->`.";
        Hyphens = "hyphens", "2.5 [15]", "A comment may not hold `--`, or end in `--->`.";
        Instruction = "instruction", "2.6 [16]",
            "An instruction has a name as its target, white space before any data, and `?>` at its end.";
        ReservedTarget = "reserved-target", "2.6 [17]",
            "No instruction has the target `xml` in any letter case, and an XML declaration stands only at the very start.";
        Cdata = "cdata", "2.7 [18]", "A CDATA section must be closed by `]]>`.";
        CdataEnd = "cdata-end", "2.4 [14]", "Text may not hold `]]>`.";
        Markup = "markup", "3.1 [43]",
            "In content, `<` begins a tag with a name, a comment, an instruction or a CDATA section.";
        StartTag = "start-tag", "3.1 [40]", "A start tag holds a name and attributes, and ends in `>` or `/>`.";
        AttributeSpace = "attribute-space", "3.1 [40]", "White space must stand before each attribute.";
        Attribute = "attribute", "3.1 [41]", "An attribute is a name, `=` and a value in matching quotes.";
        LessThan = "less-than", "3.1 [10]",
            "An attribute's value may not hold `<`, directly or through an entity.";
        DuplicateAttribute = "duplicate-attribute", "3.1", "No attribute may appear twice in one tag.";
        DuplicateDefaultNamespace = "duplicate-xmlns", "3.1",
            "No attribute may appear twice in one tag, and `xmlns` is an attribute.";
        DuplicatePrefix = "duplicate-prefix", "3.1",
            "No attribute may appear twice in one tag, and the declaration of a prefix is an attribute.";
        EndTag = "end-tag", "3.1 [42]", "An end tag is `</`, a name, perhaps white space, and `>`.";
        EndTagName = "end-tag-name", "3 [39]", "An end tag must have the very name of its start tag.";
        Unclosed = "unclosed", "3 [39]", "Each start tag needs an end tag.";
        Reference = "reference", "4.1 [68]", "`&` begins a reference, which has a name and ends in `;`.";
        CharacterReference = "character-reference", "4.1 [66]",
            "A character reference is `&#` and decimal digits, or `&#x` and hexadecimal ones, and then `;`.";
        ReferencedCharacter = "referenced-character", "4.1 [66]",
            "A character reference must stand for a character that a document may hold.";
        Undeclared = "undeclared", "4.1 [68]",
            "With no external subset and no parameter entity, an entity must be declared before it is used.";
        Unparsed = "unparsed", "4.1 [68]", "No reference may name an unparsed entity.";
        Recursion = "recursion", "4.1 [68]", "An entity may not refer to itself, directly or not.";
        ExternalInValue = "external-in-value", "3.1 [41]",
            "An attribute's value may not refer to an external entity.";
        Unbalanced = "unbalanced", "4.3.2", "An element that begins or ends in an entity must do both there.";
        Doctype = "doctype", "2.8 [28]",
            "A DOCTYPE has white space and a name, may have an external identifier and a subset in brackets, and ends in `>`.";
        ExternalId = "external-id", "4.2.2 [75]",
            "An external identifier is SYSTEM and one literal, or PUBLIC and two, each after white space.";
        PublicId = "public-id", "2.3 [13]",
            "A public identifier may hold only ASCII letters, digits, spaces, line ends and `-'()+,./:=?;!*#@$_%`.";
        Subset = "subset", "2.8 [28b] [31]",
            "A DTD holds only declarations, comments, instructions, white space and references to parameter entities.";
        ElementType = "element-type", "3.2 [45]",
            "An element type declaration has a name and then EMPTY, ANY or a model, each after white space.";
        Children = "children", "3.2.1 [47]",
            "A model has names and groups in parentheses, separated by `,` or by `|`, each with at most one of `?`, `*` and `+` right after it.";
        Mixed = "mixed", "3.2.2 [51]",
            "Mixed content is `(#PCDATA)`, or `(#PCDATA`, names that each follow `|`, and `)*`.";
        AttributeList = "attribute-list", "3.3 [52]",
            "An attribute list names an element, and then gives a name, a type and a default for each attribute, each after white space.";
        AttributeType = "attribute-type", "3.3.1 [54]",
            "An attribute's type is a keyword such as CDATA, name tokens in parentheses, or NOTATION and names in parentheses.";
        AttributeDefault = "attribute-default", "3.3.2 [60]",
            "A default is #REQUIRED, #IMPLIED, or a value in quotes that may follow #FIXED and white space.";
        EntityDeclaration = "entity-declaration", "4.2 [70]",
            "An entity declaration has a name and a literal or an external identifier, each after white space. Only an external general entity may add NDATA and a name.";
        Notation = "notation", "4.7 [82]",
            "A notation declaration has a name and an identifier, each after white space.";
        ParameterReference = "parameter-reference", "4.1 [69]",
            "Between declarations and in an entity's value, `%` begins a reference, which has a name and ends in `;`.";
        ParameterInDeclaration = "parameter-in-declaration", "2.8",
            "In the internal subset, no declaration may hold a reference to a parameter entity.";
        Section = "section", "3.4 [61]",
            "A conditional section stands outside the internal subset, and is `<![`, INCLUDE or IGNORE, `[`, its content and `]]>`.";
        QualifiedName = "qualified-name", "NS 4 [7]",
            "The name of an element or an attribute has at most one colon, with a name on each side of it.";
        Colon = "colon", "NS 7", "No name of an entity or a notation, and no instruction's target, has a colon.";
        UnboundPrefix = "unbound-prefix", "NS 5", "A prefix must be declared on its element or on one around it.";
        ReservedPrefix = "reserved-prefix", "NS 3",
            "The prefix `xml` and its namespace go only with each other. The prefix `xmlns` and its namespace are never declared, and no element has it.";
        EmptyNamespace = "empty-namespace", "NS 5", "In XML 1.0, a prefix may not be declared with an empty value.";
        DuplicateExpandedName = "duplicate-expanded-name", "NS 6.3",
            "No two attributes of one tag may have the same local name and the same namespace.";
    }
}
