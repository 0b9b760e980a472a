# shellcheck shell=bash
# Driving the game on an emulator, and judging what it shows. Source it after setup.sh.

app=app.cangua.game
# One pixel is one of the game's own.
width=412 height=915
results=${EMULATOR_RESULTS:-dist/emulator}
pause=${EMULATOR_PAUSE:-3}
pictures=0

# With -e, a phone that is plugged in is left alone.
emulator() { adb -e "$@"; }

on_phone() { emulator shell -n "$@" | tr -d '\r'; }

press() {
    on_phone input keyevent "$1"
    sleep "$pause"
}

start() {
    on_phone am start -W -n $app/.MainActivity >/dev/null
    sleep $((3 * pause))
}

# Takes `upright` or `sideways`.
hold() {
    local turns=0
    width=412 height=915
    [[ $1 == upright ]] || turns=1 width=915 height=412
    on_phone "settings put system accelerometer_rotation 0; settings put system user_rotation $turns"
    sleep $((2 * pause))
}

# The left, top, right and bottom of what the system's bars leave free.
free_area() {
    on_phone dumpsys window | tr '[],' '   ' | awk -v r=$width -v b=$height '
        # Android 10 and earlier.
        $1 == "mStable=" { l = $2; t = $3; r = $4; b = $5; exit }
        # A bar lies along one side of the screen.
        sub(/.*type=(statusBars|navigationBars) frame=/, "") && $3 > $1 && $4 > $2 {
            if ($3 - $1 > $4 - $2) { if ($2 == 0) t = $4; else b = $2 }
            else if ($1 == 0) l = $3; else r = $1
        }
        END { print l + 0, t + 0, r, b }'
}

# What the game has stored, as one JSON object.
entries() {
    on_phone "cd /data/data/$app/files && grep -s '' preferences.json players/* playing/* /dev/null; true" |
        jq -Rn '[inputs | capture("(?<key>[^:]*):(?<value>.*)")] | from_entries'
}

progress() { entries | jq -c 'with_entries(select(.key | startswith("playing/")))[] | fromjson | [.id, .turns, .pending]'; }

# tap COUNT LABEL...: of the labels, which lead on from the home screen, taps the last COUNT.
# `?` is whatever the table asks for next. With `gesture=cancel`, the system cancels each touch.
tap() {
    local count=$1 left top right bottom points x y
    shift
    read -r left top right bottom <<<"$(free_area)"
    points=$(entries | jq --argjson size "[$((right - left)), $((bottom - top))]" \
        '{$size, locale: "en", entries: ., taps: [$ARGS.positional[] | select(. != "?") // null]}' --args "$@" |
        "${target_dir:?}/debug/examples/locate")
    while read -r x y; do
        x=$((x + left)) y=$((y + top))
        case ${gesture:-} in
        cancel) on_phone "input motionevent DOWN $x $y; input motionevent CANCEL $x $y" ;;
        *) on_phone input tap "$x" "$y" ;;
        esac
        sleep "$pause"
    done < <(tail -n "$count" <<<"$points")
}

is_in_front() { [[ $(on_phone dumpsys activity activities) =~ ResumedActivity[:=][^$'\n']*$app/ ]]; }

picture() {
    latest=$(printf '%s/%02d-%s.png' "$results" $((++pictures)) "$1")
    emulator exec-out screencap -p >"$latest"
}

# A process outlives its activity, so its being there proves nothing.
check() {
    picture "$1"
    is_in_front || die "$1: the game has left the screen"
    local colours
    colours=$(convert "$latest" -gravity center -crop 70%x70%+0+0 -format %k info:)
    ((colours >= 100)) || die "$1: the screen is blank"
    ! emulator logcat -d | grep -E "panicked at|cangua: |Process: $app,|>>> $app <<<|ANR in $app" ||
        die "$1: the log shows a panic or a crash"
}

# Does what the table asks, by touch, and requires the saved game to move on.
play() {
    local before
    before=$(progress)
    [[ $before ]] || die "$1: no game was saved"
    for _ in 1 2 3; do
        tap 1 Continue '?'
        check "$1"
        [[ $(progress) == "$before" ]] || return 0
    done
    die "$1: the game does not answer a touch"
}
