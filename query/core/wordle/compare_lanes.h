/* The feedback rule on vectors. It is included once for each instruction set, with LANES (bytes in
 * a vector), TARGET (a function attribute) and NAMED (which makes names unique) defined.
 *
 * A comparison gives -1 in the lanes where it holds, so subtracting it counts. */

typedef int8_t NAMED(mask) __attribute__((vector_size(LANES)));
typedef uint8_t NAMED(bytes) __attribute__((vector_size(LANES)));

/* Writes the patterns in base 243: five letters to a byte. */
TARGET WQ_INLINE void NAMED(compare)(const NAMED(bytes) * guess, const NAMED(bytes) * secret,
                                     int length, NAMED(bytes) fives[3]) {
    NAMED(mask) green[WQ_LONGEST_WORDLE];
    for (int i = 0; i < length; i++) green[i] = guess[i] == secret[i];
    for (int i = length - 1; i >= 0; i--) {
        /* Yellow if the secret has more unmatched copies than earlier letters can claim. */
        NAMED(mask) spare = {0};
        for (int j = 0; j < length; j++) spare -= (secret[j] == guess[i]) & ~green[j];
        for (int j = 0; j < i; j++) spare += (guess[j] == guess[i]) & ~green[j];
        NAMED(bytes) higher = fives[i / 5];
        NAMED(bytes) minus_digit = (NAMED(bytes))(green[i] + (green[i] | (spare > 0)));
        fives[i / 5] = higher + higher + higher - minus_digit;
    }
}
