<?php

/** The worker's end of the protocol in docs/protocol.md. */

// phpcs:disable PSR1.Classes.ClassDeclaration.MultipleClasses -- The protocol is read as one.

declare(strict_types=1);

namespace Xmlassay;

enum Status: int
{
    case Finished = 0;
    case Rejected = 1;
    case Exhausted = 3;
    case ShimError = 4;
}

enum Severity: int
{
    case Warning = 0;
    case Error = 1;
    case Fatal = 2;
}

enum Category: int
{
    case WellFormedness = 0;
    case Namespaces = 1;
    case Validity = 2;
    case Other = 3;
}

final class Request
{
    public readonly bool $validate;
    public readonly bool $defaults;
    public readonly bool $mute;

    /** @param list<int> $cuts */
    public function __construct(
        int $flags,
        public readonly string $base,
        public readonly string $bytes,
        public readonly array $cuts,
    ) {
        $this->validate = ($flags & 2) !== 0;
        $this->defaults = ($flags & 4) !== 0;
        $this->mute = ($flags & 8) !== 0;
    }
}

/** A frame from the driver. */
final class Fields
{
    public const ABSENT = 0xFFFFFFFF;

    private int $at = 1;

    public function __construct(private readonly string $frame)
    {
    }

    public function number(): int
    {
        $this->at += 4;
        return unpack('V', $this->frame, $this->at - 4)[1];
    }

    public function string(): ?string
    {
        $size = $this->number();
        if ($size === self::ABSENT) {
            return null;
        }
        $this->at += $size;
        return substr($this->frame, $this->at - $size, $size);
    }

    public function request(): Request
    {
        [$flags, $base, $bytes, $cuts] = [$this->number(), $this->string(), $this->string(), []];
        for ($left = $this->number(); $left > 0; $left--) {
            $cuts[] = $this->number();
        }
        return new Request($flags, $base, $bytes, $cuts);
    }
}

/** Where the shim reports what its parser does. XMLReader gives no position for an event. */
final class Host
{
    private const VERSION = 1;
    private const NOWHERE = "\0\0\0\0\0\0\0\0";
    /** Frames are sent once this many bytes wait, so that memory stays flat. */
    private const FLUSH_AT = 32 * 1024;

    /** @var resource */
    private $socket;
    private string $waiting = '';
    /** The content counted so far, when events are not wanted. */
    private ?int $muted = null;

    public function __construct()
    {
        $this->socket = fopen('php://fd/0', 'r+b');
    }

    /** @param list<array{string, string, string}> $attributes Name, namespace and value. */
    public function startElement(string $name, string $uri, array $attributes): void
    {
        if ($this->muted !== null) {
            $this->count($name, ...array_column($attributes, 0), ...array_column($attributes, 2));
            return;
        }
        $each = self::strings(...array_merge(...$attributes));
        $this->event('<', self::strings($name, $uri) . pack('V', count($attributes)) . $each);
    }

    public function endElement(string $name, string $uri): void
    {
        $this->event('>', self::strings($name, $uri));
    }

    public function text(string $text): void
    {
        $this->count($text);
        $this->event('T', self::strings($text) . pack('V', 0));
    }

    public function instruction(string $target, string $data): void
    {
        $this->count($target, $data);
        $this->event('?', self::strings($target, $data));
    }

    public function comment(string $text): void
    {
        $this->count($text);
        $this->event('C', self::strings($text));
    }

    public function doctype(string $name): void
    {
        $this->event('D', self::strings($name, null, null));
        $this->event('d', '');
    }

    public function skippedEntity(string $name): void
    {
        $this->event('S', self::strings($name));
    }

    public function diagnostic(
        Severity $severity,
        Category $category,
        string $message,
        ?string $code = null,
        int $line = 0,
        int $column = 0,
    ): void {
        $numbers = pack('V4', $line, $column, $severity->value, $category->value);
        $this->send('!', $numbers . self::strings($message, $code));
    }

    /** @return ?array{string, string} The entity's URI and bytes, unless the driver refuses it. */
    public function resolve(?string $publicId, string $systemId): ?array
    {
        $this->send('R', self::strings(null, $publicId, $systemId));
        $answer = $this->receive();
        [$uri, $bytes] = [$answer->string(), $answer->string()];
        return $uri === null || $bytes === null ? null : [$uri, $bytes];
    }

    /**
     * Says hello, and parses documents until the driver hangs up.
     *
     * @param array<string, mixed> $identity
     * @param callable(Request): Status $parse
     */
    public function serve(array $identity, callable $parse): never
    {
        $hello = json_encode($identity, JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE);
        $this->send('H', pack('V', self::VERSION) . self::strings($hello));
        while (true) {
            $batch = $this->receive();
            for ($left = $batch->number(); $left > 0; $left--) {
                $request = $batch->request();
                $this->muted = $request->mute ? 0 : null;
                try {
                    $status = $parse($request);
                } catch (\Throwable $error) {
                    // XMLReader throws nothing on account of a document.
                    $status = Status::ShimError;
                    $this->diagnostic(Severity::Error, Category::Other, $error->getMessage());
                }
                $this->send('.', pack('VP', $status->value, $this->muted ?? 0));
                $this->flush();
            }
        }
    }

    private static function strings(?string ...$texts): string
    {
        $fields = '';
        foreach ($texts as $text) {
            $fields .= pack('V', $text === null ? Fields::ABSENT : strlen($text)) . $text;
        }
        return $fields;
    }

    private function count(string ...$texts): void
    {
        if ($this->muted !== null) {
            $this->muted += strlen(implode($texts));
        }
    }

    private function event(string $tag, string $fields): void
    {
        if ($this->muted === null) {
            $this->send($tag, self::NOWHERE . $fields);
        }
    }

    private function send(string $tag, string $fields): void
    {
        $this->waiting .= pack('V', strlen($fields) + 1) . $tag . $fields;
        if (strlen($this->waiting) >= self::FLUSH_AT) {
            $this->flush();
        }
    }

    private function flush(): void
    {
        if (fwrite($this->socket, $this->waiting) !== strlen($this->waiting)) {
            exit;
        }
        $this->waiting = '';
    }

    private function receive(): Fields
    {
        $this->flush();
        return new Fields($this->read(unpack('V', $this->read(4))[1]));
    }

    private function read(int $size): string
    {
        $bytes = stream_get_contents($this->socket, $size);
        return $bytes !== false && strlen($bytes) === $size ? $bytes : exit;
    }
}
