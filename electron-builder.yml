appId: app.wheelhouse.desktop
productName: Wheelhouse
copyright: Copyright © 2026 Wheelhouse contributors
artifactName: Wheelhouse-${version}-${os}-${arch}.${ext}
publish: null
directories:
  output: release
  buildResources: resources
extraMetadata:
  # A deb must name a home page. The release workflow puts the repository's here.
  homepage: https://wheelhouse.invalid

# Every library is bundled into out/.
files:
  - out/**
  - data/**
  - resources/icon.png
  - '!node_modules/**'
npmRebuild: false
asar: true
extraResources:
  - from: LICENSE
    to: LICENSE.txt
  - from: out/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and this would ask for the keychain's password as the app starts.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: wheelhouse
    name: Wheelhouse show
    description: Wheelhouse show
    mimeType: application/x-wheelhouse
    role: Editor

win:
  icon: resources/icon.ico
  target: [nsis, portable]
nsis:
  artifactName: Wheelhouse-${version}-setup.${ext}
  # electron-builder promises the file association only so. A host who is no administrator has the portable app.
  perMachine: true
portable:
  artifactName: Wheelhouse-${version}-portable.${ext}
  # Each start unpacks into a folder of its own. Otherwise a second start deletes the files of the running copy.
  # electron-builder's docs say `false` for this, but NsisTarget.js takes only `true` so.
  unpackDirName: true

mac:
  icon: resources/icon.icns
  target: [dmg]
  category: public.app-category.word-games
  # Signed ad hoc, which Apple silicon needs. The hardened runtime needs a certificate.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: Phones and screens in the room can join the show.

linux:
  icon: resources/icons
  target: [AppImage, deb, tar.gz]
  executableName: wheelhouse
  # Wayland does not let a program put a window on a chosen display.
  executableArgs: [--ozone-platform=x11]
  syncDesktopName: true
  category: Game
  synopsis: A wheel-and-puzzle game show
  maintainer: Wheelhouse contributors
