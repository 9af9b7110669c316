// What the page is told about the site that it is a part of.

import { element } from "./elements.js";

/**
 * @type {{
 *   app: string,
 *   programBytes: number,
 *   fonts: { folder: string, firstCharacters: string, blocks: number[], blockSize: number },
 *   site?: string,
 * }}
 * `app` is the folder of this version's files, which is named for their content.
 */
export const build = JSON.parse(element("build", HTMLScriptElement).text);
