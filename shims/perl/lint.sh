perlcritic --quiet --profile shims/perl/perlcriticrc shims/perl/src
for file in shims/perl/src/*; do
    perltidy --profile=shims/perl/perltidyrc -st -se "$file" | diff -u "$file" -
done
