# XML::LibXML, through the tree that its users get.
use v5.26;
use warnings;
use experimental 'signatures';

# libxml2 would look in the system's catalog for a missing entity. It reads this as it is loaded.
BEGIN { $ENV{XML_CATALOG_FILES} = q{} }    ## no critic (RequireLocalizedPunctuationVars)

use Cwd qw(getcwd);
use File::Basename qw(dirname);
use JSON::PP ();
use List::Util qw(all any max);
use Scalar::Util qw(blessed);
use XML::LibXML qw(:libxml);

use Wire qw(serve chunks_of $NOWHERE);

my @OPTIONS = qw(expand_entities load_ext_dtd complete_attributes no_network line_numbers);
my @SEVERITY = qw(warning warning error fatal);
my $NO_MEMORY = 2;

# An exception is a string, or the last of a chain of errors. Returns them, the earliest first.
sub errors_in ($exception) {
    return if !ref $exception && $exception eq q{};
    return XML::LibXML::Error->new($exception =~ s/[ ]at[ ].+[ ]line[ ]\d+[.]\n//grx)
        if !ref $exception;
    my @errors;
    for (my $error = $exception ; defined $error ; $error = $error->_prev) {
        unshift @errors, $error;
    }
    return @errors;
}

sub category_of ($error, $validating) {
    return 'namespace' if $error->domain eq 'namespace';
    return 'well_formedness' if $SEVERITY[$error->level] eq 'fatal';
    return 'other' if $error->domain eq q{};

    # libxml2 files some validity errors under other domains.
    return $validating || $error->domain eq 'validity' ? 'validity' : 'other';
}

sub is_only_invalid ($request, @errors) {
    return $request->{validate} && all { category_of($_, 1) eq 'validity' } @errors;
}

# A chunk with a validity error dies too, and the parser can go on after it.
sub push_chunks ($parser, $request) {
    my @errors;
    for my $chunk (chunks_of($request)) {
        next if eval { $parser->parse_chunk($chunk); 1 };
        my @new = errors_in($@);
        push @errors, @new;
        return (undef, @errors) if !is_only_invalid($request, @new);
    }
    my $document = eval { $parser->finish_push($parser->recover) };
    return ($document, @errors, defined $document ? () : errors_in($@));
}

# Returns the document, if there is one, and all that the parser warned or died of.
sub run_parser ($parser, $request) {
    my @warnings;
    local $XML::LibXML::Error::WARNINGS = 1;    ## no critic (ProhibitPackageVars)
    local $SIG{__WARN__} = sub ($warning) { push @warnings, $warning if blessed $warning };
    my ($document, @errors) =
        $request->{cuts}->@*
        ? push_chunks($parser, $request)
        : eval { $parser->parse_string($request->@{qw(data base)}) } // (undef, errors_in($@));
    return { document => $document, errors => \@errors, warnings => \@warnings };
}

# Most documents need no copy on disk. Returns nothing if the parser asks for an entity.
sub run_in_memory ($parser, $request) {
    my $asked;
    my ($match, $read, $succeed) = (sub (@) { $asked = 1 }, sub (@) { q{} }, sub (@) { 1 });
    my $callbacks = XML::LibXML::InputCallback->new;
    $callbacks->register_callbacks([$match, $succeed, $read, $succeed]);
    $parser->input_callbacks($callbacks);

    # The push parser does not install them by itself.
    $callbacks->init_callbacks;
    my $result = run_parser($parser, $request);
    $callbacks->cleanup_callbacks;
    return $asked ? undef : $result;
}

sub change_folder ($path) {
    return chdir($path) || die "cannot enter $path: $!\n";
}

sub uri_of ($path) {
    return 'file://' . $path =~ s{([^\w/.-])}{sprintf '%%%02X', ord $1}agerx;
}

# Entities must be files: input callbacks end each at its first zero byte, which ruins UTF-16, and
# an ext_ent_handler loses the base.
sub run_on_disk ($parser, $request, $host) {
    my ($root, $path) = $host->locate;
    my $home = getcwd;

    # The push parser takes no base.
    change_folder(dirname $path) if $request->{cuts}->@*;
    my $result = run_parser($parser, { %$request, base => uri_of($path) });
    change_folder($home);
    return { %$result, copy => uri_of($root) };
}

sub run_pass ($request, $host, %options) {
    return run_parser(XML::LibXML->new, $request) if $request->{defaults};
    $options{$_} = 1 for @OPTIONS;
    return run_in_memory(XML::LibXML->new(%options), $request)
        // run_on_disk(XML::LibXML->new(%options), $request, $host);
}

sub report_errors ($request, $host, $result) {
    for my $error ($result->{warnings}->@*, $result->{errors}->@*) {
        my $at = [map { max($_ // 0, 0) } $error->line, $error->num2];
        my $category = category_of($error, $request->{validate});
        my $code = $error->code < 0 ? undef : $error->code;
        my $message = $error->message // q{};

        # The copy's folder varies between runs.
        $message =~ s{\Q$result->{copy}\E}{file:///xmlassay}gx if $result->{copy};
        $host->diagnostic($at, $SEVERITY[$error->level], $category, $message, $code);
    }
    return;
}

sub attributes_of ($element) {
    return [
        map {
            $_->nodeType == XML_NAMESPACE_DECL
                ? [$_->nodeName, undef, $_->declaredURI // q{}]
                : [$_->nodeName, $_->namespaceURI, $_->value // q{}]
        } $element->attributes
    ];
}

sub report_doctype ($host, $dtd) {
    $host->start_doctype($NOWHERE, $dtd->nodeName // q{}, $dtd->publicId, $dtd->systemId);
    report_leaf($host, $_)
        for map { $_->childNodes } $dtd, $dtd->ownerDocument->externalSubset // ();
    return $host->end_doctype($NOWHERE);
}

sub report_leaf ($host, $node) {
    my $type = $node->nodeType;
    return $host->text($NOWHERE, $node->nodeValue // q{})
        if $type == XML_TEXT_NODE || $type == XML_CDATA_SECTION_NODE;
    return $host->comment($NOWHERE, $node->nodeValue // q{}) if $type == XML_COMMENT_NODE;
    return $host->instruction($NOWHERE, $node->nodeName, $node->nodeValue // q{})
        if $type == XML_PI_NODE;
    return $host->skipped_entity($NOWHERE, $node->nodeName) if $type == XML_ENTITY_REF_NODE;
    return report_doctype($host, $node) if $type == XML_DTD_NODE;
    return;
}

sub report_tree ($host, $document) {
    my $node = $document->firstChild;
    my @open;
    while (defined $node || @open) {
        if (!defined $node) {
            my $element = pop @open;
            $host->end_element($NOWHERE, $element->nodeName, $element->namespaceURI);
            $node = $element->nextSibling;
        }
        elsif ($node->nodeType == XML_ELEMENT_NODE) {
            my $at = [max($node->line_number, 0), 0];
            $host->start_element($at, $node->nodeName, $node->namespaceURI, attributes_of($node));
            push @open, $node;
            $node = $node->firstChild;
        }
        else {
            report_leaf($host, $node);
            $node = $node->nextSibling;
        }
    }
    return;
}

sub parse ($request, $host) {
    my $result = run_pass($request, $host, validation => $request->{validate});
    report_errors($request, $host, $result);
    my ($document, @errors) = ($result->{document}, $result->{errors}->@*);
    return 'exhausted' if any { $_->code == $NO_MEMORY } @errors;
    if (@errors || !defined $document) {
        return 'rejected' if !is_only_invalid($request, @errors);

        # It does this when libxml2 marks a document as invalid and raises no error.
        $host->diagnostic($NOWHERE, 'error', 'validity', 'the parser returned undef') if !@errors;

        # XML::LibXML withholds an invalid document, so its content takes a second pass.
        $document = run_pass($request, $host, recover => 2)->{document}
            // return $host->give_up(shim_error => 'the pass for the content gave no document');
    }
    report_tree($host, $document);
    return 'finished';
}

sub version () {
    my ($loaded) = XML::LibXML::LIBXML_RUNTIME_VERSION =~ /(\d+)/x;
    return sprintf '%s (libxml2 %d.%d.%d)', XML::LibXML->VERSION, $loaded / 10_000,
        $loaded / 100 % 100, $loaded % 100;
}

serve(
    {
        name => 'perl-libxml',
        language => 'Perl',
        library => { version => version(), path => $INC{'XML/LibXML.pm'} },
        profile => {
            edition => 5,
            namespaces => 'always',
            map { $_ => JSON::PP::true } qw(validation general_entities parameter_entities chunks),
        },
        settings => [@OPTIONS, 'validation when validating'],
    },
    \&parse
);
