node=$(on_path node) || missing Node.js "apt install $RUNTIME_PACKAGE"

# WHERE is the browser's program, or a prefix that has it.
if [ -n "$WHERE" ]; then
    browser=$(program_at "$WHERE" chromium)
else
    browser=$(on_path chromium || on_path chromium-browser) || missing Chromium "apt install $PACKAGE"
fi

# It won't start without the socket that makes it the only user of its profile.
needs_local_sockets
# Its processes each count the code that they share, which comes to some 560 MiB with no document.
idle_memory 640
run "$node" chromium.cjs "$browser"
