# shellcheck shell=sh
# Finds and installs missing packages, for ./run and .ci/run.
# A need is COMMAND=PACKAGE, or lib:PKG-CONFIG-NAME=PACKAGE, with Debian's name for the package.

say() {
    printf 'run: %s\n' "$*" >&2
}

is_present() {
    case $1 in
    lib:*) pkg-config --exists "${1#lib:}" 2>/dev/null ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

missing_packages() {
    for need in "$@"; do
        is_present "${need%=*}" || printf ' %s' "${need#*=}"
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the needs that are missing, and sets `installed` if there were any.
provide() {
    packages=$(missing_packages "$@")
    [ -n "$packages" ] || return 0
    if ! is_present apt-get || { [ "$(id -u)" -ne 0 ] && ! is_present sudo; }; then
        say "please install these packages (Debian's names):$packages"
        return 1
    fi
    say "installing with apt:$packages"
    as_root apt-get update -qq >&2 </dev/null || say "apt's lists could not be updated"
    # shellcheck disable=SC2086 # the list is meant to be split
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        $packages >&2 </dev/null || return 1
    # shellcheck disable=SC2034 # read by the caller
    installed=yes
}
