"""Questions about single words: look-ups, patterns, anagrams and spelling suggestions."""
