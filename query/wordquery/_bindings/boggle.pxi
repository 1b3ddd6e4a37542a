# The core's boggle functions.
