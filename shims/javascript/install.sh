# A version that is already there stays.
[ ! -d "$DATA/node_modules/${PACKAGE%@*}" ] || exit 0

echo "Installing $PACKAGE in $DATA"
mkdir -p "$DATA"
npm install --silent --no-audit --no-fund --ignore-scripts --no-package-lock --prefix "$DATA" \
    --save-exact "$PACKAGE"
