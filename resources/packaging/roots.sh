# shellcheck shell=bash
# Packages are built and tried in small Debian systems of their own, so that nothing of the
# developer's system gets into them. Sourced, as root.

source_tree=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=$(realpath -m "$THREEFRONTS_CACHE")
readonly source_tree cache

# in_root NAME COMMAND... runs a command that sees the source tree at /source, read-only, and the
# cache's work folder at /work. The mounts are in a namespace of its own, and end with it.
in_root() {
    local folder=$cache/$1
    shift
    mkdir -p "$folder"/{source,work} "$cache/work"
    cp -L /etc/resolv.conf /etc/hosts "$folder/etc/"
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --propagation private bash -ec '
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        mount --bind -o ro "$2" "$1/source"
        mount --bind "$3" "$1/work"
        exec chroot "$1" "${@:4}"' in_root "$folder" "$source_tree" "$cache/work" \
        env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive \
        JOBS="${THREEFRONTS_JOBS:-$(nproc)}" ${http_proxy:+"http_proxy=$http_proxy"} \
        CCACHE_DIR=/work/ccache CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 "$@"
}

# prepare_root NAME SUITE [PACKAGE...] makes the root if it is not there, and installs what it lacks.
prepare_root() {
    local name=$1 suite=$2 folder=$cache/$1
    shift 2
    # debootstrap removes its own folder when it has finished.
    if [[ ! -d $folder/etc/apt || -d $folder/debootstrap ]]; then
        mkdir -p "$cache"
        unshare --mount --propagation private \
            debootstrap --variant=minbase "$suite" "$folder" ${THREEFRONTS_MIRROR:+"$THREEFRONTS_MIRROR"}
    fi
    grep -q ^deb-src "$folder/etc/apt/sources.list" ||
        sed -i 'p; s/^deb /deb-src /' "$folder/etc/apt/sources.list"
    if (($# > 0)) && ! in_root "$name" dpkg-query --status "$@" &>/dev/null; then
        in_root "$name" apt-get update
        in_root "$name" apt-get install --yes --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@"
    fi
}
