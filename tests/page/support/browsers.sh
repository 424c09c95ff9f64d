# shellcheck shell=bash
# Installs Firefox and WebKit with their WebDriver servers, for tests/page/browsers.spec.js, and
# Chromium's headless shell, in which the other tests run faster. Source it, since it extends PATH:
# `. tests/page/support/browsers.sh`. It needs Debian's apt, as root, and micromamba.

install_browsers() {
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/ricochet-robot/geckodriver"
  local packages=()
  command -v chromium-headless-shell >/dev/null || packages+=(chromium-headless-shell)
  command -v firefox >/dev/null || command -v firefox-esr >/dev/null || packages+=(firefox-esr)
  command -v WebKitWebDriver >/dev/null || packages+=(webkit2gtk-driver)
  command -v xvfb-run >/dev/null && command -v xauth >/dev/null || packages+=(xvfb xauth)
  if [ ${#packages[@]} -gt 0 ]; then
    echo "==> Installing ${packages[*]}" >&2
    apt-get update -qq >&2 || return
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2 || return
  fi
  command -v geckodriver >/dev/null && return
  if [ ! -x "$prefix/bin/geckodriver" ]; then
    echo "==> Installing geckodriver into $prefix" >&2
    micromamba create -y -q -p "$prefix" -c conda-forge geckodriver >&2 || return
  fi
  export PATH="$PATH:$prefix/bin"
}

install_browsers
