#!/usr/bin/env bash
# Run the tests on Python for Windows, under Wine. The kernel is built as for a release:
# against the oldest Python, to run on a later one.
#
#   tools/windows.sh              the whole suite
#   tools/windows.sh --short      the tests that depend most on the system
#   tools/windows.sh ARGUMENT...  pytest, with these arguments
#
# It needs Debian on x86-64, pip and micromamba, and installs the rest. Set WINDOWS_FOLDER
# to keep the downloads for another run.
set -euo pipefail
cd "$(dirname "$0")/.."
oldest=3.11 later=3.14
scratch=$(mktemp -d)
folder=$(realpath "${WINDOWS_FOLDER:-$scratch}")
export LC_ALL=C.UTF-8 WINEPREFIX=$folder/wine WINEDEBUG=-all
# Use Microsoft's own C library, which comes with Python, and start no debugger on a crash.
export WINEDLLOVERRIDES='ucrtbase=n,b;winedbg.exe=d'
trap 'wineserver --kill --wait || true; rm -rf "$scratch"' EXIT

packages=(wine wine64 clang lld binutils mingw-w64-x86-64-dev)
if ! dpkg --status "${packages[@]}" &>/dev/null; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${packages[@]}"
fi

site=$folder/$later/Lib/site-packages
if [ ! -e "$folder/ready" ]; then
    for version in $oldest $later; do
        micromamba create -q -y -p "$folder/$version" --platform win-64 -c conda-forge \
            "python=$version" pip
    done
    # pip picks dependencies for Linux, so name those that only Windows needs.
    python3 -c 'import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
print(*project["dependencies"], *project["optional-dependencies"]["test"], sep="\n")' |
        python3 -m pip install -q --target "$site" --no-compile --platform win_amd64 \
            --python-version $later --only-binary :all: --no-warn-conflicts \
            -r /dev/stdin colorama tzdata
    winecfg -v win10
    touch "$folder/ready"
fi
cat >"$site/sitecustomize.py" <<'END'
# Wine 8 lacks two functions that these call. Python has another way to do each job.
import _winapi, sys
del _winapi.CopyFile2
sys.modules["_wmi"] = None
END
# It also lacks the random numbers that Rust asks for, in pydantic. Point that at older ones.
clang --target=x86_64-pc-windows-msvc -c -x c /dev/null -o "$scratch/empty.obj"
lld-link /dll /noentry /export:ProcessPrng=advapi32.SystemFunction036 "$scratch/empty.obj" \
    /out:"$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"

echo "== The kernel links python3.dll, which every later Python has"
# With MSVC, pyconfig.h tells the linker which library to use, and so it does with this
# target of clang. MinGW's files stand in for Microsoft's C library. They need __GNUC__,
# which the kernel must not see.
printf '#include <%s.h>\n' assert inttypes io math stdio stdlib string time wchar sys/stat \
    >"$scratch/first.h"
printf '#undef __GNUC__\nint _fltused;\n' >>"$scratch/first.h"
printf 'LIBRARY ntdll.dll\nEXPORTS __chkstk\n' >"$scratch/stack.def"
kernel=cellsolitaire/solver/_search/kernel
clang --target=x86_64-pc-windows-msvc -O2 -fgnuc-version=12 -D_UCRT -D__CRT__NO_INLINE \
    -idirafter /usr/share/mingw-w64/include -include "$scratch/first.h" \
    -I"$folder/$oldest/include" -c src/$kernel/module.c -o "$scratch/kernel.obj"
lld-link /machine:x64 /def:"$scratch/stack.def" /out:"$scratch/stack.lib"
lld-link /dll /noentry /libpath:"$folder/$oldest/libs" /out:"$scratch/_kernel.pyd" \
    "$scratch"/{kernel.obj,stack.lib} /usr/x86_64-w64-mingw32/lib/libucrtbase.a
linked=$(objdump -p "$scratch/_kernel.pyd" | grep -io 'python[0-9]*\.dll')
[ "$linked" = python3.dll ] || { echo "It links $linked instead." >&2; exit 1; }

echo "== The package installs with no compiler, and then takes that kernel"
# Python cannot start under Wine if a standard stream is a file, so each is a pipe.
windows() { : | env -u PYTHONPATH wine "$@" 2>&1 | cat; }
python=$folder/$later/python.exe
# The copy's path has a blank and an accent, as many users' folders do.
source="$scratch/my café"
mkdir "$source"
git ls-files -z | xargs -0 cp --parents -t "$source"
cd "$source"
rm -rf "$site"/cellsolitaire*
windows "$python" -m pip install -q --no-index --no-deps --no-build-isolation \
    --no-warn-script-location .
cp "$scratch/_kernel.pyd" "$site/$kernel"
windows "$folder/$later/Scripts/cellsolitaire.exe" --version | grep -F '(c search)'

echo "== The tests, on Python $later"
if [ "${1-}" = --short ]; then
    set -- "${@:2}" tests/cli tests/formats/test_files.py tests/solver/test_kernel.py \
        tests/examples/test_play.py
fi
windows "$python" -m pytest -p no:cacheprovider "$@"
