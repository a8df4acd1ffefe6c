# The worker's end of the protocol in docs/protocol.md.
package Wire;

use v5.26;
use warnings;
use experimental 'signatures';

use Carp qw(croak);
use Exporter qw(import);
use File::Basename qw(dirname);
use IO::Handle ();
use JSON::PP qw(encode_json);
use POSIX ();

our @EXPORT_OK = qw(serve chunks_of $NOWHERE);

# A position is a line and a column, from 1. Zero is unknown.
our $NOWHERE = [0, 0];

my $PROTOCOL = 1;
my $ABSENT = 0xFFFF_FFFF;
my %FLAG = (namespaces => 1, validate => 2, defaults => 4, mute => 8);
my %STATUS = (finished => 0, rejected => 1, exhausted => 3, shim_error => 4, panicked => 5);
my %SEVERITY = (warning => 0, error => 1, fatal => 2);
my %CATEGORY = (well_formedness => 0, namespace => 1, validity => 2, other => 3);

# Says hello, and calls `parse` for each document until the driver hangs up. That gets the request
# and the host, to which it reports what its parser does, and returns the name of a status.
sub serve ($identity, $parse) {
    my $host = bless { input => _socket('r'), output => _socket('w') }, __PACKAGE__;
    $host->_send('H', pack('V', $PROTOCOL) . _strings(encode_json($identity)));
    while (my $batch = $host->_receive) {
        $host->_answer($_, $parse) for _requests($batch);
    }
    return;
}

sub chunks_of ($request) {
    my @ends = (0, $request->{cuts}->@*, length $request->{data});
    return map { substr $request->{data}, $ends[$_ - 1], $ends[$_] - $ends[$_ - 1] } 1 .. $#ends;
}

# Each attribute is its qualified name, its namespace and its value.
sub start_element ($self, $at, $qname, $uri, $attributes) {
    return $self->_count($qname, map { $_->@[0, 2] } @$attributes) if $self->{mute};
    my $list = pack('V', scalar @$attributes) . _strings(map { @$_ } @$attributes);
    return $self->_event('<', $at, _strings($qname, $uri) . $list);
}

sub end_element ($self, $at, $qname, $uri) {
    return if $self->{mute};
    return $self->_event('>', $at, _strings($qname, $uri));
}

sub text ($self, $at, $text) {
    return $self->_count($text) if $self->{mute};
    return $self->_event('T', $at, _strings($text) . pack 'V', 0);
}

sub instruction ($self, $at, $target, $data) {
    return $self->_count($target, $data) if $self->{mute};
    return $self->_event('?', $at, _strings($target, $data));
}

sub comment ($self, $at, $text) {
    return $self->_count($text) if $self->{mute};
    return $self->_event('C', $at, _strings($text));
}

sub start_doctype ($self, $at, $name, $public, $system) {
    return $self->_event('D', $at, _strings($name, $public, $system));
}

sub end_doctype ($self, $at) {
    return $self->_event('d', $at, q{});
}

sub notation ($self, $at, $name, $public, $system) {
    return $self->_event('N', $at, _strings($name, $public, $system));
}

sub unparsed_entity ($self, $at, $name, $public, $system, $notation) {
    return $self->_event('U', $at, _strings($name, $public, $system, $notation));
}

sub skipped_entity ($self, $at, $name) {
    return $self->_event('S', $at, _strings($name));
}

sub diagnostic ($self, $at, $severity, $category, $message, $code = undef) {
    my $numbers = pack 'V4', @$at, $SEVERITY{$severity}, $CATEGORY{$category};
    return $self->_send('!', $numbers . _strings($message, $code));
}

sub give_up ($self, $status, $why) {
    $self->diagnostic($NOWHERE, 'error', 'other', $why);
    return $status;
}

# Returns the entity's URI and its bytes, or nothing if the driver does not serve it.
sub resolve ($self, $base, $public, $system) {
    return $self->_ask('R', _strings($base, $public, $system));
}

# Has the document and its entities copied to disk. Returns the copy's root and the document.
sub locate ($self) {
    return $self->_ask('L', q{});
}

sub _ask ($self, $tag, $fields) {
    $self->_send($tag, $fields);

    # An exception could be swallowed by the parser that is waiting for the answer.
    my $answer = $self->_receive // POSIX::_exit(0);
    return if unpack('x V', $answer) == $ABSENT;
    return unpack 'x V/a V/a', $answer;
}

# A parser passes off a handler's exception as its own, so note any that our files raise.
sub _answer ($self, $request, $parse) {
    $self->@{qw(mute counted)} = ($request->{mute}, 0);
    my $fault;
    my $status = eval {
        local $SIG{__DIE__} = sub ($error) { $fault //= $error if _is_ours((caller)[1]) };
        $parse->($request, $self);
    };
    $status = $self->give_up(shim_error => $fault // $@) if defined $fault || !defined $status;
    $self->_send('.', pack 'V Q<', $STATUS{$status}, $self->{counted});
    return $self->{output}->flush;
}

sub _is_ours ($file) {
    return dirname($file) eq dirname(__FILE__);
}

# A request has `base`, `data`, `cuts`, and a key for each flag.
sub _requests ($batch) {
    my ($count, $offset) = unpack 'x V .', $batch;
    my @requests;
    for (1 .. $count) {
        my ($flags, $base, $data, @cuts) = unpack "\@$offset V V/a V/a V/V .", $batch;
        $offset = pop @cuts;
        my %flags = map { $_ => $flags & $FLAG{$_} } keys %FLAG;
        push @requests, { %flags, base => $base, data => $data, cuts => \@cuts };
    }
    return @requests;
}

# The parsers flag their text as UTF-8, and give URIs and messages as bytes.
sub _bytes ($text) {
    utf8::encode($text) if utf8::is_utf8($text);
    return $text;
}

sub _strings (@texts) {
    return join q{}, map { defined ? pack('V/a', _bytes($_)) : pack('V', $ABSENT) } @texts;
}

sub _count ($self, @texts) {
    $self->{counted} += length _bytes(join q{}, @texts);
    return;
}

sub _event ($self, $tag, $at, $fields) {
    return if $self->{mute};
    return $self->_send($tag, pack('V2', @$at) . $fields);
}

sub _socket ($mode) {
    my $socket = IO::Handle->new_from_fd(0, $mode) or croak "cannot open descriptor 0: $!";
    binmode $socket;
    return $socket;
}

sub _send ($self, $tag, $fields) {
    print { $self->{output} } pack('V/a', $tag . $fields);
    return;
}

sub _receive ($self) {
    $self->{output}->flush;
    read $self->{input}, my $prefix, 4 or return;
    read $self->{input}, my $frame, unpack 'V', $prefix or return;
    return $frame;
}

1;
