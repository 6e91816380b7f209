import sys

sys.exit(42 if float(input()) == float(open(sys.argv[2]).read()) else 43)
