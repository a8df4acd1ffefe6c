name: xmlassay
description: Validate feeds, or say what a change does to an XML parser.

inputs:
  command:
    description: Either diff or feed.
    required: true
  old:
    description: For diff, the old build, such as libxml2@old/build, or a saved run.
  new:
    description: For diff, the new build.
  feeds:
    description: For feed, the files, folders or URLs, one on each line.
  options:
    description: Further options of the command, one on each line, such as --profile apple.
  package:
    description: >-
      The path of xmlassay's wheel, .deb, archive or binary. Without it, the action takes the
      xmlassay on the PATH, or else compiles one and caches it.

outputs:
  exit-code:
    description: 0 for a pass, 1 if something was found, and 2 if the job could not be done.
    value: ${{ steps.check.outputs.exit-code }}
  report:
    description: The path of the whole report, in Markdown.
    value: ${{ steps.check.outputs.report }}

# Inputs reach the scripts only as environment variables, so that no shell reads them as code.
runs:
  using: composite
  steps:
    - name: Find xmlassay
      id: find
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action/find"
      env:
        INPUT_PACKAGE: ${{ inputs.package }}

    - name: Restore xmlassay from the cache
      id: restore
      if: steps.find.outputs.key != ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.find.outputs.binary }}
        key: ${{ steps.find.outputs.key }}

    - name: Compile xmlassay
      if: steps.find.outputs.key != '' && steps.restore.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action/compile"
      env:
        XMLASSAY: ${{ steps.find.outputs.binary }}

    # Before the check, so that a job that fails it does not compile again.
    - name: Save xmlassay in the cache
      if: steps.find.outputs.key != '' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.find.outputs.binary }}
        key: ${{ steps.find.outputs.key }}

    - name: Run xmlassay
      id: check
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action/check"
      env:
        XMLASSAY: ${{ steps.find.outputs.binary }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_OLD: ${{ inputs.old }}
        INPUT_NEW: ${{ inputs.new }}
        INPUT_FEEDS: ${{ inputs.feeds }}
        INPUT_OPTIONS: ${{ inputs.options }}
