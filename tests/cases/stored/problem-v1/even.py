assert int(input()) % 2 == 0, "n is odd"
