// Answers questions as the server writes its answers, in Node or a browser.

export async function answerAll(open, text, bundleOf) {
  // Long whole numbers keep their digits, in both directions.
  const questions = JSON.parse(
    text.replace(/": (\d{16,})\b/g, '": {"digits": "$1"}'),
    (_, value) => (value?.digits ? BigInt(value.digits) : value),
  );
  const [opened, answers] = [new Map(), []];
  for (const { route, parameters } of questions) {
    // There is no bundle "none", so another dictionary is asked for it by name.
    const { dict: name, ...others } = parameters;
    const [dict, given] = name === "none" ? ["plain", parameters] : [name, others];
    let answer;
    try {
      if (!opened.has(dict)) opened.set(dict, await open(await bundleOf(dict)));
      answer = opened.get(dict)[route.replace(/\/(.)/, (_, first) => first.toUpperCase())](given);
    } catch (error) {
      answer = { error: described(error) };
    }
    answers.push(JSON.stringify(answer, withDigits).replace(/\{"digits":"(\d+)"\}/g, "$1"));
  }
  return answers;
}

function described(error) {
  const { kind, message, options, suggestions } = error;
  if (error.name !== "WordQueryError") return { kind: "bug", message: error.stack };
  return {
    kind,
    message,
    ...(options.length && { options }),
    ...(kind === "unknown_word" && { suggestions }),
  };
}

function withDigits(key, value) {
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
    return `${key} is not exact`;
  if (typeof value !== "bigint") return value;
  return value > Number.MAX_SAFE_INTEGER
    ? { digits: String(value) }
    : `${key} is a needless BigInt`;
}
