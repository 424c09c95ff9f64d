// Writes a checker: a template with the boards, the patterns and the words filled in.

/** @typedef {{ board: string[], mistake: string, answer: number, link: string }} Case */

/**
 * A string literal that all five languages read alike. It is ASCII, so that no code page harms it.
 * The escapes keep `$` from Kotlin's interpolation and `??` from C++'s trigraphs.
 * @param {string} text
 */
function literal(text) {
  return JSON.stringify(text).replace(
    /[^ -~]|\$|(?<=\?)\?/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * A pattern with the right answers in place of each `=`.
 * @param {string} pattern
 * @param {Case[]} cases
 */
function withAnswers(pattern, cases) {
  const choices = pattern.split(" ");
  return cases
    .map(({ answer }, index) => choices[index].replace("=", () => String(answer)))
    .join(" ");
}

/**
 * Each `"@name"` in a template becomes a string, or a list of strings.
 * @param {string} template
 * @param {object} contents
 * @param {Case[]} contents.cases
 * @param {Record<string, string[]>} contents.patterns
 * @param {import("./en.js").Words} contents.words
 * @param {string} contents.command
 * @param {number} [contents.seconds] The time limit for each board.
 */
export function writeChecker(template, { cases, patterns, words, command, seconds = 10 }) {
  const { report, mistakes } = words;
  /** @type {Record<string, string | string[]>} */
  const values = {
    seconds: String(seconds),
    names: cases.map(({ board }, index) => `${words.board(index + 1, board)}:`),
    answers: cases.map(({ answer }) => String(answer)),
    boards: cases.map(({ board }) => board.join(" ")),
    links: cases.map(({ link }) => `${report.explain} ${link}`),
    mistakes: Object.keys(patterns).map((id) => `${report.likely} ${mistakes[id].join("\n")}`),
    patterns: Object.values(patterns).flatMap((forms, index) =>
      forms.map((pattern) => `${index} ${withAnswers(pattern, cases)}`),
    ),
    ...report,
    limit: words.limit(seconds),
  };
  return template.replace("@command", command).replace(/"@(\w+)"/g, (_, name) => {
    const value = values[name];
    if (typeof value === "string") return literal(value);
    return `\n    ${value.map(literal).join(",\n    ")}\n`;
  });
}
