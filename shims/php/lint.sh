phpcs -q --standard=PSR12 shims/php/src
for file in shims/php/src/*.php; do
    php -l "$file" >/dev/null
done
