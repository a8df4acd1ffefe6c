worker=$1 library=$2
wanted="Ruby 3.0 or later with ${library%%/*}"

# Prints the interpreter's path if it will do. A launcher such as rbenv's is slow, so the workers
# go around it.
ask() {
    tool "$1" -e 'exit if RUBY_VERSION.to_i < 3 || Gem.find_files(ARGV[0]).empty?
print RbConfig.ruby' "$library"
}

ruby_in() {
    ruby=$(program_in ruby "$1") && ruby=$(ask "$ruby" 2>/dev/null) &&
        [ -n "$ruby" ] && printf %s "$ruby"
}

# WHERE is an interpreter, or the prefix that it is installed in.
if [ -n "$WHERE" ]; then
    ruby=$(program_at "$WHERE" ruby)
    ruby=$(ask "$ruby")
    [ -n "$ruby" ] || fail "$WHERE is not $wanted"
else
    ruby=$(first_folder "$PATH:/usr/bin" ruby_in) || missing "$wanted" "apt install $PACKAGE"
fi

# Neither the locale nor Ruby's hints for programmers may change a parser's messages.
run "$ruby" --encoding=UTF-8 --disable=did_you_mean,error_highlight "$worker"
