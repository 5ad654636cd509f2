import { app } from 'electron'

/** Keeps what the command line has already listed. */
function addTo(name: string, feature: string): void {
  app.commandLine.appendSwitch(name, [app.commandLine.getSwitchValue(name), feature].filter(Boolean).join())
}

/** Sets Chromium up for the app. It reads these only before it is ready. */
export function setSwitches(): void {
  // Without this flag, each window collects tens of megabytes of garbage over an evening.
  if (!app.commandLine.hasSwitch('js-flags')) app.commandLine.appendSwitch('js-flags', '--optimize-for-size')
  // No window can reach the network, and the server is Node's, so Chromium's network process would only sit idle.
  addTo('enable-features', 'NetworkServiceInProcess2')
  // With this, and no graphics card, Electron 33 keeps some 50 MB of tiles that the board has finished with.
  addTo('disable-features', 'SharedBitmapToSharedImage')
}
