"""Proves which board of a size scores most. core/boggle/proof/proof.h describes the search."""
