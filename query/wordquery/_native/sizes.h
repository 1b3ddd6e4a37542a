/* Sizes that kernels share. */
#ifndef WQ_SIZES_H
#define WQ_SIZES_H

#define WQ_LONGEST_WORD 100 /* letters; MAX_WORD_LENGTH in Python */

#endif
