#!/bin/bash
# build.sh FOLDER: writes the guest there as vmlinuz, initrd and root.img. Needs root on Debian amd64.
set -euo pipefail
SOURCE=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:?usage: build.sh FOLDER}"
cd "$1"
ROOT=$PWD/root
LIB=/usr/lib/x86_64-linux-gnu

install_host_packages() {
  local packages=(qemu-system-x86 chromium adb udev kmod cpio e2fsprogs gcc libc6-dev fonts-dejavu-core)
  dpkg -s "${packages[@]}" >/dev/null 2>&1 && return
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
}

# Unpacked, never installed on the host.
fetch_kernel_and_busybox() {
  [ -d debian ] && return
  apt-get update -qq
  apt-get download "$(apt-cache depends linux-image-amd64 | awk '/Depends: linux-image/{print $2}')" busybox-static
  rm -rf unpacking
  for package in ./*.deb; do dpkg -x "$package" unpacking && rm "$package"; done
  depmod -b unpacking "$(ls unpacking/lib/modules)"
  mv unpacking debian
}

# Busybox and the kernel's modules, in load order.
write_kernel_and_initrd() {
  local version
  version=$(ls debian/lib/modules)
  cp "debian/boot/vmlinuz-$version" vmlinuz
  cp debian/bin/busybox busybox
  mkdir -p initramfs/{bin,mod,dev,new}
  cp busybox initramfs/bin/
  install "$SOURCE/initrd-init" initramfs/init
  modprobe -d debian -S "$version" -C /dev/null --show-depends -a \
    virtio_pci virtio_blk virtio_net crc32c_generic ext4 dummy_hcd libcomposite usb_f_fs |
    awk '$1=="insmod" && !seen[$2]++ {print $2}' |
    while read -r module; do
      cp "$module" initramfs/mod/
      basename "$module" >>initramfs/mod/order
    done
  (cd initramfs && find . | cpio -o -H newc --quiet) >initrd
}

# The host's Chromium, adb and udev, with only the libraries that they need.
copy_host_programs() {
  local programs=(/usr/bin/adb /bin/udevadm /lib/systemd/systemd-udevd "$LIB"/libudev.so.1
    "$LIB"/lib{softokn3,freeblpriv3,freebl3,nssckbi}.so)
  {
    printf '%s\n' "${programs[@]}"
    for program in "${programs[@]}" /usr/lib/chromium/{chromium,chrome_crashpad_handler}; do
      ldd "$(realpath "$program")"
    done | grep -oP '\s\K/\S+(?= \(0x)'
  } | sort -u | while read -r file; do
    install -D "$file" "$ROOT$file"
    if [[ $file == *.so* && ! -e $ROOT$LIB/${file##*/} && ! -L $ROOT$LIB/${file##*/} ]]; then
      ln -s "$file" "$ROOT$LIB/"
    fi
  done
  cp -rL --parents /usr/lib/chromium /etc/fonts/fonts.conf /usr/share/fonts/truetype/dejavu "$ROOT"
}

write_root_image() {
  mkdir -p "$ROOT"/{bb,bin,dev,proc,sys,run,tmp,etc/udev/rules.d,etc/chromium/policies/managed} "$ROOT$LIB"
  cp busybox "$ROOT/bb/"
  for applet in $(./busybox --list); do [ "$applet" = busybox ] || ln -s busybox "$ROOT/bb/$applet"; done
  ln -s /bb/busybox "$ROOT/bin/sh"
  copy_host_programs
  gcc -O2 -Wall -static -pthread -o "$ROOT/bin/ffs-relay" "$SOURCE/ffs-relay.c"
  install "$SOURCE/init" "$ROOT/init"
  cp "$SOURCE/policy.json" "$ROOT/etc/chromium/policies/managed/usb.json"
  echo 'SUBSYSTEM=="usb", ATTR{idVendor}=="18d1", MODE="0666"' >"$ROOT/etc/udev/rules.d/51-android.rules"
  printf 'root:x:0:0::/tmp:/bin/sh\nuser:x:1000:1000::/tmp/home:/bin/sh\n' >"$ROOT/etc/passwd"
  printf 'root:x:0:\nuser:x:1000:\n' >"$ROOT/etc/group"
  echo '127.0.0.1 localhost' >"$ROOT/etc/hosts"
  mke2fs -q -t ext4 -O ^has_journal -d "$ROOT" root.img 900M
}

rm -rf initramfs "$ROOT" root.img
install_host_packages
fetch_kernel_and_busybox
write_kernel_and_initrd
write_root_image
rm -rf initramfs "$ROOT"
