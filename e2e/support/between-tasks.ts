/**
 * Node's inspector runs what a test evaluates at once, even in the middle of a statement of the app's, and may then
 * lose the result. No real key or timer can come in there, so each evaluation is made to wait for a task of its own.
 */
export function evaluateBetweenTasks(electron) {
  const evaluateAtOnce = electron.evaluate.bind(electron)
  electron.evaluate = (action, argument) => {
    const body = `return new Promise((go) => setImmediate(go)).then(() => (${action})(electron, argument))`
    return evaluateAtOnce(new Function('electron', 'argument', body), argument)
  }
}
