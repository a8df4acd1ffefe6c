<?php

declare(strict_types=1);

namespace Xmlassay;

require __DIR__ . '/wire.php';
require __DIR__ . '/Stream.php';
require __DIR__ . '/Parse.php';

stream_wrapper_register(Stream::SCHEME, Stream::class);
libxml_use_internal_errors(true);

$host = new Host();
$host->serve(Parse::identity(), fn (Request $request) => (new Parse($request, $host))->run());
