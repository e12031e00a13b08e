#!/bin/sh
# `make install` and `make uninstall`, which give the folders in MW_ variables.
#
#   install.sh install SONAME BUILD_FOLDER SYSTEM_LIBS
#   install.sh uninstall SONAME
set -eu

# path PATH [BASE] prints PATH with no . or .. in it: absolute, or else relative to BASE. Only GNU's
# realpath can do that for a path that does not exist yet.
path() {
    TO=$1 FROM=${2:-} HERE=$PWD awk '
        function parts(text, list,    all, count, kept, i) {
            count = split(text ~ /^\// ? text : ENVIRON["HERE"] "/" text, all, "/")
            for (i = 1; i <= count; i++)
                if (all[i] == "..") kept -= kept > 0
                else if (all[i] != "" && all[i] != ".") list[++kept] = all[i]
            return kept + 0
        }
        BEGIN {
            last = parts(ENVIRON["TO"], to)
            depth = ENVIRON["FROM"] == "" ? 0 : parts(ENVIRON["FROM"], from)
            # Joining "" compares as text, where awk would take 1.0 and 1.00 for one number.
            while (same < last && same < depth && to[same + 1] "" == from[same + 1] "") same++
            for (i = same; i < depth; i++) result = result "/.."
            for (i = same + 1; i <= last; i++) result = result "/" to[i]
            if (ENVIRON["FROM"] == "") print (result == "" ? "/" : result)
            else print (result == "" ? "." : substr(result, 2))
        }'
}

# fill TEMPLATE NAME=VALUE... prints the template with each @NAME@ replaced.
fill() {
    template=packaging/$1.in
    shift
    env "$@" awk '{
        while (match($0, /@[A-Z_]+@/)) {
            printf "%s%s", substr($0, 1, RSTART - 1), ENVIRON[substr($0, RSTART + 1, RLENGTH - 2)]
            $0 = substr($0, RSTART + RLENGTH)
        }
        print
    }' "$template"
}

for folder in "$MW_STAGE" "$MW_PREFIX" "$MW_LIBDIR" "$MW_INCLUDEDIR"; do
    case $folder in
    "~"*) echo "cannot expand the ~ in $folder: write the path in full" >&2 && exit 2 ;;
    esac
done

version=$(sed -n 's/^#define MW_VERSION "\(.*\)"/\1/p' include/mazewright.h)
soname=$2 shared=libmazewright.so.$version
lib=${MW_STAGE%/}$(path "$MW_LIBDIR") include=${MW_STAGE%/}$(path "$MW_INCLUDEDIR")
pc=$lib/pkgconfig/mazewright.pc cmake=$lib/cmake/mazewright

if [ "$1" = uninstall ]; then
    rm -f "$include/mazewright.h" "$include/maze.h" "$pc" \
        "$lib/libmazewright.a" "$lib/libmazewright.so" "$lib/$soname" "$lib/$shared" \
        "$cmake/mazewright-config.cmake" "$cmake/mazewright-config-version.cmake"
    [ ! -d "$cmake" ] || rmdir "$cmake"
    exit
fi

build=$3 system_libs=$4
umask 022
mkdir -p "$include" "$lib/pkgconfig" "$cmake"
install -m 644 include/mazewright.h include/maze.h "$include"
install -m 644 "$build/libmazewright.a" "$lib"
install -m 755 "$build/libmazewright.so" "$lib/$shared"
ln -sf "$shared" "$lib/$soname"
ln -sf "$soname" "$lib/libmazewright.so"

# In a .pc file, a bare # starts a comment.
for_pc() { path "$@" | sed 's/#/\\#/g'; }
fill mazewright.pc VERSION="$version" PREFIX="$(for_pc "$MW_PREFIX")" \
    PREFIX_TO_LIB="$(for_pc "$MW_LIBDIR" "$MW_PREFIX")" \
    PREFIX_TO_INCLUDE="$(for_pc "$MW_INCLUDEDIR" "$MW_PREFIX")" \
    PRIVATE_LIBS="$system_libs -Wl,--gc-sections" >"$pc"
fill mazewright-config.cmake LIB_TO_INCLUDE="$(path "$MW_INCLUDEDIR" "$MW_LIBDIR")" \
    SHARED="$shared" SONAME="$soname" IMPORT_LIBRARY= STATIC=libmazewright.a \
    SYSTEM_LIBS="$system_libs" >"$cmake/mazewright-config.cmake"
# The fifth byte of an ELF file is 1 for 32 bits, and 2 for 64.
elf_class=$(od -An -j4 -N1 -tu1 "$lib/$shared")
fill mazewright-config-version.cmake VERSION="$version" POINTER_SIZE=$((elf_class * 4)) \
    >"$cmake/mazewright-config-version.cmake"
echo "installed mazewright $version in $lib and $include"
