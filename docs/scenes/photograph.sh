#!/usr/bin/env bash
# Opens each scene of this folder in the real program, on the current display, and saves its picture.
# Usage: photograph.sh PROGRAM
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
readonly program=$1

HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME XDG_CONFIG_HOME=$HOME XDG_DATA_HOME=$HOME XDG_RUNTIME_DIR=$HOME

# photograph PICTURE SAVE SECONDS [XDOTOOL COMMANDS]
photograph() {
    local picture=$1 save=$2 seconds=$3 pid window
    shift 3
    "$program" ${save:+"$save"} &
    pid=$!
    window=$(timeout 20 xdotool search --sync --onlyvisible --pid "$pid" | head -n 1)
    xdotool windowfocus --sync "$window" sleep 0.5 "$@" sleep "$seconds"
    [[ $picture == editor ]] && window=$(xdotool search --onlyvisible --name 'Edit Position')
    if [[ $picture == arena ]]; then
        window=$(xdotool search --onlyvisible --name Arena)
        xdotool windowfocus --sync "$window" sleep 0.5 key alt+f Down Down alt+p Up alt+s ctrl+a type $'40\r'
        sleep 45
    fi
    import -window "$window" -strip "../images/$picture.png"
    # Killed and not closed, so that the start page has games to continue.
    kill "$pid"
    wait "$pid" || true
}

# The window joins a host on the loopback, where a bot has taken the other seat.
photograph_guest() {
    local cli=$program-cli opening line invites action host rival pid window
    exec {opening}< <(exec "$cli" host battleship --preset classic --clock 5+3 --listen 127.0.0.1:0)
    host=$!
    read -r -u "$opening" line
    mapfile -t invites < <(grep -o 'threefronts://[^"]*' <<<"$line")
    "$cli" join "${invites[1]}" --seat skilled --ms 20 &
    rival=$!
    XDG_DATA_HOME=$HOME/guest "$program" "${invites[0]}" &
    pid=$!
    window=$(timeout 20 xdotool search --sync --onlyvisible --name 'Join a Game' | head -n 1)
    xdotool windowfocus --sync "$window" sleep 0.5 key Return sleep 1.5
    window=$(xdotool search --onlyvisible --pid "$pid" | head -n 1)
    xdotool windowfocus --sync "$window" sleep 0.5
    for action in 'place b2h,h4v,b5v,d9h,e6h' e5 c3 g7 f2 d7 h3 b8 i9 f6; do
        xdotool key ctrl+l type "$action"$'\r'
        sleep 0.7
    done
    xdotool key ctrl+t type $'Good luck!\r'
    sleep 1
    import -window "$window" -strip ../images/network.png
    kill "$pid" "$rival" "$host"
    wait "$pid" "$rival" || true
}

# Two windows and a bot enter a club on the loopback. Bo makes two offers, and Ada challenges the bot.
photograph_club() {
    local cli=$program-cli opening line invite name window pids=()
    exec {opening}< <(exec "$cli" serve "$HOME/club" --name 'Friday Knights' --listen 127.0.0.1:0)
    pids+=($!)
    read -r -u "$opening" line
    invite=$(cut -d '"' -f 4 <<<"$line")
    "$cli" join "$invite" --seat skilled --ms 20 --name Robo &
    pids+=($!)
    for name in Bo Ada; do
        XDG_DATA_HOME=$HOME/$name XDG_CONFIG_HOME=$HOME/$name "$program" "$invite" &
        pids+=($!)
        window=$(timeout 20 xdotool search --sync --onlyvisible --name 'Join a Game' | head -n 1)
        xdotool windowfocus --sync "$window" sleep 0.5 type "$name"$'\r'
        sleep 1.5
        window=$(xdotool search --onlyvisible --pid "${pids[-1]}" | head -n 1)
        if [[ $name == Bo ]]; then
            offer_at "$window" 420 180 3d
            offer_at "$window" 700 180 2m
            xdotool mousemove --window "$window" 1000 760 click 1 type $'Anyone for a game?\r'
        fi
    done
    offer_at "$window" 1200 143 1d
    xdotool key ctrl+k mousemove --window "$window" 640 50 sleep 1
    import -window "$window" -strip ../images/club.png
    kill "${pids[@]}"
    wait "${pids[@]:1}" || true
}

# offer_at WINDOW X Y CLOCK clicks a game or a member in the lobby, and sends the offer.
offer_at() {
    xdotool windowfocus --sync "$1" mousemove --window "$1" "$2" "$3" click 1 sleep 1
    xdotool search --onlyvisible --name '^(Offer|Challenge) ' windowfocus --sync \
        mousemove --window %1 100 90 click 1 key --window 0 ctrl+a
    xdotool type "$4"$'\r'
    xdotool sleep 1.5 windowfocus --sync "$1" sleep 0.5
}

photograph_report() {
    local flags=(--headless --hide-scrollbars --force-dark-mode --disable-background-networking)
    ((EUID == 0)) && flags+=(--no-sandbox)
    "$program-cli" tournament evopawness --games 10 --nodes 200 --report "$HOME/site" \
        --seat "Deep Pawn=level:7" --seat "Team Rune=level:5" --seat Greedy=level:3 \
        --seat "Brawler=cmd:python3 ../examples/brawler.py" --seat "Off By One=cmd:false" >/dev/null
    chromium "${flags[@]}" --window-size=1280,900 --screenshot="$PWD/../images/report.png" "$HOME/site/index.html"
}

photograph_guest
photograph_club
photograph_report
XDG_DATA_HOME=$HOME/campaign "$program-cli" profile import campaign.tfprofile
XDG_DATA_HOME=$HOME/campaign photograph campaign "" 1 key alt+g sleep 0.3 key Up Up Up Up Up Return
XDG_DATA_HOME=$HOME/campaign photograph gauntlet "" 1 key alt+g sleep 0.3 key Up Up Up Up Up Up Return
photograph arena "" 1 key alt+t sleep 0.3 key a
photograph zero zero.tfgame 2 key F3
photograph puzzle "" 2 key alt+t sleep 0.3 key d
photograph review finished.tfgame 1 key F4 sleep 5 mousemove 1130 390 click 1
# These games are rated, so each kind of help must be asked for twice.
photograph editor betelgeuse.tfgame 2 key F6 F6
photograph betelgeuse betelgeuse.tfgame 2 key F2 F2
photograph battleship battleship.tfgame 1 key F3 F3
photograph evopawness evopawness.tfgame 2 key F2 F2
photograph start "" 1
