# XML::Parser, through its handlers.
use v5.26;
use warnings;
use experimental 'signatures';

use JSON::PP ();
use List::Util qw(pairkeys pairmap uniq);
use XML::Parser ();

use Wire qw(serve chunks_of $NOWHERE);

my $POSITION = qr/[ ]at[ ]line[ ](\d+),[ ]column[ ](\d+),[ ]byte[ ]-?\d+/x;

sub slurp ($path) {
    open my $file, '<:raw', $path or return q{};
    my $bytes = do { local $/ = undef; <$file> };
    close $file;
    return $bytes;
}

# XML::Parser cannot tell expat's version, so it is read from the file that is loaded.
sub version () {
    my @files = slurp('/proc/self/maps') =~ m{[ ](/.*/(?:libexpat|Expat)[.]so.*)$}gmx;
    my ($expat) = map { slurp($_) =~ /expat_(\d+[.]\d+[.]\d+)/x } uniq @files;
    return XML::Parser->VERSION . ($expat ? " (expat $expat)" : q{});
}

sub here ($expat) {
    return [$expat->current_line, $expat->current_column + 1];
}

sub entity_handlers ($host) {
    my @outer_bases;
    return (
        ExternEnt => sub ($expat, $base, $system, $public = undef) {
            my ($uri, $bytes) = $host->resolve($base, $public, $system) or return;
            push @outer_bases, $expat->base($uri);
            return $bytes;
        },
        ExternEntFin => sub ($expat) { $expat->base(pop @outer_bases) },
    );
}

sub content_handlers ($host) {
    return (
        Char => sub ($expat, $text) { $host->text(here($expat), $text) },
        Comment => sub ($expat, $text) { $host->comment(here($expat), $text) },
        Proc => sub ($expat, $target, $data) { $host->instruction(here($expat), $target, $data) },
        Doctype => sub ($expat, $name, $system, $public, @) {
            $host->start_doctype(here($expat), $name, $public, $system);
        },
        DoctypeFin => sub ($expat) { $host->end_doctype(here($expat)) },
        Notation => sub ($expat, $name, $base = undef, $system = undef, $public = undef) {
            $host->notation(here($expat), $name, $public, $system);
        },
        Unparsed => sub ($expat, $name, $base, $system, $public, $notation) {
            $host->unparsed_entity(here($expat), $name, $public, $system, $notation);
        },
    );
}

sub tag_handlers ($host) {
    return (
        Start => sub ($expat, $name, @pairs) {
            $host->start_element(here($expat), $name, undef, [pairmap { [$a, undef, $b] } @pairs]);
        },
        End => sub ($expat, $name) { $host->end_element(here($expat), $name, undef) },
    );
}

sub declarations ($expat) {
    return map {
        [$_ eq '#default' ? 'xmlns' : "xmlns:$_", undef, $expat->expand_ns_prefix($_) // q{}]
    } $expat->new_ns_prefixes;
}

# `tags` has each start tag's names as written: the element's, and then its attributes'.
sub namespace_tag_handlers ($host, $tags) {
    my @open;
    return (
        Start => sub ($expat, $name, @pairs) {
            my ($qname, @qnames) = (shift @$tags)->@*;
            my @attributes = pairmap { [shift @qnames, $expat->namespace($a), $b] } @pairs;
            unshift @attributes, declarations($expat);
            push @open, $qname;
            $host->start_element(here($expat), $qname, $expat->namespace($name), \@attributes);
        },
        End => sub ($expat, $name) {
            $host->end_element(here($expat), pop @open, $expat->namespace($name));
        },
    );
}

# Returns what the parser died of, if anything.
sub run_parser ($request, $host, $namespaces, %handlers) {
    $handlers{Init} = sub ($expat) { $expat->base($request->{base}) };
    my %options;
    if (!$request->{defaults}) {
        %options = (ParseParamEnt => 1, Namespaces => $namespaces);
        %handlers = (%handlers, entity_handlers($host));
    }
    my $parser = XML::Parser->new(%options, Handlers => \%handlers);
    return eval { $parser->parse($request->{data}); 1 } ? undef : $@ if !$request->{cuts}->@*;

    my $expat = $parser->parse_start;
    if (!eval { $expat->parse_more($_) for chunks_of($request); 1 }) {
        my $error = $@;
        $expat->release;
        return $error;
    }
    return eval { $expat->parse_done; 1 } ? undef : $@;
}

# With namespaces XML::Parser drops the prefixes, so a parse without them collects the names.
sub tags_as_written ($request, $host) {
    my @tags;
    my $collect = sub ($expat, $name, @pairs) {
        push @tags, [$name, grep { !/\Axmlns(?::|\z)/x } pairkeys @pairs];
    };
    run_parser($request, $host, 0, Start => $collect);
    return \@tags;
}

# An error in an external entity has a line for each entity that was open.
sub report_error ($host, $error) {
    my $status;
    while ($error =~ /\n(.+?)$POSITION/gsx) {
        $host->diagnostic([$2, $3 + 1], 'fatal', 'well_formedness', $1);
        $status = 'rejected';
    }
    return $status if $status;

    my ($unknown_encoding) = $error =~ /\A(Couldn't[ ]open[ ]encmap[ ].*\n.*)/x
        or return $host->give_up(panicked => $error);
    $host->diagnostic($NOWHERE, 'fatal', 'other', $unknown_encoding);
    return 'rejected';
}

sub parse ($request, $host) {
    my $namespaces = $request->{namespaces} && !$request->{defaults};
    my @tag_handlers =
        $namespaces
        ? namespace_tag_handlers($host, tags_as_written($request, $host))
        : tag_handlers($host);
    my $error = run_parser($request, $host, $namespaces, @tag_handlers, content_handlers($host));
    return defined $error ? report_error($host, $error) : 'finished';
}

serve(
    {
        name => 'perl-xml-parser',
        language => 'Perl',
        library => { version => version(), path => $INC{'XML/Parser/Expat.pm'} },
        profile => {
            edition => 4,
            namespaces => 'optional',
            map { $_ => JSON::PP::true } qw(general_entities chunks),
        },
        settings => ['ParseParamEnt', 'Namespaces as the test needs'],
    },
    \&parse
);
