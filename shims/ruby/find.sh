worker=$1 library=$2
wanted="Ruby 3.0 or later with ${library%%/*}"

# Prints the interpreter's path if it will do.
ask() {
    tool "$1" -e 'exit if RUBY_VERSION.to_i < 3 || Gem.find_files(ARGV[0]).empty?
print RbConfig.ruby' "$library"
}

# WHERE is an interpreter, or the prefix that it is installed in.
ruby=$(interpreter ruby "$wanted" ask)

# Neither the locale nor Ruby's hints for programmers may change a parser's messages.
run "$ruby" --encoding=UTF-8 --disable=did_you_mean,error_highlight "$worker"
