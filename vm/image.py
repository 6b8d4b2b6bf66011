"""Building the guest: Debian with packages put in beforehand, and a disk with the checkout."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from installer.packages import read_needs
from installer.release import name_of_release
from installer.wheels import download_command, requirements

from vm.cache import REPO, Workshop, debian_mirror

FILES = Path(__file__).parent / "files"
PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}

_SYSTEM = "systemd,systemd-sysv,udev,dbus,kmod,passwd,linux-image-amd64,python3"
# The agent runs our commands, and libeatmydata turns syncing off for the power cuts' control.
_RIG_PACKAGES = ["qemu-guest-agent", "libeatmydata1"]
# What Raspberry Pi OS has for a hotspot. They run only in that test.
_RIG_PACKAGES += ["network-manager", "wpasupplicant", "dnsmasq-base"]
# Any ordinary Debian has it, but from Trixie on a bare one does not.
_RIG_PACKAGES += ["login"]


class Image(Workshop):
    def __init__(self, suite: str) -> None:
        super().__init__(suite)
        self.suite = suite
        self.checkout = self.folder / "payload" / "hunchbox"
        self.payload_disk = self.folder / "payload.img"

    def build(self, revision: str | None) -> None:
        """With no revision, the guest gets the working tree as it is at this moment."""
        self._copy_checkout(revision)
        self._debian = self.cached("debian", [_SYSTEM], self._bootstrap) / "root"
        recipe = [self._debian.parent.name, (FILES / "compile").read_text()]
        self._compiled = self.cached("compiled", recipe, self._compile)
        recipe += [path.read_text() for path in sorted(FILES.iterdir())]
        base = self.cached("base", [*recipe, *self._packages()], self._make_base)
        self.kernel, self.initrd, self.base_disk = (
            base / "kernel",
            base / "initrd",
            base / "disk.img",
        )
        self.installed_disk = self.folder / f"installed-on-{base.name}.qcow2"
        wheels = self.cached("wheels", requirements(self.checkout), self._download_wheels)
        for source in (wheels, self._compiled / "wheels"):
            shutil.copytree(source, self.checkout.with_name("wheels"), dirs_exist_ok=True)
        self._make_disk(self.checkout.parent, self.payload_disk, "600M")

    @property
    def version(self) -> str:
        """Changes with the game, and with anything else that the installer reads."""
        digest = hashlib.sha256(name_of_release(self.checkout).encode())
        for path in sorted((self.checkout / "systemd").rglob("*")):
            if path.is_file():
                digest.update(path.name.encode() + path.read_bytes())
        return digest.hexdigest()

    def overlay(self, path: Path, over: Path) -> Path:
        """A disk that starts as a copy of another, and leaves that one as it is."""
        kind = "raw" if over.suffix == ".img" else "qcow2"
        self.run("qemu-img", "create", "-f", "qcow2", "-b", over, "-F", kind, path)
        return path

    def _copy_checkout(self, revision: str | None) -> None:
        self.remove(self.checkout.parent)
        self.checkout.mkdir(parents=True)
        if revision:
            archive = self.folder / "checkout.tar"
            self.run("git", "-C", REPO, "archive", "-o", archive, revision)
            self.run("tar", "-C", self.checkout, "-xf", archive)
            return
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=REPO, text=True).split("\0"):
            if (REPO / name).is_file():
                (self.checkout / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(REPO / name, self.checkout / name)

    def _bootstrap(self, product: Path) -> None:
        options = ["--variant=apt", "--skip=cleanup/apt/lists", f"--include={_SYSTEM}"]
        options.append('--aptopt=APT::Install-Recommends "false"')
        options.append("--dpkgopt=force-unsafe-io")
        self.run("mmdebstrap", *options, self.suite, product / "root", debian_mirror())

    @property
    def _release(self) -> str:
        return max(self._debian.glob("boot/vmlinuz-*")).name.removeprefix("vmlinuz-")

    def _compile(self, product: Path) -> None:
        """In a copy of the guest, so that the guest itself has no compiler."""
        root = product / "root"
        self.run("cp", "-a", self._debian, root)
        shutil.copy(FILES / "compile", root)
        self._pip_download("--no-deps", "--no-binary=lgpio", "-d", root / "work", "lgpio")
        self.run("chroot", root, "sh", "/compile", self._release)
        for made in ("modules", "wheels"):
            (root / "work" / made).rename(product / made)
        self.remove(root)

    def _packages(self) -> list[str]:
        """For each of the installer's needs, the first package that this Debian has."""
        query = ["chroot", self._debian, "apt-cache", "pkgnames"]
        known = set(subprocess.check_output(query, text=True).split())
        packages = list(_RIG_PACKAGES)
        for need in read_needs(self.checkout / "systemd/packages.txt"):
            packages += [name for name in need.names if name in known][:1]
        return sorted(packages)

    def _make_base(self, product: Path) -> None:
        root = product / "root"
        self.run("cp", "-a", self._debian, root)
        modules = root / "usr/lib/modules" / self._release / "extra"
        shutil.copytree(self._compiled / "modules", modules)
        self.run("chroot", root, "depmod", self._release)
        shutil.copytree(FILES, root / "opt/rig")
        self.run("chroot", root, "sh", "/opt/rig/prepare", *self._packages())
        shutil.copy(root / f"boot/vmlinuz-{self._release}", product / "kernel")
        shutil.copy(root / f"boot/initrd.img-{self._release}", product / "initrd")
        self._make_disk(root, product / "disk.img", "3G")
        self.remove(root)

    def _download_wheels(self, product: Path) -> None:
        self.run(*download_command(self.checkout, PYTHONS[self.suite], "x86_64", product))

    def _pip_download(self, *arguments: str | Path) -> None:
        self.run(sys.executable, "-m", "pip", "download", *arguments)

    def _make_disk(self, content: Path, disk: Path, size: str) -> None:
        disk.unlink(missing_ok=True)
        self.run("mkfs.ext4", "-q", "-E", "lazy_itable_init=0", "-d", content, disk, size)
