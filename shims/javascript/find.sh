worker=$1 name=${PACKAGE%@*}
node=$(on_path node) || missing Node.js "apt install $RUNTIME_PACKAGE"

package_at() { [ -f "$1/package.json" ] && printf %s "$1"; }
package_in() { package_at "$1/$name"; }

installed() {
    first_folder "${NODE_PATH-}" package_in ||
        { [ -n "$DATA" ] && package_in "$DATA/node_modules"; } ||
        package_in "${node%/*/*}/lib/node_modules" ||
        first_folder /usr/local/lib/node_modules:/usr/share/nodejs package_in
}

# WHERE is the package's folder, or a project that has it installed.
if [ -n "$WHERE" ]; then
    folder=$(existing "$WHERE")
    found=$(package_in "$folder/node_modules" || package_at "$folder") ||
        fail "$WHERE has no package.json or node_modules/$name"
else
    place=${DATA:+--prefix \"$DATA\"}
    found=$(installed) || missing "the npm package $name" "npm install ${place:---global} $name"
fi
run "$node" "$worker" "$found"
