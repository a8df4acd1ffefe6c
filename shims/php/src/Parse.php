<?php

declare(strict_types=1);

namespace Xmlassay;

use LibXMLError;
use XMLReader;

/** One document in XMLReader. */
final class Parse
{
    private const CONFORMANCE = LIBXML_NOENT | LIBXML_DTDLOAD | LIBXML_DTDATTR | LIBXML_NONET;

    // PHP drops an error's domain, and has no names for the codes in libxml2's xmlerror.h.
    private const XML_ERR_NO_MEMORY = 2;
    private const XML_WAR_NS_URI = 99;
    private const XML_WAR_NS_URI_RELATIVE = 100;
    private const XML_NS_ERR_FIRST = 200;
    private const XML_NS_ERR_LAST = 299;

    private bool $rootEnded = false;

    public function __construct(private readonly Request $request, private readonly Host $host)
    {
    }

    /** @return array<string, mixed> */
    public static function identity(): array
    {
        $number = (int) LIBXML_LOADED_VERSION;
        $libxml2 = implode('.', [intdiv($number, 10000), intdiv($number, 100) % 100, $number % 100]);
        $extension = ini_get('extension_dir') . '/xmlreader.so';
        return [
            'name' => 'php-xmlreader',
            'language' => 'PHP',
            'library' => [
                'version' => PHP_VERSION . " (libxml2 $libxml2)",
                'path' => is_file($extension) ? $extension : PHP_BINARY,
            ],
            'profile' => [
                'edition' => 5,
                'namespaces' => 'always',
                'validation' => true,
                'general_entities' => true,
                'parameter_entities' => true,
                'chunks' => true,
            ],
            'settings' => [
                'LIBXML_NOENT',
                'LIBXML_DTDLOAD',
                'LIBXML_DTDATTR',
                'LIBXML_NONET',
                'LIBXML_DTDVALID when validating',
            ],
        ];
    }

    public function run(): Status
    {
        libxml_clear_errors();
        $reader = $this->open();
        while ($reader->read()) {
            $this->reportNode($reader);
        }
        $errors = libxml_get_errors();
        $invalid = $this->request->validate && !$reader->isValid();
        foreach ($errors as $error) {
            $this->reportError($error, $invalid);
        }
        // libxml2 finds a few documents invalid with no more than a warning.
        if ($invalid && !array_filter($errors, fn ($it) => self::severity($it) !== Severity::Warning)) {
            $this->host->diagnostic(Severity::Error, Category::Validity, 'isValid() returns false');
        }
        if (in_array(self::XML_ERR_NO_MEMORY, array_column($errors, 'code'), true)) {
            return Status::Exhausted;
        }
        // read() returns false for a failure and for the end alike.
        return $this->rootEnded ? Status::Finished : Status::Rejected;
    }

    private function open(): XMLReader
    {
        $request = $this->request;
        $flags = self::CONFORMANCE | ($request->validate ? LIBXML_DTDVALID : 0);
        libxml_set_external_entity_loader($request->defaults ? null : $this->load(...));
        $url = Stream::offer($request->base, $request->bytes, $request->cuts);
        return XMLReader::open($url, null, $request->defaults ? 0 : $flags);
    }

    /** libxml2 has already made the system identifier absolute. */
    private function load(?string $publicId, ?string $systemId): ?string
    {
        if ($systemId === null) {
            return null;
        }
        $uri = Stream::withFileUris($systemId);
        $entity = $this->host->resolve($publicId, $uri);
        // To return null would be an error of PHP's, where a missing file gets libxml2's warning.
        return $entity === null ? Stream::withhold($uri) : Stream::offer(...$entity);
    }

    private function reportNode(XMLReader $reader): void
    {
        match ($reader->nodeType) {
            XMLReader::ELEMENT => $this->startElement($reader),
            XMLReader::END_ELEMENT => $this->endElement($reader),
            XMLReader::TEXT,
            XMLReader::CDATA,
            XMLReader::WHITESPACE,
            XMLReader::SIGNIFICANT_WHITESPACE => $this->host->text($reader->value),
            XMLReader::PI => $this->host->instruction($reader->name, $reader->value),
            XMLReader::COMMENT => $this->host->comment($reader->value),
            XMLReader::DOC_TYPE => $this->host->doctype($reader->name),
            XMLReader::ENTITY_REF => $this->host->skippedEntity($reader->name),
        };
    }

    private function startElement(XMLReader $reader): void
    {
        $attributes = [];
        while ($reader->moveToNextAttribute()) {
            $attributes[] = [$reader->name, $reader->namespaceURI, $reader->value];
        }
        $reader->moveToElement();
        $this->host->startElement($reader->name, $reader->namespaceURI, $attributes);
        if ($reader->isEmptyElement) {
            $this->endElement($reader);
        }
    }

    private function endElement(XMLReader $reader): void
    {
        $this->host->endElement($reader->name, $reader->namespaceURI);
        $this->rootEnded = $reader->depth === 0;
    }

    private function reportError(LibXMLError $error, bool $invalid): void
    {
        $this->host->diagnostic(
            self::severity($error),
            self::category($error, $invalid),
            Stream::withFileUris($error->message),
            (string) $error->code,
            max($error->line, 0),
            max($error->column, 0),
        );
    }

    private static function severity(LibXMLError $error): Severity
    {
        // These are warnings about namespace names, raised at the level of errors.
        if (in_array($error->code, [self::XML_WAR_NS_URI, self::XML_WAR_NS_URI_RELATIVE], true)) {
            return Severity::Warning;
        }
        return match ($error->level) {
            LIBXML_ERR_FATAL => Severity::Fatal,
            LIBXML_ERR_ERROR => Severity::Error,
            default => Severity::Warning,
        };
    }

    private static function category(LibXMLError $error, bool $invalid): Category
    {
        $aboutNamespaces = self::XML_NS_ERR_FIRST <= $error->code && $error->code <= self::XML_NS_ERR_LAST;
        return match (true) {
            $aboutNamespaces => Category::Namespaces,
            $error->level === LIBXML_ERR_FATAL => Category::WellFormedness,
            // A code doesn't tell: an undeclared entity, for one, has a code of the parser's.
            $invalid => Category::Validity,
            default => Category::Other,
        };
    }
}
