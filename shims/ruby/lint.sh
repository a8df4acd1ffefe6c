rubocop --cache false --format quiet --config shims/ruby/rubocop.yml shims/ruby/src
