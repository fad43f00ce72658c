# shellcheck shell=bash
# What every download has in it. Sourced inside a root.

version=$(sed -n 's/^project(ThreeFronts VERSION \([0-9.]*\).*/\1/p' /source/CMakeLists.txt)
# shellcheck disable=SC2034 # For the scripts that source this.
readonly version out=/work/out
mkdir -p "$out"

# build_game FOLDER CMAKE_ARGUMENT... builds the two programs, optimised.
build_game() {
    cmake -S /source -B "$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' -DTHREEFRONTS_MODEL_FLAGS=-O3 \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "${@:2}"
    # The folder may have been built from another checkout, whose files are newer. ccache makes up for it.
    ninja -C "$1" -t clean
    ninja -C "$1" -j "$JOBS" -k 0 threefronts threefronts-cli
}

# start_licences FOLDER
start_licences() {
    mkdir -p "$1"
    cp /source/LICENSE "$1/threefronts.txt"
    cp -R /usr/share/common-licenses "$1/"
    find "$1" -type l -delete
    cat >"$1/README.txt" <<'END'
Three Fronts is under the MIT licence. It comes with the software below, each part under its own
terms, which are in the file of its name. Where those refer to /usr/share/common-licenses, see the
folder common-licenses here.

Qt is used under version 3 of the GNU LGPL. It is linked dynamically, and you may replace its
libraries with your own. The source of each Debian package is at https://snapshot.debian.org, under
the name and version given here. The scripts that built this download are in Three Fronts' source,
in resources/packaging.

END
}

# add_licence FOLDER NAME ORIGIN FILE
add_licence() {
    [[ ! -e $1/$2.txt ]] || return 0
    cp "$4" "$1/$2.txt"
    echo "$2: $3" >>"$1/README.txt"
}

# add_debian_licences FOLDER FILE... adds those of the packages that installed the files.
add_debian_licences() {
    local into=$1 file package origin release
    shift
    for file in "$@"; do
        file=$(realpath "$file")
        # Debian 12 lists some of /usr/lib under /lib.
        package=$(dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}")
        package=${package%%:*}
        read -r origin release < <(dpkg-query --show -f '${source:Package} ${source:Version}\n' "$package")
        add_licence "$into" "$origin" "Debian's $release" "/usr/share/doc/$package/copyright"
    done
}

# add_source_licence FOLDER SOURCE_FOLDER adds that of a Debian source package that was built here.
add_source_licence() {
    local changes=$2/debian/changelog
    add_licence "$1" "$(dpkg-parsechangelog -l "$changes" -S Source)" \
        "built from Debian's $(dpkg-parsechangelog -l "$changes" -S Version)" "$2/debian/copyright"
}

# add_manual_and_fonts FOLDER
add_manual_and_fonts() {
    local fonts=(/usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold}.otf)
    mkdir -p "$1/fonts"
    cp "${fonts[@]}" "$1/fonts"
    add_debian_licences "$1/licences" "${fonts[0]}"
    cp -R /source/{README.md,CHANGELOG.md,CONTRIBUTING.md,LICENSE,docs} "$1"
    rm -r "$1/docs/scenes"
}
