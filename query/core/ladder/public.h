/* ---- Ladders ---- */
