wanted="PHP 8.1 or later with XMLReader"

will_do() {
    "$1" -r 'exit(PHP_VERSION_ID >= 80100 && extension_loaded("xmlreader") ? 0 : 1);' >/dev/null
}

# WHERE is an interpreter, or the prefix of one.
if [ -n "$WHERE" ]; then
    php=$(program_at "$WHERE" php)
    will_do "$php" || fail "$WHERE is not $wanted"
else
    php=$(on_path php) || missing PHP "apt install $RUNTIME_PACKAGE $PACKAGE"
    will_do "$php" || missing "$wanted" "apt install $PACKAGE"
fi

# php.ini stays in use, because it loads the extension. The driver limits memory, and PHP would
# give up on a driver that is silent for a minute.
run "$php" -d memory_limit=-1 -d default_socket_timeout=-1 -d auto_prepend_file= worker.php
