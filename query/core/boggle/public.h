/* ---- Boggle ---- */
