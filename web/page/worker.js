// A worker. Its first message brings the program, and each later one a request to answer.

/** @typedef {(name: string, request: string) => string} Answer */

onmessage = ({ data: { module, glue } }) => {
  /** @type {Promise<Answer>} */
  const ready = new Promise((serve, reject) => {
    Object.assign(globalThis, { duilian: { isWorker: () => true, serve } });
    import(glue).then(({ default: run }) => run({ module_or_path: module })).catch(reject);
  });
  onmessage = ({ data: { name, request } }) => {
    ready.then((answer) => postMessage(answer(name, request))).catch(reportError);
  };
};
