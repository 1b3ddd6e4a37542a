// Korean syllables, and the jamo that a keyboard types.

const FIRST_SYLLABLE = 0xac00;
const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
// A consonant before a vowel starts a syllable, and any other ends the one before it.
const SYLLABLE = new RegExp(
  `([${INITIALS}])([${VOWELS}])((?![${INITIALS}][${VOWELS}])[${FINALS}])?`,
  "g",
);

/** @param {string} text */
export function jamoOf(text) {
  const typed = text.normalize("NFD").replace(/[\u1100-\u11c2]/g, (jamo) => {
    const code = jamo.charCodeAt(0);
    return INITIALS[code - 0x1100] ?? VOWELS[code - 0x1161] ?? FINALS[code - 0x11a8] ?? jamo;
  });
  return typed.normalize();
}

/** @param {string} jamo */
export function syllablesOf(jamo) {
  return jamo.replace(SYLLABLE, (_, initial, vowel, final) => {
    const open = INITIALS.indexOf(initial) * VOWELS.length + VOWELS.indexOf(vowel);
    const ending = final ? FINALS.indexOf(final) + 1 : 0;
    return String.fromCharCode(FIRST_SYLLABLE + open * (FINALS.length + 1) + ending);
  });
}
