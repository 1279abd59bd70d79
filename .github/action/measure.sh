#!/usr/bin/env bash
# Builds and serves the checkout and its base, records both, and exits as `tracebrief compare` does.
# Its settings come from action.yml.
set -euo pipefail
# Each server gets a process group, so that what it starts ends with it.
set -m

fail() {
  echo "::error::$1"
  exit 2
}
tracebrief() { node "$GITHUB_ACTION_PATH/packages/cli/dist/bin.cjs" "$@"; }
# One argument a line. Quotes group words, and nothing is expanded.
words() { xargs -r printf '%s\n' <<<"$1"; }
answers() { curl --silent --output /dev/null --noproxy '*' --max-time 30 "http://localhost:$1/"; }

folder=$(mktemp -d "$RUNNER_TEMP/tracebrief-XXXXXX")
echo "folder=$folder" >>"$GITHUB_OUTPUT"
base_checkout=$folder-base
servers=()
# shellcheck disable=SC2329 # the trap calls it
clean_up() {
  for server in "${servers[@]}"; do kill -- "-$server" 2>/dev/null || true; done
  git worktree remove --force "$base_checkout" 2>/dev/null || true
}
trap clean_up EXIT

check_out_base() {
  local parents base=$BASE_SHA
  # GitHub checks out a merge into the base branch as it is now, which may be ahead of the event's base.
  mapfile -t parents < <(git cat-file commit HEAD | sed -n '/^$/q; s/^parent //p')
  if [[ $(git rev-parse HEAD) == "$GITHUB_SHA" && ${#parents[@]} == 2 ]]; then base=${parents[0]}; fi
  git cat-file -e "$base" 2>/dev/null || git fetch --quiet --no-tags --depth=1 origin "$base"
  git worktree add --quiet --detach "$base_checkout" "$base"
}

serve() {
  local side=$1 app=$2 port=$3
  if answers "$port"; then fail "Port $port is taken. Give the action another port."; fi
  (cd "$app" && PORT=$port exec bash -ec "$SERVE" </dev/null) &
  servers+=($!)
  disown
  for _ in {1..240}; do
    if answers "$port"; then return; fi
    kill -0 -- "-$!" 2>/dev/null || break
    sleep 0.5
  done
  fail "The $side is not served on port $port. The serve command must keep running, and listen on \$PORT."
}

[[ $BASE_SHA ]] || fail 'This action runs on pull_request events.'
[[ $SERVE ]] || fail 'Give the action a serve command.'
git rev-parse --git-dir >/dev/null || fail 'Run actions/checkout before this action.'
# Assigned first, so that an unclosed quote is an error.
record_words=$(words "$RECORD_ARGS")
compare_words=$(words "$COMPARE_ARGS")
mapfile -t for_record < <(printf %s "$record_words")
mapfile -t for_compare < <(printf %s "$compare_words")

check_out_base
base_app=$base_checkout/$(git rev-parse --show-prefix)
head_port=$((BASE_PORT + 1))
(cd "$base_app" && bash -ec "$BUILD") || fail 'The build of the base failed.'
bash -ec "$BUILD" || fail 'The build of the head failed.'
serve base "$base_app" "$BASE_PORT"
serve head . "$head_port"

page=/${PAGE_PATH#/}
tracebrief record "http://localhost:$BASE_PORT$page" "http://localhost:$head_port$page" \
  -o "$folder" --runs "$RUNS" "${for_record[@]}"
status=0
tracebrief compare --markdown --base "$folder/base" --head "$folder/head" --base-root "$base_app" --root . \
  "${for_compare[@]}" >"$folder/report.md" || status=$?
cat "$folder/report.md" >>"$GITHUB_STEP_SUMMARY"
if ((status == 1)); then echo "::error::The comparison failed. The report is in the job's summary."; fi
if ((status == 2)); then echo "::error::The runs cannot be compared, or are inconclusive. The job's summary or this log says why."; fi
exit "$status"
