ANY_WORD = "any"
