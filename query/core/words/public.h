/* ---- Words ---- */

#define WQ_NO_CODE 255 /* in place of a code: a letter that the alphabet lacks */
