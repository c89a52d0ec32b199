name: Mine
tags: {2-7: +1, 8: 0, 9: 0, T: -1, A: -1}
starting_count: -12
