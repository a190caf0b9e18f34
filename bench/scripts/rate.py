"""`rate.py many|loop FILE` prints the rating of each line, on one thread."""

import sys

import sudocube

how, path = sys.argv[1:]
with open(path) as lines:
    one_by_one = (sudocube.rate(line, "explainer") for line in lines)
    ratings = sudocube.rate_many(lines, "explainer", threads=1) if how == "many" else one_by_one
    sys.stdout.writelines(f"{rating.rating}\n" for rating in ratings)
