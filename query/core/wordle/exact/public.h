/* ---- Optimal Wordle ---- */
