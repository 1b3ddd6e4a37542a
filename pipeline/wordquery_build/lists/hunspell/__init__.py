"""Hunspell's rules: what an affix file says, and which words a stem then stands for."""
