/* ---- Wordle ---- */
