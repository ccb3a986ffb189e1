#!/usr/bin/env bash
# Sourced after tools/setup.sh: Debian systems in build/roots, each with a copy of the checkout in /waka.
# Nothing of the host is mounted in one, so deleting it is safe. Its own mounts exist only inside a namespace
# that ends with the command.

# cannot_run REASON... ends a check with the status that tools/check-platforms reports as "cannot run".
cannot_run() {
    echo "Cannot run here: $*" >&2
    exit 77
}

# host_mirror LABEL prints the address from which the host's apt takes that archive, if it has one.
host_mirror() {
    # shellcheck disable=SC2016  # apt fills it in
    apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' "Label: $1" | awk '/^https?:/ && !n++'
}

# use_root NAME RELEASE sets $root, makes that system unless it is there, and brings its /waka up to date.
use_root() {
    root=$PWD/build/roots/$1
    [[ $(package_manager) == apt ]] || cannot_run "a Debian root is made with apt and debootstrap."
    as_root unshare --mount --pid --fork true || cannot_run "a Debian root needs root's right to make namespaces."
    need_packages roots
    [[ -e $root/finished && ! ${WAKA_FRESH:-} -nt $root/finished ]] || make_root "$2"
    as_root cp -L /etc/resolv.conf /etc/hosts "$root/etc"
    apt-config dump | { grep -iE '^Acquire::(Check-|Retries|https?::Proxy)' || true; } |
        as_root tee "$root/etc/apt/apt.conf.d/90host" >/dev/null
    # By contents, and without times, so that exactly the changed files look new to the build.
    as_root rsync --recursive --links --perms --checksum --delete --exclude=/build --exclude=/.git \
        --filter=':- .gitignore' ./ "$root/waka"
}

make_root() {
    local release=$1 mirror security proxy=${http_proxy:-}
    mirror=$(host_mirror Debian)
    security=$(host_mirror Debian-Security)
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    echo "Making a Debian $release system in $root" >&2
    mkdir -p build/roots
    as_root rm -rf --one-file-system "$root"
    as_root env http_proxy="$proxy" unshare --mount --pid --fork --kill-child \
        debootstrap --variant=minbase "$release" "$root" ${mirror:+"$mirror"} >"$root.log" ||
        { echo "debootstrap failed: see $root.log" >&2 && return 1; }
    [[ -z $security ]] ||
        as_root tee -a "$root/etc/apt/sources.list" <<<"deb $security $release-security main" >/dev/null
    # No package may start a service.
    printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin "$root/usr/sbin/policy-rc.d"
    as_root tee "$root/etc/dpkg/dpkg.cfg.d/quick" <<<force-unsafe-io >/dev/null
    as_root touch "$root/finished"
}

# with_mounts COMMAND... runs a command of the host, with the root's /proc and terminals in place.
with_mounts() {
    # shellcheck disable=SC2016  # the inner shell expands them
    as_root unshare --mount --pid --fork --kill-child bash -ec '
        mount -t proc proc /proc
        mount -t proc proc "$0/proc"
        mount -t devpts -o ptmxmode=666,gid=5 devpts "$0/dev/pts"
        mount -t tmpfs tmpfs "$0/dev/shm"
        "$@"' "$root" "$@"
}

# shellcheck disable=SC2154  # tools/setup.sh sets jobs
clean_environment=(/usr/bin/env -i -C /waka PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 WAKA_JOBS="$jobs")

# in_root COMMAND... runs a command in the root's /waka.
in_root() { with_mounts chroot "$root" "${clean_environment[@]}" "$@"; }

# install_in_root ENTRY... installs those of the packages that the root lacks.
install_in_root() {
    # shellcheck disable=SC2016  # the inner shell expands it
    in_root bash -ec 'source tools/setup.sh; install_missing apt "$@"' - "$@"
}
