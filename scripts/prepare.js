import { buildIfNeeded, installIfNeeded } from './provision.js'

installIfNeeded()
buildIfNeeded()
