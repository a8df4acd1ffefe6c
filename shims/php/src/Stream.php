<?php

declare(strict_types=1);

namespace Xmlassay;

/**
 * A stream wrapper through which XMLReader opens the document and its entities as it opens files.
 *
 * A string or an open stream has no URI, so libxml2 would lose the base of what it declares.
 */
final class Stream
{
    public const SCHEME = 'xmlassay';
    private const ROOT = self::SCHEME . '://driver/';
    private const FILE_ROOT = 'file:///';

    /** @var ?array{string, list<int>} The bytes and cuts of the next stream to be opened. */
    private static ?array $offered;

    /** @var ?resource PHP sets this. */
    public $context;
    private string $bytes;
    /** @var list<int> */
    private array $cuts;
    private int $at = 0;
    private int $chunk = 0;

    /**
     * Returns the URL to open for these bytes. No read of them passes a cut.
     *
     * @param list<int> $cuts
     */
    public static function offer(string $fileUri, string $bytes, array $cuts = []): string
    {
        self::$offered = [$bytes, $cuts];
        return self::url($fileUri);
    }

    /** Returns a URL that fails to open, as a missing file does. */
    public static function withhold(string $uri): string
    {
        self::$offered = null;
        return self::url($uri);
    }

    /** Puts back the URIs that the driver knows. */
    public static function withFileUris(string $text): string
    {
        return str_replace(self::ROOT, self::FILE_ROOT, $text);
    }

    private static function url(string $uri): string
    {
        $isFile = str_starts_with($uri, self::FILE_ROOT);
        return self::ROOT . ($isFile ? substr($uri, strlen(self::FILE_ROOT)) : $uri);
    }

    // phpcs:disable PSR1.Methods.CamelCapsMethodName -- PHP fixes these names.

    /** @return array<string, int>|false */
    public function url_stat(): array|false
    {
        return self::$offered === null ? false : [];
    }

    public function stream_open(): bool
    {
        [$this->bytes, $this->cuts] = self::$offered;
        return true;
    }

    public function stream_read(int $most): string
    {
        $end = $this->cuts[$this->chunk] ?? strlen($this->bytes);
        $bytes = substr($this->bytes, $this->at, min($most, $end - $this->at));
        $this->at += strlen($bytes);
        if ($this->at === $end) {
            $this->chunk++;
        }
        return $bytes;
    }

    public function stream_eof(): bool
    {
        return $this->at === strlen($this->bytes);
    }
}
