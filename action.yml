name: tracebrief
description: Records a pull request and its base in turns, comments with what changed, and fails on a regression.
inputs:
  serve:
    description: A command that serves the built app on $PORT.
    required: true
  build:
    description: A command that installs and builds. It runs once for each side.
    default: npm ci && npm run build
  path:
    description: The page to record.
    default: /
  runs:
    description: Runs for each side.
    default: "5"
  record-args:
    description: More arguments for `tracebrief record`, such as --script checkout.mjs --cpu 4.
    default: ""
  compare-args:
    description: More arguments for `tracebrief compare`.
    default: ""
  working-directory:
    description: The app's folder in the repository.
    default: .
  port:
    description: The base's port. The head gets the next one.
    default: "4300"
  name:
    description: Tells this comment from those of other uses of the action. By default the job and the path.
    default: ""
  github-token:
    description: The token that comments. Empty for no comment.
    default: ${{ github.token }}
outputs:
  folder:
    description: The folder with report.md, and the runs in base and head.
    value: ${{ steps.measure.outputs.folder }}
runs:
  using: composite
  steps:
    - name: Install tracebrief
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm run prepare
    - name: Record and compare
      id: measure
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE_SHA: ${{ github.event.pull_request.base.sha }}
        BUILD: ${{ inputs.build }}
        SERVE: ${{ inputs.serve }}
        PAGE_PATH: ${{ inputs.path }}
        BASE_PORT: ${{ inputs.port }}
        RUNS: ${{ inputs.runs }}
        RECORD_ARGS: ${{ inputs.record-args }}
        COMPARE_ARGS: ${{ inputs.compare-args }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/measure.sh"
    - name: Comment
      if: ${{ !cancelled() && inputs.github-token != '' && github.event.pull_request }}
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.github-token }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        COMMENT_NAME: ${{ inputs.name || format('{0} {1}', github.job, inputs.path) }}
        REPORT: ${{ steps.measure.outputs.folder }}/report.md
      run: node "$GITHUB_ACTION_PATH/.github/action/comment.mjs"
